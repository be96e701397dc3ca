// Tells a board's givens from its entries. A page gives signs, and the test of a sign is that its givens have one solution.
import { CELLS } from "../../common/grid";
import type { PageBoard } from "./find";
import { lineage } from "./tree";
import type { Writing } from "./writing";

const GIVEN_NAME = /given|fixed|clue|initial|pre-?fill|preset|lock|original|read-?only|static|start/i;
const ENTRY_NAME = /user|player|entered|entry|editable|guess/i;
const FIELD = "input,textarea,select,button,[contenteditable],[aria-readonly],[aria-disabled]";
const LOCKED = ":disabled,[readonly],[contenteditable=false],[aria-readonly=true],[aria-disabled=true]";

/** The elements from a digit out to its cell. */
function wrappersOf({ element }: Writing, cell: Element | undefined): Element[] {
  const line = lineage(element);
  return line.slice(0, cell && line.includes(cell) ? line.indexOf(cell) + 1 : 2);
}

const canBeChanged = (elements: readonly Element[]): boolean =>
  elements.some((element) => element.matches(FIELD)) && !elements.some((element) => element.matches(LOCKED));

function namesOf(elements: readonly Element[]): string {
  const attributes = elements.flatMap((element) => [...element.attributes]);
  const flags = attributes.filter(({ value }) => value !== "false" && value !== "0");
  return flags
    .map(({ name, value }) => (/^(class|aria-label|data-.*)$/.test(name) ? `${name} ${value}` : ""))
    .join(" ");
}

/** Givens are bolder than entries, or else greyer. */
function plainness({ weight, ink: [red, green, blue] }: Writing): number {
  return weight * 10 - (Math.max(red, green, blue) - Math.min(red, green, blue));
}

export type GivenSigns = {
  /** The digits that the page doesn't let a player change, where it has fields that can be. This is more than a sign. */
  locked?: boolean[];
  /** The likeliest first. Each leaves some digits out. */
  likely: boolean[][];
};

export function givenSigns({ parts, contents }: PageBoard): GivenSigns {
  const digits = contents.map(({ digit }) => digit);
  const cellOf = (cell: number) => (parts.length === 81 ? parts[cell] : undefined);
  const wrappers = digits.map((digit, cell) => (digit ? wrappersOf(digit, cellOf(cell)) : []));
  const where = (test: (cell: number, digit: Writing) => boolean) =>
    digits.map((digit, cell) => digit !== undefined && test(cell, digit));

  const hasOpenField = CELLS.some((cell) => {
    const part = cellOf(cell);
    return canBeChanged(digits[cell] || !part ? (wrappers[cell] ?? []) : [part, ...part.querySelectorAll("input")]);
  });
  const locked = where((cell) => !canBeChanged(wrappers[cell] ?? []));

  const names = wrappers.map(namesOf);
  const ranked = digits.flatMap((digit) => digit ?? []).sort((a, b) => plainness(b) - plainness(a));
  const byLook = (lookOf: (digit: Writing) => string) =>
    [...new Set(ranked.map(lookOf))].map((look) => where((_, digit) => lookOf(digit) === look));
  const looks = byLook(({ weight, ink, element }) => `${weight} ${ink} ${getComputedStyle(element).fontFamily}`);
  const likely = [
    where((cell) => GIVEN_NAME.test(names[cell] ?? "")),
    where((cell) => !ENTRY_NAME.test(names[cell] ?? "")),
    // A highlight may recolour some givens, and leave their weight.
    ...byLook(({ weight }) => `${weight}`).slice(0, 1),
    ...looks,
  ];
  return {
    locked: hasOpenField && locked.includes(true) ? locked : undefined,
    likely: likely.filter((givens) => givens.includes(true) && digits.some((digit, cell) => digit && !givens[cell])),
  };
}
