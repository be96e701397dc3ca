// What the writers share: what they give, ways to read a step, and the phrases that end a proof.

import { ascending, unique } from "../common/grid";
import type { Candidate } from "../engine/position";
import type { HouseMark, Mark, Role, Step, StepClue } from "../engine/step";
import * as words from "../generated/words/explain";
import { semicolons, sentences, type Value } from "../words";
import type { Names } from "./names";
import { counting } from "./names";

export type StepWords = {
  summary: Value;
  conclusion: Value;
  cases?: Value[];
  lines?: Value[];
  sets?: Value;
  eureka?: string;
};
export type Writer = (step: Step, names: Names) => StepWords;

export const marksWith = (step: Step, role: Role): Mark[] => step.marks.filter((mark) => mark.role === role);

export const cellsMarked = (step: Step, role: Role): number[] =>
  unique(marksWith(step, role).flatMap((mark) => mark.cells));

export const digitsMarked = (step: Step, role: Role): number[] =>
  ascending(marksWith(step, role).flatMap((mark) => mark.digits));

export const housesIn = (step: Step, role: HouseMark["role"]): number[] =>
  step.houses.filter((mark) => mark.role === role).map((mark) => mark.house);

export const targetsOf = (step: Step): number[] => ascending(step.eliminations.map(({ cell }) => cell));

type Group = { cells: number[]; digits: number[] };

/** Candidates by digit or by cell, with those that have the very same partners together. */
export function groupsOf(candidates: readonly Candidate[], by: keyof Candidate = "digit"): Group[] {
  const groups = new Map<string, Candidate[]>();
  for (const value of ascending(candidates.map((candidate) => candidate[by]))) {
    const members = candidates.filter((candidate) => candidate[by] === value);
    const partners = `${ascending(members.map(({ cell, digit }) => (by === "digit" ? cell : digit)))}`;
    groups.set(partners, [...(groups.get(partners) ?? []), ...members]);
  }
  return [...groups.values()].map((members) => ({
    cells: ascending(members.map(({ cell }) => cell)),
    digits: ascending(members.map(({ digit }) => digit)),
  }));
}

const MOST_CLAUSES = 2;

/** Where that takes many groups, and none of the cells keeps any of the digits, one group says it all. */
function fewestGroups(candidates: readonly Candidate[], names: Names): Group[] {
  const [byDigit, byCell] = [groupsOf(candidates), groupsOf(candidates, "cell")];
  const groups = byCell.length < byDigit.length ? byCell : byDigit;
  const [cells, digits] = [
    ascending(candidates.map(({ cell }) => cell)),
    ascending(candidates.map(({ digit }) => digit)),
  ];
  const isWhole = () => digits.flatMap((digit) => names.placesOf(digit, cells)).length === candidates.length;
  return groups.length > MOST_CLAUSES && isWhole() ? [{ cells, digits }] : groups;
}

/** A clause for each group. Those that have lists of their own are kept apart by stronger stops. */
function clauses(candidates: readonly Candidate[], names: Names, clauseOf: (group: Group) => Value): Value {
  const groups = fewestGroups(candidates, names);
  const all = groups.map(clauseOf);
  const [first = "", second = ""] = all;
  if (all.length < 2 || groups.every(({ cells, digits }) => cells.length === 1 && digits.length === 1)) return all;
  if (all.length === 2) return words.twoClauses({ first, second });
  return words.manyClauses({ most: semicolons(...all.slice(0, -1)), last: all.slice(-1) });
}

/** "8 from r1c7 and r2c7, and 5 from r4c4". */
export const removals = (candidates: readonly Candidate[], names: Names): Value =>
  clauses(candidates, names, ({ cells, digits }) =>
    words.digitsFromCells({ digits: names.digits(digits), cells: names.cells(cells) }),
  );

/** "r1c7 can't be 8 or 9". */
export const denials = (candidates: readonly Candidate[], names: Names): Value =>
  clauses(candidates, names, ({ cells, digits }) =>
    words.cannotBe({ count: cells.length, cells: names.cells(cells), digits: names.anyDigit(digits) }),
  );

/** "So r1c7 is 8." */
export const so = (claim: Value): Value => words.so({ claim });

/** "it", "both" or "all three", for the cells that a target sees. */
export const allOf = (cells: readonly number[]): Value => words.seenAll(counting(cells));

/** "r1c7 sees all three, so it is not 8." */
export const seenBy = (cells: readonly number[], seen: Value, digit: number, names: Names): Value =>
  words.seenBy({ count: cells.length, cells: names.cells(cells), seen, digit: names.digit(digit) });

export function clueOf({ clues: [clue] = [], technique }: Step): StepClue {
  if (!clue) throw new RangeError(`a step of ${technique} needs its clues`);
  return clue;
}

/** A cell's digit, or its candidates. */
export function digitsBefore(cell: number, names: Names): number[] {
  const value = names.position.values[cell];
  return value ? [value] : names.held([cell]);
}

export const digitsAfter = (cell: number, { eliminations }: Step, names: Names): number[] =>
  digitsBefore(cell, names).filter((digit) => !eliminations.some((lost) => lost.cell === cell && lost.digit === digit));

/** Each reason takes the removals that it accounts for and no earlier one did. The last has the rest. */
export function conclude(step: Step, names: Names, ...reasons: Reason[]): Value {
  let left = step.eliminations;
  return sentences(
    ...reasons.map(([sentence, accountsFor = () => true]) => {
      const own = left.filter(accountsFor);
      left = left.filter((target) => !own.includes(target));
      return own.length > 0 && sentence({ removals: removals(own, names) });
    }),
  );
}
export type Reason = [sentence: (values: { removals: Value }) => Value, accountsFor?: (target: Candidate) => boolean];

/** "So r1c7 is 8.", if the step places a digit. */
export const soPlaced = ({ placements: [placed] }: Step, names: Names): Value | undefined =>
  placed && so(names.is([placed.cell], placed.digit));

/** A house that holds all of the cells. */
export const houseWith = (cells: readonly number[], { geometry: { housesOf } }: Names): number | undefined =>
  housesOf(cells[0] ?? 0).find((house) => cells.every((cell) => housesOf(cell).includes(house)));
