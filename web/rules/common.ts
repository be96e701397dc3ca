// What several rules share: their faults, their text, and the ways in which digits break them.

import { areCells, isBoolean, shapedExactly } from "../common/forms";
import { CELLS, DIGITS, shareSide } from "../common/grid";
import * as faults from "../generated/words/rule-faults";
import { capitalized, cellName, cellValue, type Message, type Value } from "../words";
import type { DigitAt, Gesture, Keyword, Rule, RuleFault, RuleField, RuleWords } from "./rule";

export const ruleFault = (code: RuleFault["code"], words: Message, cells: readonly number[] = []): RuleFault => ({
  code,
  words,
  cells,
});

export const firstRepeat = (cells: readonly number[]): number | undefined =>
  cells.find((cell, index) => cells.indexOf(cell) < index);

export const cellTwice = (clue: Message, cell: number | undefined): RuleFault | false =>
  cell !== undefined && ruleFault("cell-twice", faults.cellTwice({ clue, cell: cellValue(cell) }), [cell]);

export const firstCell = (cells: readonly number[]): Value => cellValue(cells[0] ?? 0);
export const lastCell = (cells: readonly number[]): Value => cellValue(cells[cells.length - 1] ?? 0);

export const clauseOf = (...parts: (string | number | readonly number[])[]): string =>
  parts.map((part) => (typeof part === "object" ? part.map((cell) => cellName(cell)).join(" ") : part)).join(" ");

/** A keyword that takes cells, and perhaps a number before them. `make` gives undefined if that is wrong or missing. */
export const cellsKeyword = <Clue>(
  example: string,
  make: (cells: number[], number: number | undefined) => Clue | undefined,
): Keyword<Clue> => ({
  example,
  read(words, cellsIn) {
    const number = /^\d+$/.test(words[0] ?? "") ? Number(words[0]) : undefined;
    const cells = cellsIn(words.slice(number === undefined ? 0 : 1));
    const clue = cells.length ? make(cells, number) : undefined;
    return clue === undefined ? undefined : [clue];
  },
});

export const bareKeyword = <Clue>(example: string, make: (cells: number[]) => Clue): Keyword<Clue> =>
  cellsKeyword(example, (cells, number) => (number === undefined ? make(cells) : undefined));

type Summed = { cells: number[]; sum: number };

export const sumKeyword = (example: string): Keyword<Summed> =>
  cellsKeyword(example, (cells, sum) => (sum === undefined ? undefined : { cells, sum }));

/** A rule that is on or off. */
export const flagRule = (field: RuleField, keyword: string, words?: RuleWords): Rule<boolean> => ({
  field,
  single: true,
  words,
  form: "boolean",
  isClue: isBoolean,
  cells: () => [],
  keywords: { [keyword]: { example: "", read: (parts) => (parts.length ? undefined : [true]) } },
  write: () => [keyword],
  unseen: true,
  switches: words && [{ label: capitalized(words.name), clue: true }],
});

/** A rule whose clues are bare lists of cells. */
export const listRule = (
  field: RuleField,
  keyword: string,
  words: RuleWords & { tool: Message; tip?: Message },
  gesture: Gesture = "line",
): Rule<number[]> => ({
  field,
  words,
  form: "[[cell, …], …]",
  isClue: areCells,
  cells: (cells) => cells,
  keywords: { [keyword]: bareKeyword("r1c1 r1c2 r1c3", (cells) => cells) },
  write: (clues) => clues.map((cells) => clauseOf(keyword, cells)),
  tools: [{ name: words.tool, gesture, tip: words.tip, make: (cells) => cells }],
});

/** A rule whose clues are cells with a sum. */
export const sumRule = (
  field: RuleField,
  keyword: string,
  example: string,
  words: RuleWords & { tool: Message; entry: Message },
  gesture: Gesture,
): Rule<Summed> => ({
  field,
  words,
  form: "[{ cells: [cell, …], sum }, …]",
  isClue: shapedExactly({ cells: areCells, sum: Number.isInteger }),
  cells: ({ cells }) => cells,
  values: ({ sum }) => [sum],
  order: "any",
  keywords: { [keyword]: sumKeyword(example) },
  write: (clues) => clues.map(({ cells, sum }) => clauseOf(keyword, sum, cells)),
  tools: [{ name: words.tool, gesture, entry: { label: words.entry }, make: (cells, sum) => ({ cells, sum: +sum }) }],
});

export type CellPair = readonly [number, number];

export const stepsAlong = (cells: readonly number[]): CellPair[] =>
  cells.slice(1).map((cell, index) => [cells[index] as number, cell]);

export const neighboursOn = (cells: readonly number[], cell: number): Value =>
  [...new Set(stepsAlong(cells).flatMap(([a, b]) => (a === cell ? b : b === cell ? a : [])))].map(cellValue);

/** The pairs of cells that share a side, and have none of these marks on it. */
export const bareSides = (marks: readonly { cells: number[] }[] = []): CellPair[] =>
  CELLS.flatMap((cell) => [cell + 1, cell + 9].map((other): CellPair => [cell, other])).filter(
    ([a, b]) => b < 81 && shareSide(a, b) && !marks.some(({ cells }) => cells.includes(a) && cells.includes(b)),
  );

/** A mark must lie on the side between its two cells. */
export const offSide = (clue: Message, [a = 0, b = 0]: readonly number[]): RuleFault | false =>
  !shareSide(a, b) && ruleFault("misplaced", faults.apart({ clue, first: cellValue(a), second: cellValue(b) }), [a, b]);

export const otherOf = ([a = 0, b = 0]: readonly number[], cell: number): Value => cellValue(a === cell ? b : a);

/** The cells of the pairs that can't hold digits that `allows` accepts. One digit with no partner is enough. */
export function unfitPairs(
  pairs: readonly (readonly number[])[],
  digitAt: DigitAt,
  allows: (x: number, y: number) => boolean,
): number[] {
  const choices = (cell: number) => (digitAt(cell) ? [digitAt(cell)] : DIGITS);
  return pairs.filter(([a = 0, b = 0]) => !choices(a).some((x) => choices(b).some((y) => allows(x, y)))).flat();
}

/** The least and the most that these cells can add up to. */
export function sumRange(cells: readonly number[], digitAt: DigitAt, low = 1, high = 9): [number, number] {
  const total = (open: number) => cells.reduce((sum, cell) => sum + (digitAt(cell) || open), 0);
  return [total(low), total(high)];
}

export const misses = (sum: number, [least, most]: [number, number]): boolean => sum < least || sum > most;

/** A cell that these rises, from one cell to the next, push past 9. */
export function pushedPastNine(rises: readonly CellPair[]): number | undefined {
  let reached = rises.map(([, to]) => to);
  for (let digit = 2; digit <= 9; digit++)
    reached = rises.filter(([from]) => reached.includes(from)).map(([, to]) => to);
  return reached[0];
}
