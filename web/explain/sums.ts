// Sums and thermometers: cages, arrows, little killers, region sums and the rule of 45.
import type { Bound, Fact, Step, Sum } from "../engine/step";
import * as words from "../generated/words/explain-rules";
import { commas, joined, semicolons, sentences, type Value } from "../words";
import { becauseOf, byClue, byJoining, cannotBeKept, ruleOfClue } from "./clue-names";
import type { Names } from "./names";
import { allOf, digitsAfter, removals, seenBy, soPlaced, targetsOf, type Writer } from "./parts";

const HOUSE_TOTAL = 45;
const MOST_TERMS_SHOWN = 5;

function sumOf({ sums, technique }: Step, index = 0): Sum {
  const sum = sums?.[index];
  if (!sum) throw new RangeError(`a step of ${technique} needs its sums`);
  return sum;
}

const weightOf = ({ cells, weights }: Sum, cell: number): number => weights?.[cells.indexOf(cell)] ?? 1;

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

function whatCagesLeave(sum: Sum, names: Names): Value {
  const { cells, negative, total, houses } = sum;
  const whole = HOUSE_TOTAL * houses.length;
  const innies = cells.filter((cell) => houses.some((house) => names.geometry.cellsOf(house).includes(cell)));
  const outies = cells.filter((cell) => !innies.includes(cell));
  const caged = innies.some((cell) => !negative.includes(cell)) ? whole - total : whole + total;
  const sides = { caged, innies: names.cells(innies), outies: names.cells(outies), equation: equation(sum, names) };
  if (negative.length) return words.difference(sides);
  return (innies.length ? words.innies : words.outies)({ caged, total, cells: names.cells(cells) });
}

function whyThatTotal(step: Step, names: Names): Value {
  const sum = sumOf(step);
  const { cells, total, houses } = sum;
  const clue = step.clues?.[sum.clue ?? -1];
  if (clue) return ruleOfClue(clue, { equation: equation(sum, names) });
  if (!houses.length) return words.cage({ cell: names.cell(cells[0] ?? 0), total });
  const parts = sum.parts?.map((part) => citation(sumOf(step, part), step, names)) ?? [];
  return sentences(
    words.area({ count: houses.length, houses: names.houses(houses), total: HOUSE_TOTAL * houses.length }),
    parts.length
      ? words.putIn({ parts: semicolons(...parts), equation: equation(sum, names) })
      : whatCagesLeave(sum, names),
  );
}

/** What the open cells have to make, where that is one plain total. */
function restOf(sum: Sum, open: readonly number[], { position: { values } }: Names): number | undefined {
  const signed = (cell: number) => weightOf(sum, cell) * (sum.negative.includes(cell) ? -1 : 1);
  const [weight = 1, ...others] = open.map(signed);
  if (others.some((other) => other !== weight) || (open.length === sum.cells.length && weight === 1)) return undefined;
  return sum.cells.reduce((left, cell) => left - signed(cell) * (values[cell] ?? 0), sum.total) / weight;
}

export function waysToFill(step: Step, names: Names): Value {
  const sum = sumOf(step);
  const open = sum.cells.filter((cell) => !names.position.values[cell]);
  const [cells, total] = [names.cells(open), restOf(sum, open, names)];
  const combinations = (step.combinations ?? []).map((digits) => digits.map(names.digit).join("+"));
  const ways = step.ways?.map((way) => way.map(names.digit).join("-"));
  return sentences(
    whyThatTotal(step, names),
    total !== undefined && words.rest({ cells, count: open.length, total }),
    open.length > 1 && combinations.length > 0 && words.combinations({ combinations: { or: combinations } }),
    ways && words.ways({ cells, ways: { or: ways } }),
  );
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

const limits: Writer = (step, names) => {
  const sum = sumOf(step);
  const [other, ...rests] = step.bounds ?? [];
  const side = sum.cells.filter((cell) => !other?.cells.includes(cell));
  const results = rests.map((rest) => {
    const [cell = 0] = side.filter((own) => !rest.cells.includes(own));
    const room = (other?.total ?? 0) + (sum.negative.includes(cell) ? -sum.total : sum.total) - rest.total;
    const total = (rest.most ? Math.ceil : Math.floor)(room / weightOf(sum, cell));
    const result = words.limit({ terms: names.cell(cell), total, side: rest.most ? "least" : "most" });
    return rest.cells.length ? words.limitSo({ limit: limitOf(rest, sum, names), result }) : words.soLimit({ result });
  });
  const { sees } = names.geometry;
  const restsOnSight = ({ cells }: Bound) =>
    cells.some((a) => cells.some((b) => sees(a, b) && !names.position.values[a] && !names.position.values[b]));
  return {
    summary: sentences(
      whyThatTotal(step, names),
      step.bounds?.some(restsOnSight) && words.mustDiffer,
      other?.cells.length ? words.limitAlone({ limit: limitOf(other, sum, names) }) : "",
      ...results,
    ),
    conclusion: words.remove({ removals: removals(step.eliminations, names) }),
  };
};

export const sum: Writer = (step, names) => {
  if (step.bounds) return limits(step, names);
  const used = step.combinations?.flat() ?? [];
  const unused = step.eliminations.filter(({ digit }) => step.ways || (used.length && !used.includes(digit)));
  const unmatched = step.eliminations.filter((target) => !unused.includes(target));
  return {
    summary: waysToFill(step, names),
    conclusion:
      soPlaced(step, names) ??
      sentences(
        unused.length > 0 && words.unused({ removals: removals(unused, names) }),
        unmatched.length > 0 && words.unmatched({ count: unmatched.length, removals: removals(unmatched, names) }),
      ),
  };
};

export const cageDigit: Writer = (step, names) => {
  const [digit = 0] = step.digits;
  const places = names.placesOf(digit, step.cells);
  const held = { count: step.combinations?.length ?? 0, digit: names.digit(digit), cells: names.anyCell(places) };
  return {
    summary: sentences(waysToFill(step, names), words.cageDigit(held)),
    conclusion: seenBy(targetsOf(step), allOf(places), digit, names),
  };
};

export const thermometer: Writer = (step, names) => {
  const { cells, eliminations } = step;
  const lostBy = (cell: number | undefined) => eliminations.filter((target) => target.cell === cell);
  const kept = cells.map((cell) => digitsAfter(cell, step, names));
  const rising = cells.map((cell, index) => {
    const least = Math.min(...(kept[index] ?? []));
    const low = lostBy(cells[index + 1]).filter(({ digit }) => digit <= least);
    return low.length > 0 && words.above({ before: names.cell(cell), bound: least, removals: removals(low, names) });
  });
  const falling = cells.map((cell, index) => {
    const most = Math.max(...(kept[index] ?? []));
    const high = lostBy(cells[index - 1]).filter(({ digit }) => digit >= most);
    return high.length > 0 && words.below({ after: names.cell(cell), bound: most, removals: removals(high, names) });
  });
  return {
    summary: words.thermometer({ cell: names.cell(cells[0] ?? 0) }),
    conclusion: sentences(...rising, ...falling.reverse()),
  };
};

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
