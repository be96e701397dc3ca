// How a hint fits the marks that are on screen.

import { ALL_CANDIDATES, bitOf, maskOf, unique } from "../common/grid";
import type { Engine } from "../engine/engine";
import type { Candidate, Position } from "../engine/position";
import { geometryOf } from "../engine/position/geometry";
import type { Step } from "../engine/step";
import { isSingle, techniqueOf } from "../engine/techniques";
import { type Game, marksOf, type Note, positionOf } from "../game";

export const isIn = (masks: readonly number[], { cell, digit }: Candidate): boolean =>
  Boolean((masks[cell] ?? 0) & bitOf(digit));

/**
 * The candidates that corner marks leave out. They may say where a digit goes in its box, or what a cell can be. A reading
 * counts only if all that it claims is true, and even then a hint proves each removal before it builds on it.
 */
export function leftOutByCorners(engine: Engine, game: Game): number[] {
  const { centre, corner } = marksOf(game);
  if (game.noteStyle === "auto" || !corner.some(Boolean)) return [];
  const position = positionOf(game);
  const { housesOf, kindOf, cellsOf } = geometryOf(position.rules);
  const markedInBox = (cell: number) =>
    housesOf(cell)
      .filter((house) => kindOf(house) === "box" || kindOf(house) === "region")
      .flatMap(cellsOf)
      .reduce((mask, other) => mask | (corner[other] ?? 0), 0);
  const readings = [markedInBox, (cell: number) => (corner[cell] ? ALL_CANDIDATES : 0)]
    .map((claimed) => corner.map((own, cell) => (centre[cell] ? 0 : claimed(cell) & ~own)))
    .filter((leftOut) => {
      const candidates = position.candidates.map((mask, cell) => mask & ~(leftOut[cell] ?? 0));
      return engine.check({ ...position, candidates }).status === "ok";
    });
  return corner.map((_, cell) => readings.reduce((mask, leftOut) => mask | (leftOut[cell] ?? 0), 0));
}

const factsOf = (step: Step) => step.cases.flatMap(({ facts }) => facts);

/** The cells that a proof speaks of. */
export const cellsInProof = (step: Step): number[] =>
  unique([step, step.marks, factsOf(step), step.sums ?? [], step.clues ?? []].flat().flatMap(({ cells }) => cells));

/** The digits that matter in those cells. A proof about where digits can go cares for no others. */
function digitsInProof({ technique, digits }: Step): number {
  const isAboutPlaces =
    /^(hidden-(single|pair|triple|quad)|pointing|claiming)$/.test(technique) ||
    ["fish", "one-digit"].includes(techniqueOf(technique).family);
  return isAboutPlaces ? maskOf(digits) : ALL_CANDIDATES;
}

/** Whether a proof may count on a candidate being gone: from one of its cells, or from a house that it searches. */
export function countsOn(position: Position, step: Step): (removed: Candidate) => boolean {
  const [cells, digits] = [cellsInProof(step), digitsInProof(step)];
  const searched = [
    ...step.houses.filter(({ role }) => role === "base").map(({ house }) => ({ house, digits: step.digits })),
    ...step.links.map(({ house, from }) => ({ house, digits: [from.digit] })),
    ...factsOf(step),
  ];
  const { cellsOf } = geometryOf(position.rules);
  return ({ cell, digit }) =>
    (cells.includes(cell) && Boolean(digits & bitOf(digit))) ||
    searched.some(({ house, digits }) => house !== null && digits.includes(digit) && cellsOf(house).includes(cell));
}

/** The centre marks that show a step and keep its result, and in how many cells its pattern can't be seen without them. */
export function notesFor(game: Game, { candidates }: Position, step: Step): { notes: Note[]; unwritten: number } {
  if (game.noteStyle === "auto" || isSingle(step) || step.technique === "guess") return { notes: [], unwritten: 0 };
  const { centre, corner } = marksOf(game);
  const isBare = (cell: number) => !game.values[cell] && !centre[cell];
  const pattern = cellsInProof(step).filter(isBare);
  const cells = new Set([...pattern, ...step.eliminations.map(({ cell }) => cell).filter(isBare)]);
  return {
    notes: [...cells].map((cell) => ({ cell, candidates: candidates[cell] ?? 0 })),
    unwritten: pattern.filter((cell) => (candidates[cell] ?? 0) & digitsInProof(step) & ~(corner[cell] ?? 0)).length,
  };
}
