// Steps that ask what fits a whole clue, or several joined. Each gives the shortest reason that its data bear out.

import { ascending, unique, uniqueBy } from "../../common/grid";
import type { Candidate } from "../../engine/position";
import type { Bound, Step, StepClue } from "../../engine/step";
import * as words from "../../generated/words/explain-clues";
import { semicolons, sentences, type Value } from "../../words";
import { ruleOfClue } from "../clue-names";
import {
  allOf,
  cellsMarked,
  clueOf,
  conclude,
  digitsAfter,
  digitsBefore,
  houseWith,
  seenBy,
  so,
  targetsOf,
  type Writer,
} from "../common";
import { citation, equation, limitOf, sumOf } from "../equations";
import type { Names } from "../names";
import { waysToFill } from "./sums";

const MOST_CHOICES_LISTED = 6;
const [CRUSTS, FILLINGS] = [
  [1, 9],
  [2, 3, 4, 5, 6, 7, 8],
];

const filledIn = (cells: readonly number[], names: Names): number[] =>
  cells.flatMap((cell) => names.position.values[cell] || []);

/** The runs that a renban can still be, filled cells and all. */
function runsOf(step: Step, names: Names): number[][] {
  return (step.combinations ?? []).map((open) => ascending([...open, ...filledIn(step.cells, names)]));
}

/** A cell that is low keeps the whole run low, and a high one keeps it high. */
function reachOfRun(step: Step, names: Names): Value[] {
  const reach = step.cells.length - 1;
  const limit = (sign: 1 | -1) => {
    const farthest = (cell: number) => Math.max(...digitsBefore(cell, names).map((digit) => sign * digit));
    const [cell = 0] = [...step.cells].sort((a, b) => farthest(a) - farthest(b));
    const [own, bound] = [sign * farthest(cell), sign * (farthest(cell) + reach)];
    const matters = bound > 1 && bound < 9;
    return matters
      ? (sign > 0 ? words.noHigher : words.noLower)({
          cell: names.cell(cell),
          own,
          bound,
          choices: digitsBefore(cell, names).length,
        })
      : [];
  };
  return [limit(1), limit(-1)].flat();
}

function whatFitsRenban(step: Step, names: Names): Value {
  const runs = runsOf(step, names).map((run) => words.run({ low: run[0] ?? 0, high: run[run.length - 1] ?? 0 }));
  return sentences(ruleOfClue(clueOf(step)), ...reachOfRun(step, names), words.runs({ runs: { or: runs } }));
}

const renban: Writer = (step, names) => {
  const used = runsOf(step, names).flat();
  return {
    summary: whatFitsRenban(step, names),
    conclusion: conclude(step, names, [words.unused, ({ digit }) => !used.includes(digit)], [words.noRun]),
  };
};

const quadruple: Writer = (step, names) => {
  const clue = clueOf(step);
  const lacking = [...clue.values];
  for (const digit of filledIn(clue.cells, names))
    if (lacking.includes(digit)) lacking.splice(lacking.indexOf(digit), 1);
  const places = unique(lacking).map((digit) =>
    words.digitIn({ digit: names.digit(digit), cells: names.anyCell(names.placesOf(digit, clue.cells)) }),
  );
  return {
    summary: sentences(ruleOfClue(clue), words.stillNeeds({ places: semicolons(...places) })),
    conclusion: conclude(step, names, [words.noRoom]),
  };
};

const between: Writer = (step, names) => {
  const clue = clueOf(step);
  const circles = [clue.cells[0] ?? 0, clue.cells[clue.cells.length - 1] ?? 0];
  const inner = unique(clue.cells.slice(1, -1));
  const left = circles.flatMap((cell) => digitsAfter(cell, step, names));
  const [low, high] = [Math.min(...left), Math.max(...left)];
  const isCircle = ({ cell }: Candidate) => circles.includes(cell);
  const isSeen = inner.length > 1 && inner.every((a) => inner.every((b) => a === b || names.geometry.sees(a, b)));
  return {
    summary: sentences(
      ruleOfClue(clue),
      isSeen && step.eliminations.some(isCircle) && words.needsRoom({ count: inner.length }),
    ),
    conclusion: conclude(
      step,
      names,
      [words.noOtherCircle, isCircle],
      [(values) => words.outsideCircles({ ...values, low, high }), ({ digit }) => digit <= low || digit >= high],
      [words.betweenNone],
    ),
  };
};

/** The sets of digits from 2 to 8 that add up to the total. */
const fillingsOf = (total: number): number[][] =>
  Array.from({ length: 2 ** FILLINGS.length }, (_, chosen) =>
    FILLINGS.filter((_, index) => (chosen >> index) & 1),
  ).filter((set) => set.reduce((sum, digit) => sum + digit, 0) === total);

/** The places along the line at which the 1 and the 9 can stand, in either order. */
function spansOf({ cells, ways = [] }: Step, { position: { values } }: Names): number[][] {
  const open = cells.filter((cell) => !values[cell]);
  const spans = ways.map((way) =>
    cells.flatMap((cell, place) => (CRUSTS.includes(values[cell] || (way[open.indexOf(cell)] ?? 0)) ? place : [])),
  );
  return uniqueBy(spans, String);
}

const sandwich: Writer = (step, names) => {
  const clue = clueOf(step);
  const { cells } = step;
  const all = fillingsOf(clue.values[0] ?? 0);
  const spans = spansOf(step, names);
  const isAboutCrusts = step.eliminations.some(({ digit }) => CRUSTS.includes(digit));
  const fits = (set: number[], [from = 0, to = 0]: number[]) => {
    const inside = cells.slice(from + 1, to).map((cell) => digitsBefore(cell, names));
    return (
      inside.length === set.length &&
      inside.every((own) => own.some((digit) => set.includes(digit))) &&
      set.every((digit) => inside.flat().includes(digit))
    );
  };
  const fillings = all.filter((set) => set.length && spans.some((span) => fits(set, span)));
  const sizes = ascending(all.map(({ length }) => length));
  const pairs = spans.map((span) => names.cells(span.map((place) => cells[place] ?? 0)));
  const isSettled = CRUSTS.every((digit) => filledIn(cells, names).includes(digit));
  const isCrust = ({ cell }: Candidate) => spans.every((span) => span.includes(cells.indexOf(cell)));
  return {
    summary: sentences(
      ruleOfClue(clue, { house: names.house(houseWith(cells, names) ?? 0) }),
      !isSettled && words.takesCells({ most: Math.max(...sizes), sizes: { or: sizes } }),
      !isSettled &&
        spans.length <= MOST_CHOICES_LISTED &&
        words.crustsIn({ count: spans.length, pairs: semicolons(...pairs) }),
      !isAboutCrusts &&
        fillings.length > 0 &&
        fillings.length <= MOST_CHOICES_LISTED &&
        words.fillings({ combinations: { or: fillings.map((set) => set.join("+")) } }),
    ),
    conclusion: isAboutCrusts
      ? conclude(step, names, [words.noOtherCrust])
      : conclude(step, names, [words.onlyCrust, isCrust], [words.noSandwich]),
  };
};

/** Why some cell of the clue must be the step's digit. */
function whyNeeded(step: Step, names: Names): Value {
  const clue = clueOf(step);
  const digit = names.digits(step.digits);
  const has = words.needed({ count: (step.ways ?? step.combinations)?.length ?? 0, digit });
  if (clue.rule === "renbans") return sentences(whatFitsRenban(step, names), has);
  if (clue.rule === "quadruples") return ruleOfClue(clue);
  if (step.sums) return sentences(waysToFill(step, names), has);
  const known = step.cells.map((cell) =>
    words.cellIs({ cell: names.cell(cell), digits: names.anyDigit(digitsBefore(cell, names)) }),
  );
  return sentences(ruleOfClue(clue), ...known, has);
}

export const clueDigit: Writer = (step, names) => {
  const [digit = 0] = step.digits;
  const places = cellsMarked(step, "z");
  const where = words.onlyIn({ digit: names.digit(digit), cells: names.anyCell(places) });
  return {
    summary: sentences(whyNeeded(step, names), where),
    conclusion: step.placements.length
      ? so(names.is(places, digit))
      : seenBy(targetsOf(step), allOf(places), digit, names),
  };
};

/** Any other rule is told in general words. */
const FITS: Partial<Record<StepClue["rule"], Writer>> = {
  renbans: renban,
  quadruples: quadruple,
  betweens: between,
  sandwiches: sandwich,
};

export const clueFit: Writer = (step, names) => {
  const clue = clueOf(step);
  const writer = step.placements.length ? clueDigit : FITS[clue.rule];
  return writer?.(step, names) ?? { summary: ruleOfClue(clue), conclusion: conclude(step, names, [words.noRoom]) };
};

export const joinedSums: Writer = (step, names) => {
  const { sums = [], bounds = [] } = step;
  const sum = sumOf(step);
  const isTakenAway = ({ cells: [cell = 0] }: Bound) => sum.negative.includes(cell);
  const [added, taken] = [bounds.filter((group) => !isTakenAway(group)), bounds.filter(isTakenAway)];
  const totalOf = (groups: Bound[]) => groups.reduce((all, { total }) => all + total, 0);
  const [reached, other] = [totalOf(added), totalOf(taken)];
  const spare = Math.abs(sum.total - reached + other);
  const parts = (sum.parts ?? []).flatMap((part) => sums[part] ?? []).map((part) => citation(part, step, names));
  const side = bounds.some((group) => group.most !== isTakenAway(group)) ? "most" : "least";
  return {
    summary: sentences(
      words.joinThese({ parts: semicolons(...parts), equation: equation(sum, names) }),
      words.groups({ limits: semicolons(...[...added, ...taken].map((group) => limitOf(group, sum, names))) }),
      sum.total || !taken.length
        ? words.toSpare({ side, reached: reached - other, spare })
        : words.bothSides({ side, reached, other, spare }),
    ),
    conclusion: conclude(step, names, [words.tooFar]),
  };
};
