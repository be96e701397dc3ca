// Wings that meet a strong link on their Z: transported wings and XYZ-Rings.

import { ascending } from "../../common/grid";
import type { Fact, Link, Step } from "../../engine/step";
import * as words from "../../generated/words/explain-wings";
import { sentences, type Value } from "../../words";
import { allOf, cellsMarked, marksWith, seenBy, targetsOf, type Writer } from "../common";
import { excludes } from "../ends";
import { compactCells, withResults } from "../eureka";
import type { Names } from "../names";
import { oneOf } from "../titles";
import { chainToZs, strongLink } from "./wing-notation";
import { pivotOf } from "./wings";

/** The step's cells end with the link's two. */
const wingOf = (step: Step): number[] => step.cells.slice(0, -2);

const carrierOf = (step: Step): Link => step.links.find(({ strong }) => strong) as Link;

function setting(step: Step, names: Names): Value {
  const [wing, { from, to, house }] = [wingOf(step), carrierOf(step)];
  const hasThree = wing.some((cell) => names.held([cell]).length > 2);
  const digit = names.digit(from.digit);
  return sentences(
    words.innerWing({
      cells: names.cells(wing),
      technique: oneOf(wing.length > 3 ? "wxyz-wing" : hasThree ? "xyz-wing" : "xy-wing"),
      zs: names.cells(names.placesOf(from.digit, wing)),
      digit,
    }),
    words.carrier({ house: names.house(house ?? 0), digit, cells: names.cells([...from.cells, ...to.cells]) }),
  );
}

const acrossHouse = (z: number, from: number[], to: number[], names: Names): string =>
  [from, to].map((cells) => `(${names.digit(z)})${compactCells(cells, names)}`).join(" = ");

export const transportedWing: Writer = (step, names) => {
  const [wing, { from, to }] = [wingOf(step), carrierOf(step)];
  const z = from.digit;
  const carried = cellsMarked(step, "link").filter((cell) => wing.includes(cell));
  const ends = cellsMarked(step, "z");
  const chain = chainToZs(wing, carried, z, names);
  return {
    summary: sentences(setting(step, names), pivotOf(step, names)),
    conclusion: sentences(
      words.standsIn({ cell: names.cells(to.cells), carried: names.cells(carried), claim: names.is(ends, z) }),
      seenBy(targetsOf(step), allOf(ends), z, names),
    ),
    eureka: chain && withResults(`${chain} - ${acrossHouse(z, from.cells, to.cells, names)}`, step, names),
  };
};

/** How each of an XYZ-Ring's cases starts: an end of the link is Z, so its pincer is the other digit. */
type Half = [end: Fact, pincer: Fact];

/**
 * The ring is one loop if an end of the link also sees the pivot. Otherwise it takes a chain for each group of
 * candidates that holds a true one, and this is the first group's.
 */
function chainOfRing(step: Step, names: Names): string {
  const z = carrierOf(step).from.digit;
  const pivot = cellsMarked(step, "pivot");
  const { cells = [], digits: [digit = 0] = [] } = marksWith(step, "z")[0] ?? {};
  const halves = step.cases.map(({ facts }) => facts as Half);
  const closing = halves.find(([end]) =>
    excludes({ cells: pivot, digit: z }, { cell: end.cells[0] ?? 0, digit: z }, step, names),
  );
  const own = closing ?? halves.find(([, pincer]) => cells.includes(pincer.cells[0] ?? 0));
  const [[end, pincer], [farEnd, farPincer]] = (own === halves[0] ? halves : halves.reverse()) as [Half, Half];
  const first = closing ? z : digit;
  const [start, y, last] = [first, farPincer.digits[0] ?? 0, z].map(names.digit) as [string, string, string];
  const links = [
    strongLink(start, y, [...pivot, ...pincer.cells], names),
    strongLink(y, last, farPincer.cells, names),
    acrossHouse(z, farEnd.cells, end.cells, names),
    ...(first === z ? [] : [strongLink(last, start, pincer.cells, names)]),
  ];
  const eliminations = step.eliminations.filter((target) => closing || excludes({ cells, digit }, target, step, names));
  return withResults(links.join(" - "), { ring: Boolean(closing), eliminations, placements: [] }, names);
}

export const xyzRing: Writer = (step, names) => {
  const results = marksWith(step, "z").map(({ cells, digits: [digit = 0] }) => {
    const targets = step.eliminations.filter((target) => excludes({ cells, digit }, target, step, names));
    const result = seenBy(ascending(targets.map(({ cell }) => cell)), allOf(cells), digit, names);
    return words.eitherWay({ claim: names.is(cells, digit), result });
  });
  return {
    summary: sentences(setting(step, names), words.xyzRing({ digit: names.digit(carrierOf(step).from.digit) })),
    conclusion: sentences(...results),
    eureka: chainOfRing(step, names),
  };
};
