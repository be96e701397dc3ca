// Bent sets, rings and W-Wings.

import { ascending } from "../../common/grid";
import type { Step } from "../../engine/step";
import * as words from "../../generated/words/explain-wings";
import { capitalized, sentences, type Value } from "../../words";
import { caseText } from "../cases";
import { allOf, cellsMarked, digitsMarked, groupsOf, housesIn, seenBy, targetsOf, type Writer } from "../common";
import { eureka } from "../eureka";
import type { Names } from "../names";
import { spelled } from "../names";
import { nameOf } from "../titles";
import { readingOfBentSet } from "./wing-notation";

/** N cells with N digits that can each be used once. */
const ring: Writer = (step, names) => {
  const results = groupsOf(step.eliminations).flatMap(({ cells, digits }) =>
    digits.map((digit) => {
      const places = names.placesOf(digit, step.cells);
      const result = seenBy(cells, allOf(places), digit, names);
      return words.ringDigit({ digit: names.digit(digit), cells: names.anyCell(places), result });
    }),
  );
  return {
    summary: sentences(
      words.ring({ cells: names.cells(ascending(step.cells)), digits: names.digits(step.digits) }),
      capitalized(words.ringCount({ spelled: spelled(step.cells.length) })),
    ),
    conclusion: sentences(...results),
    ...readingOfBentSet(step, names),
  };
};

export function pivotOf(step: Step, names: Names): Value {
  const pivot = cellsMarked(step, "pivot");
  const counts = step.cases.some(({ facts }) => facts.some(({ kind, basis }) => kind === "is" && basis === "set"));
  return sentences(
    counts && words.restricted,
    words.pivot({ cells: names.cells(pivot), digits: names.anyDigit(names.held(pivot)) }),
  );
}

export const bentSet: Writer = (step, names) => {
  if (step.ring) return ring(step, names);
  const [z = 0] = digitsMarked(step, "z");
  const holders = ascending(cellsMarked(step, "z"));
  return {
    summary: sentences(
      words.bentSet({
        name: nameOf(step.technique),
        digits: names.digits(step.digits),
        cells: names.cells(holders),
        digit: names.digit(z),
      }),
      pivotOf(step, names),
    ),
    conclusion: seenBy(targetsOf(step), allOf(holders), z, names),
    ...readingOfBentSet(step, names),
  };
};

export const wWing: Writer = (step, names) => {
  const cells = names.cells(step.cells.slice(0, 2));
  const [y = 0] = digitsMarked(step, "z");
  const [digit, link] = [names.digit(y), names.digits(digitsMarked(step, "link"))];
  return {
    summary: words.wWing({
      cells,
      digits: names.digits(step.digits),
      digit,
      house: names.houses(housesIn(step, "base")),
      link,
      places: names.anyCell(ascending(cellsMarked(step, "link"))),
    }),
    cases: step.cases.map((proof) => {
      const [side, last] = [proof.facts[0], proof.facts[proof.facts.length - 1]];
      if (!side || !last || side === last) return caseText(proof, step, names);
      return words.wWingCase({ link, places: names.anyCell(side.cells), cell: names.cells(last.cells), digit });
    }),
    conclusion: seenBy(targetsOf(step), words.seenPair({ cells }), y, names),
    eureka: eureka(step, names),
  };
};
