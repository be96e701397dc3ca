// Sums and thermometers: cages, arrows, little killers, region sums and the rule of 45.
import type { Bound, Step, Sum } from "../../engine/step";
import * as words from "../../generated/words/explain-rules";
import { semicolons, sentences, type Value } from "../../words";
import { ruleOfClue } from "../clue-names";
import { allOf, digitsAfter, removals, seenBy, soPlaced, targetsOf, type Writer } from "../common";
import { citation, equation, limitOf, sumOf, weightOf } from "../equations";
import type { Names } from "../names";

const HOUSE_TOTAL = 45;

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
