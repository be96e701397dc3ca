// Hints in stages: each gives away a little more, and none names what the step removes or places.

import { ascending } from "../common/grid";
import { requirePosition } from "../engine/arguments";
import type { Position } from "../engine/position";
import { geometryOf } from "../engine/position/geometry";
import type { Step } from "../engine/step";
import { isAnyWing, isBasic, isWing, needsClues } from "../engine/techniques";
import * as words from "../generated/words/hints";
import { say, sentences, type Value, type Wording } from "../words";
import { whereTheClueIs, whichClueToTry } from "./clue-names";
import { cellsMarked, housesIn } from "./common";
import { requireStep } from "./explain";
import { type ExplainOptions, type Names, namesFor } from "./names";
import { nameOf, oneOf } from "./titles";

const MOST_DIGITS_TOLD = 5;

const restsOnOneClue = (step: Step): boolean => needsClues(step.technique) && isBasic(step) && !step.houses.length;

/** The cage or other clue to look at, for a step that rests on one alone. */
export const cellsToSearch = (step: Step): number[] => (restsOnOneClue(step) ? step.cells : []);

/** The houses to look at: those that the argument starts from, or else where the pattern begins. */
export function housesToSearch(position: Position, step: Step): number[] {
  const bases = housesIn(step, "base");
  const isOneEnough = isBasic(step) && !step.sums;
  if (bases.length) return isOneEnough ? bases.slice(0, 1) : bases;
  const [pivot] = cellsMarked(step, "pivot");
  // A cell's third house is its box or region. On a board with neither, its row will do.
  const [row = 0, , box = row] = geometryOf(position.rules).housesOf(pivot ?? step.cells[0] ?? 0);
  return [pivot === undefined ? (step.links[0]?.house ?? box) : box];
}

function whatToTry(step: Step): Value {
  const { technique, clues: [clue] = [] } = step;
  if (clue && restsOnOneClue(step)) return whichClueToTry(clue);
  const name = nameOf(technique);
  if (technique === "guess") return words.guess;
  if (["simple-colors", "rule-of-45", "rule-pointing", "joined-sums"].includes(technique)) return words.try({ name });
  if (technique === "thermometer") return words.lookForThermometer;
  if (technique === "pointing" || technique === "claiming") return words.lookForLocked({ id: technique, name });
  return words.lookFor({ technique: oneOf(technique) });
}

function whereToLook(step: Step, names: Names): Value {
  const [houses, digits] = [names.houses(housesToSearch(names.position, step)), names.digits(step.digits)];
  const cell = names.cell(step.cells[0] ?? 0);
  if (step.clues?.[0] && restsOnOneClue(step)) return whereTheClueIs(step.clues[0], step.cells[0] ?? 0);
  if (step.technique === "thermometer") return words.lookAtThermometer({ cell });
  if (step.technique === "cage-sum" || step.technique === "cage-digit") return words.lookAtCage({ cell });
  if (step.placements.length || ["rule-of-45", "clue-conflict", "joined-sums"].includes(step.technique))
    return words.lookIn({ houses });
  if (step.digits.length === 1) return words.follow({ digit: digits, houses });
  const inBases = isAnyWing(step) ? words.linkIn : words.lookIn;
  const inBox = (isWing(step) && !step.ring) || step.technique === "rule-wing" ? words.pivotIn : words.startIn;
  const where = (housesIn(step, "base").length ? inBases : inBox)({ houses });
  return sentences(where, step.digits.length <= MOST_DIGITS_TOLD && words.digits({ digits }));
}

export const techniqueHint = (step: Step, wording: Wording): string => say(whatToTry(step), wording);

export const whereHint = (position: Position, step: Step, wording: Wording): string =>
  say(whereToLook(step, namesFor(position, wording)), wording);

export function patternHint(position: Position, step: Step, wording: Wording): string {
  const names = namesFor(position, wording);
  const placed = step.placements.map(({ cell }) => cell);
  if (placed.length) return say(words.whichDigit({ cells: names.cells(placed) }), wording);
  return say(words.pattern({ cells: names.cells(ascending(step.cells)) }), wording);
}

/** Hints that each give away more of a step, and none of which names what it removes or places. */
export type HintStages = { technique: string; where: string; pattern: string };

export function hintStages(position: Position, step: Step, options: ExplainOptions = {}): HintStages {
  requirePosition(position);
  requireStep(step);
  return {
    technique: techniqueHint(step, options),
    where: whereHint(position, step, options),
    pattern: patternHint(position, step, options),
  };
}
