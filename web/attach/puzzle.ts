// Which puzzle a board shows. We trust our reading of it on evidence: a published puzzle has exactly one solution.

import { ALL_CANDIDATES, CELLS } from "../common/grid";
import type { Engine } from "../engine/engine";
import type { Position } from "../engine/position";
import { geometryOf } from "../engine/position/geometry";
import type { FoundBoard } from "./found-board";

/** A board that was confirmed stays so while this share of its digits is still there. */
const SAME_PUZZLE = 0.75;

const only = (values: readonly number[], kept: readonly boolean[]): number[] =>
  values.map((value, cell) => (kept[cell] ? value : 0));
const countOf = (values: readonly number[]): number => values.filter(Boolean).length;
const shared = (a: readonly number[], b: readonly number[]): number[] =>
  a.map((value, cell) => (value === b[cell] ? value : 0));

export function createPuzzleMemory(engine: Engine) {
  /** The givens last seen to have one solution. They outlast highlights, and games that lock each right entry. */
  let proved: number[] | undefined;
  let confirmed: number[] | undefined;

  return {
    /** The givens are null where nothing tells them. */
    identify({ values, locked, likely, rules: told }: FoundBoard) {
      const candidates = CELLS.map(() => ALL_CANDIDATES);
      // Only sure givens are evidence for doubtful rules.
      const { rules } = engine.settle({ values, givens: locked ?? null, candidates, rules: told });
      const isPuzzle = (digits: number[]) =>
        engine.solve({ values: digits, givens: null, candidates, rules }).count === 1;
      const staying = proved && shared(proved, values);
      const isSame = proved && staying && countOf(staying) === countOf(proved);
      const signs = locked ? [only(values, locked)] : likely.map((kept) => only(values, kept));
      const guesses = locked ? signs : [...signs, values, ...(staying ? [staying] : [])];
      const givens = [...(isSame ? [staying] : []), ...guesses].find(isPuzzle);
      // A game may blank its board while it is paused.
      proved = givens ?? proved;
      const isConfirmed = confirmed && countOf(shared(confirmed, values)) >= SAME_PUZZLE * countOf(confirmed);
      return { givens: givens?.map(Boolean) ?? locked ?? null, rules, isTrusted: Boolean(givens || isConfirmed) };
    },
    /** The player is shown only the digits, so doubtful clues stay set aside. */
    confirm({ values, locked }: FoundBoard): void {
      confirmed = locked ? only(values, locked) : values;
    },
  };
}

/** An open cell's candidates are its notes, or all that the digits allow if it has none. */
export function positionRead({ values, notes, marks, rules }: FoundBoard, givens: boolean[] | null): Position {
  const legal = geometryOf(rules).legalCandidates(values);
  const written = marks ?? { centre: notes.map((mask, cell) => (values[cell] ? 0 : mask)), corner: CELLS.map(() => 0) };
  const hasNotes = [...written.centre, ...written.corner].some(Boolean);
  const candidates = legal.map((mask, cell) => written.centre[cell] || mask);
  return { values, givens, candidates, ...(hasNotes && { marks: written }), ...(rules && { rules }) };
}
