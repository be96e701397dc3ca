// Rectangles and BUG+1, which rest on the puzzle having one solution.

import { ascending, unique } from "../../common/grid";
import type { Step } from "../../engine/step";
import * as words from "../../generated/words/explain-uniqueness";
import { sentences, type Value } from "../../words";
import {
  allOf,
  cellsMarked,
  denials,
  digitsMarked,
  housesIn,
  marksWith,
  removals,
  seenBy,
  so,
  targetsOf,
  type Writer,
} from "../common";
import type { Names } from "../names";
import { spelled } from "../names";
import { variantSentences } from "../variant-words";

/** What keeps the rectangle from being deadly, and what follows. */
function wayOut(step: Step, names: Names): [Value, Value] {
  const targets = targetsOf(step);
  const [z] = digitsMarked(step, "z");
  if (z) {
    const holders = ascending(cellsMarked(step, "z"));
    return [
      words.oneExtra({ digit: names.digit(z) }),
      sentences(so(names.is(holders, z)), seenBy(targets, allOf(holders), z, names)),
    ];
  }
  const set = cellsMarked(step, "set");
  if (set.length) {
    const extras = digitsMarked(step, "extra");
    return [
      words.extraCells({ cells: names.cells(ascending(cellsMarked(step, "extra"))) }),
      words.extraSubset({
        extras: names.anyDigit(extras),
        cells: names.cells(set),
        spelled: spelled(set.length + 1),
        houses: names.houses(housesIn(step, "base")),
        digits: names.digits(ascending([...extras, ...names.held(set)])),
        removals: removals(step.eliminations, names),
      }),
    ];
  }
  const links = step.links.flatMap(({ house, from }) => (house === null ? [] : { house, digit: from.digit }));
  const houses = names.houses(unique(links.map(({ house }) => house)));
  const digits = unique(links.map(({ digit }) => digit));
  return [
    links.length
      ? words.confined({ houses, count: digits.length, digits: names.digits(digits) })
      : words.wayOut({ count: targets.length, cells: names.cells(targets) }),
    so(denials(step.eliminations, names)),
  ];
}

export const rectangle: Writer = (step, names) => {
  const corners = ascending(cellsMarked(step, "pattern"));
  const pair = marksWith(step, "pattern").find(({ digits }) => digits.length)?.digits ?? [];
  const [open, entered] = names.position.rules
    ? [variantSentences().rectangle, variantSentences().enteredRectangle]
    : [words.rectangle, words.enteredRectangle];
  const shape = corners.some((cell) => names.position.values[cell]) ? entered : open;
  const [premise, conclusion] = wayOut(step, names);
  return {
    summary: sentences(shape({ cells: names.cells(corners) }), words.deadly({ digits: names.digits(pair) }), premise),
    conclusion,
  };
};

export const bug: Writer = (step, names) => {
  const { cell = 0, digit = 0 } = step.placements[0] ?? {};
  return {
    summary: words.bug({ cell: names.cell(cell), digit: names.digit(digit) }),
    conclusion: so(names.is([cell], digit)),
  };
};
