// Says why cells see each other, where a step relies on that and no row, column or box shows it.

import { ascending, unique, uniqueBy } from "../common/grid";
import type { Candidate } from "../engine/position";
import type { Sight } from "../engine/position/geometry";
import type { Fact, Role, Step } from "../engine/step";
import { isWing, isWWing } from "../engine/techniques";
import * as words from "../generated/words/explain-rules";
import { semicolons, sentences, type Value } from "../words";
import { cellsMarked, digitsMarked, marksWith } from "./common";
import { obstaclesTo, strikes } from "./facts";
import type { Names } from "./names";

type Pair = [number, number];

const PLAIN: (Sight | null)[] = [null, "row", "column", "box"];

const across = (some: readonly number[], others: readonly number[]): Pair[] =>
  some.flatMap((a) => others.map((b): Pair => (a < b ? [a, b] : [b, a])));

/** A sentence for each kind of reason. A house that the step names needs none. */
function whyTheySee(pairs: readonly Pair[], step: Step, names: Names): Value {
  const { sightOf, cellsOf } = names.geometry;
  const named = step.houses.map(({ house }) => cellsOf(house));
  const odd = uniqueBy(pairs, String).filter(
    (pair) => !PLAIN.includes(sightOf(...pair)) && !named.some((cells) => pair.every((cell) => cells.includes(cell))),
  );
  return sentences(
    ...unique(odd.map((pair) => sightOf(...pair) as Sight)).map((kind) => {
      const own = odd.filter((pair) => sightOf(...pair) === kind);
      return words.sight({ kind, count: own.length, pairs: semicolons(...own.map(names.cells)) });
    }),
  );
}

/** The cells of a set that must see each other, so that it can use none of these digits twice. */
const withinSet = (cells: readonly number[], digits: readonly number[], names: Names): Pair[] =>
  digits.flatMap((digit) => across(names.placesOf(digit, cells), names.placesOf(digit, cells)));

/** A naked single's digits that no row, column or box rules out. */
function aroundSingle(cell: number, { geometry, position: { values } }: Names): Pair[] {
  const filled = geometry.peersOf(cell).filter((peer) => values[peer]);
  const plain = filled.filter((peer) => PLAIN.includes(geometry.sightOf(cell, peer)));
  const first = (digit: number | undefined) => [...plain, ...filled].find((peer) => values[peer] === digit) ?? cell;
  return across([cell], unique(filled.map((peer) => first(values[peer]))));
}

function pairsInPattern(step: Step, names: Names): Pair[] {
  const { technique, cells, digits, links, ring } = step;
  const isOneSet = technique === "naked-pair" || (isWing(step) && !isWWing(technique));
  const restricted = digits.filter((digit) => ring || !digitsMarked(step, "z").includes(digit));
  return [
    ...links.flatMap(({ strong, from, to, set }) =>
      strong ? withinSet(set, names.held(set), names) : across(from.cells, from.digit === to.digit ? to.cells : []),
    ),
    ...(isOneSet ? withinSet(cells, restricted, names) : []),
    ...(technique === "naked-single" ? aroundSingle(cells[0] ?? 0, names) : []),
  ];
}

/** The cells whose candidates exclude a target by sight. */
function sourcesOf({ digit }: Candidate, step: Step, names: Names): number[] {
  const marked = (...roles: Role[]) =>
    roles
      .flatMap((role) => marksWith(step, role))
      .flatMap(({ cells, digits }) => (digits.includes(digit) ? cells : []));
  const shown = marked("z", "fin", "color-a", "color-b", ...(step.ring ? (["link"] as const) : []));
  const { technique } = step;
  if (technique === "remote-pair") return cellsMarked(step, "pincer");
  const isLocked = technique === "pointing" || technique === "claiming" || technique.startsWith("naked-");
  return names.placesOf(
    digit,
    shown.length ? shown : isLocked ? step.cells : step.ring ? cellsMarked(step, "set") : [],
  );
}

export function sightInStep(step: Step, names: Names): Value {
  const pairs = step.eliminations.flatMap((target) => across([target.cell], sourcesOf(target, step, names)));
  return sentences(whyTheySee(pairsInPattern(step, names), step, names), whyTheySee(pairs, step, names));
}

/** How the premises of one line of a net see the candidates that they strike. */
export function sightInLine(fact: Fact, step: Step, names: Names): Value {
  const premises = (fact.premises ?? []).flatMap((index) => step.cases[0]?.facts[index] ?? []);
  const pairs = obstaclesTo(names.position, fact).flatMap((obstacle) => {
    const premise = premises.find((other) => strikes(names.position, other, obstacle));
    return premise && premise.kind !== "not" ? across([obstacle.cell], ascending(premise.cells)) : [];
  });
  return whyTheySee(pairs, step, names);
}
