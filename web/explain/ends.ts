// What follows when at least one of a few claims, such as a chain's ends, is true.

import { unique, uniqueBy } from "../common/grid";
import type { Candidate } from "../engine/position";
import type { LinkEnd, Step } from "../engine/step";
import * as shared from "../generated/words/explain";
import * as words from "../generated/words/explain-ends";
import { joined, sentences, type Value } from "../words";
import { clashesWith, cluesBetween } from "./clue-names";
import { allOf, seenBy } from "./common";
import type { Names } from "./names";

export function excludes({ cells, digit }: LinkEnd, target: Candidate, { clashes = [] }: Step, names: Names): boolean {
  const isSame = (a: Candidate, b: Candidate) => a.cell === b.cell && a.digit === b.digit;
  return cells.every(
    (cell) =>
      (digit === target.digit ? names.geometry.sees(cell, target.cell) : cell === target.cell) ||
      clashes.some(({ from, to }) => isSame(from, { cell, digit }) && isSame(to, target)),
  );
}

const cellsOfEnds = (ends: readonly LinkEnd[]): number[] => unique(ends.flatMap(({ cells }) => cells));

export const distinct = (ends: readonly LinkEnd[]): LinkEnd[] => uniqueBy(ends, (end) => `${end.cells}=${end.digit}`);

/** "r1c1 or r1c5 is 5", "r1c1 is 5 or 7", or "either r1c1 is 5, or r1c5 is 7". */
export function anyOf(ends: readonly LinkEnd[], names: Names): Value {
  const [cells, digits] = [cellsOfEnds(ends), unique(ends.map(({ digit }) => digit))];
  if (digits.length === 1) return names.is(cells, digits[0] ?? 0);
  if (cells.length === 1) return shared.is({ cells: names.cells(cells), digits: names.anyDigit(digits) });
  const claims = distinct(ends).map((end) => names.is(end.cells, end.digit));
  return words.either({ choices: joined(words.orElse, claims) });
}

/** "r2c2 sees both, so it is not 8", or "r1c7 is not 8: it is 5, or it sees the 8 in r1c2." */
export function excludedByAll(ends: readonly LinkEnd[], step: Step, names: Names): Value {
  const rulesAgainst = ({ cells, digit }: LinkEnd, target: Candidate) =>
    step.clashes
      ? cluesBetween(step, { cells, digits: [digit] }, { cells: [target.cell], digits: [target.digit] })
      : [];
  const seeing = step.eliminations.filter((target) =>
    ends.every((end) => end.digit === target.digit && !rulesAgainst(end, target).length),
  );
  const reasonAgainst = (end: LinkEnd, target: Candidate) => {
    const [digit, cells, rules] = [names.digit(end.digit), names.anyCell(end.cells), rulesAgainst(end, target)];
    if (rules.length) return clashesWith(digit, cells, rules);
    return `${end.cells}` === `${target.cell}` ? words.itIs({ digit }) : words.itSees({ digit, cells });
  };
  // A cell's digits that fall for the same reasons share a sentence.
  const groups = new Map<string, { cell: number; digits: number[]; reasons: Value[] }>();
  for (const target of step.eliminations.filter((target) => !seeing.includes(target))) {
    const reasons = distinct(ends).map((end) => reasonAgainst(end, target));
    const key = JSON.stringify([target.cell, reasons]);
    groups.set(key, { cell: target.cell, digits: [...(groups.get(key)?.digits ?? []), target.digit], reasons });
  }
  const exclusions = [...groups.values()].map(({ cell, digits, reasons }) =>
    words.excluded({ cell: names.cell(cell), digits: names.anyDigit(digits), reasons: joined(words.orElse, reasons) }),
  );
  const seers = seeing.map(({ cell }) => cell);
  return sentences(seeing[0] && seenBy(seers, allOf(cellsOfEnds(ends)), seeing[0].digit, names), ...exclusions);
}
