// A wing as the forums read it: as almost locked sets, and as a line of Eureka notation.

import { ascending } from "../../common/grid";
import type { Step } from "../../engine/step";
import * as words from "../../generated/words/explain-wings";
import { houseWith, type StepWords } from "../common";
import { compactCells, withResults } from "../eureka";
import type { Names } from "../names";

/** Cells in two parts, of which the head is almost locked. `shared` is the digits that both hold, but for the ends. */
type Cut = { head: number[]; tail: number[]; shared: number[] };

const isInOneHouse = (cells: readonly number[], names: Names): boolean => houseWith(cells, names) !== undefined;

/** The cuts whose head holds `from` and whose tail holds `to`, the plainest first. */
function cutsOf(cells: readonly number[], from: number, to: number, names: Names): Cut[] {
  const cuts: Cut[] = [];
  for (let chosen = 1; chosen < 2 ** cells.length - 1; chosen++) {
    const head = cells.filter((_, index) => (chosen >> index) & 1);
    const inHead = names.held(head);
    if (inHead.length !== head.length + 1 || !inHead.includes(from)) continue;
    const tail = cells.filter((cell) => !head.includes(cell));
    const inTail = names.held(tail);
    const shared = inHead.filter((digit) => digit !== from && digit !== to && inTail.includes(digit));
    if (inTail.includes(to) && shared.length) cuts.push({ head, tail, shared });
  }
  const bends = ({ head, tail }: Cut) => [head, tail].filter((part) => !isInOneHouse(part, names)).length;
  return cuts.sort((a, b) => a.shared.length - b.shared.length || bends(a) - bends(b));
}

/** "(8=15)r3c7,r2c9": without the first digit, the cells need the others. */
export const strongLink = (from: string, to: string, cells: readonly number[], names: Names): string =>
  `(${from}=${to})${compactCells(cells, names)}`;

/** A set that is bent, or is all two-candidate cells, is cut further if one digit joins its parts. */
function chainThrough(cells: number[], from: number, to: number, names: Names): string {
  const isWhole = isInOneHouse(cells, names) && cells.some((cell) => names.held([cell]).length > 2);
  const cut =
    !isWhole && cutsOf(cells, from, to, names).find(({ tail }) => names.held(tail).length === tail.length + 1);
  return cut ? chainAcross(cut, from, to, names) : strongLink(names.digit(from), names.digit(to), cells, names);
}

/** Where several digits join the parts, the head takes them all, and the tail is left with none: `(8=15)… - (1|5=8)…`. */
function chainAcross({ head, tail, shared }: Cut, from: number, to: number, names: Names): string {
  const [link = 0, another] = shared;
  if (!another) return `${chainThrough(head, from, link, names)} - ${chainThrough(tail, link, to, names)}`;
  const links = shared.map(names.digit);
  return `${strongLink(names.digit(from), links.join(""), head, names)} - ${strongLink(links.join("|"), names.digit(to), tail, names)}`;
}

/** A chain from some of a wing's Zs to just these others, if there is one. */
export function chainToZs(wing: number[], zs: readonly number[], z: number, names: Names): string | undefined {
  const cut = cutsOf(wing, z, z, names).find(({ tail }) => `${names.placesOf(z, tail)}` === `${zs}`);
  return cut && chainAcross(cut, z, z, names);
}

export function readingOfBentSet(step: Step, names: Names): Pick<StepWords, "eureka" | "sets"> {
  const cells = ascending(step.cells);
  const removed = ascending(step.eliminations.map(({ digit }) => digit));
  // A ring may be opened at any digit. It is a loop if just one other joins the two parts.
  const [best] = [...removed, ...(step.ring ? step.digits : [])]
    .flatMap((z) =>
      cutsOf(cells, z, z, names)
        .slice(0, 1)
        .map((cut) => ({ z, cut })),
    )
    .filter(({ z, cut }) => cut.shared.length === 1 || removed.includes(z))
    .sort((a, b) => a.cut.shared.length - b.cut.shared.length);
  if (!best) return {};
  const { z, cut } = best;
  const isPair = cut.shared.length === 1;
  const ring = step.ring && isPair;
  const eliminations = step.eliminations.filter(({ digit }) => ring || digit === z);
  const eureka = withResults(chainAcross(cut, z, z, names), { ring, eliminations, placements: [] }, names);
  if (!isPair || !isInOneHouse(cut.head, names) || !isInOneHouse(cut.tail, names)) return { eureka };
  const [first = "", second = ""] = [cut.head, cut.tail].map((set) =>
    words.setWithDigits({ cells: names.cells(set), digits: names.digits(names.held(set)) }),
  );
  const parts = { first, second, link: names.digits(cut.shared), digit: names.digit(z) };
  return { eureka, sets: (ring ? words.asLockedSetsRing : words.asLockedSets)(parts) };
}
