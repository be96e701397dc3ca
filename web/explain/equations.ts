// How a sum is written and cited, and the facts of a case that rest on a sum or another clue.
import type { Bound, Fact, Step, Sum } from "../engine/step";
import * as words from "../generated/words/explain-rules";
import { commas, joined, type Value } from "../words";
import { becauseOf, byClue, byJoining, cannotBeKept } from "./clue-names";
import type { Names } from "./names";

const MOST_TERMS_SHOWN = 5;

export function sumOf({ sums, technique }: Step, index = 0): Sum {
  const sum = sums?.[index];
  if (!sum) throw new RangeError(`a step of ${technique} needs its sums`);
  return sum;
}

export const weightOf = ({ cells, weights }: Sum, cell: number): number => weights?.[cells.indexOf(cell)] ?? 1;

/** "r1c1 + 2×r1c2". */
function terms(cells: readonly number[], sum: Sum, names: Names, sign = words.plus): Value {
  const term = (cell: number) =>
    weightOf(sum, cell) > 1 ? words.times({ weight: weightOf(sum, cell), cell: names.cell(cell) }) : names.cell(cell);
  return joined(sign, cells.map(term));
}

/** "r1c1 + r1c2 − r3c3 = 4", or "r1c1 + r1c2 = r3c3". */
export function equation(sum: Sum, names: Names): Value {
  const { cells, negative, total } = sum;
  const added = terms(
    cells.filter((cell) => !negative.includes(cell)),
    sum,
    names,
  );
  if (!total && negative.length) return words.equation({ terms: added, total: terms(negative, sum, names) });
  return words.equation({ terms: joined(words.minus, [added, terms(negative, sum, names, words.minus)]), total });
}

/** A region sum line has several sums, so only its equation tells which. */
function shortCitation(sum: Sum, step: Step, names: Names): Value {
  const clue = step.clues?.[sum.clue ?? -1];
  return clue && clue.rule !== "regionSums" ? byClue(clue) : citation(sum, step, names);
}

/** "by the arrow from r1c1, r1c2 + r1c3 = r1c1". */
export function citation(sum: Sum, step: Step, names: Names): Value {
  const clue = step.clues?.[sum.clue ?? -1];
  if (clue) return commas(byClue(clue), equation(sum, names));
  if (sum.parts && !sum.houses.length)
    return byJoining(sum.parts.map((part) => shortCitation(sumOf(step, part), step, names)));
  if (sum.houses.length) return words.byArea({ houses: names.houses(sum.houses), equation: equation(sum, names) });
  return words.byCage({ cell: names.cell(sum.cells[0] ?? 0), total: sum.total });
}

/** "r1c2 + r1c3 is at least 3 (1+2)". */
export function limitOf({ cells, total, most, digits }: Bound, sum: Sum, names: Names): Value {
  const isKnown = cells.every((cell) => names.position.values[cell]);
  const limit = words.limit({
    terms: terms(cells, sum, names),
    total,
    side: isKnown ? "just" : most ? "most" : "least",
  });
  if (isKnown || digits.length < 2 || digits.length > MOST_TERMS_SHOWN) return limit;
  return words.withDigits({ limit, digits: digits.join("+") });
}

/** A fact that rests on a sum or another clue, with that reason. */
export function byConstraint(claim: Value, { basis, source }: Fact, step: Step, names: Names): Value {
  const clue = basis === "clue" && step.clues?.[source ?? 0];
  if (clue) return becauseOf(claim, byClue(clue));
  return basis === "sum"
    ? words.bySum({ claim, sum: citation(sumOf(step, source), step, names) })
    : words.byThermometer({ claim });
}

export function brokenConstraint({ basis, source, cells }: Fact, step: Step, names: Names): Value {
  if (basis === "thermometer") return words.brokenThermometer({ cells: names.cells(cells) });
  const clue = basis === "clue" && step.clues?.[source ?? 0];
  if (clue) return cannotBeKept(cells, byClue(clue));
  const sum = sumOf(step, source);
  if (sum.clue !== undefined || (sum.parts && !sum.houses.length)) return cannotBeKept([], citation(sum, step, names));
  return words.brokenSum({
    derived: sum.houses.length ? "yes" : "no",
    total: sum.total,
    cell: names.cell(sum.cells[0] ?? 0),
    equation: equation(sum, names),
    houses: names.houses(sum.houses),
  });
}
