// Cells, lines and candidate masks, and lists of them. Who sees whom depends on the rules: see engine/position/geometry.ts.

export const CELLS: readonly number[] = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const ALL_CANDIDATES = 511;

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
export const boxOf = (cell: number): number => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);

export const bitOf = (digit: number): number => 1 << (digit - 1);
export const digitsOf = (mask: number): number[] => DIGITS.filter((digit) => mask & bitOf(digit));
export const maskOf = (digits: Iterable<number>): number => [...digits].reduce((mask, digit) => mask | bitOf(digit), 0);

export const unique = <T>(items: readonly T[]): T[] => [...new Set(items)];

export const ascending = (numbers: readonly number[]): number[] => unique(numbers).sort((a, b) => a - b);

export const uniqueBy = <T>(items: readonly T[], keyOf: (item: T) => unknown): T[] => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

/** The cells that share a label, in the order of their first cells. A cell with no label is in none. */
export function cellsBy(labelOf: (cell: number) => unknown): number[][] {
  const labels = CELLS.map(labelOf);
  const used = [...new Set(labels)].filter((label) => label !== undefined && label !== null);
  return used.map((label) => CELLS.filter((cell) => labels[cell] === label));
}

/** Each kind of house has its own range of numbers, whichever kinds a board has. Regions take the boxes' numbers. */
export { FIRST_HOUSE } from "../generated/names";

/** Windoku's four, row by row. */
export const WINDOWS: readonly number[][] = /* @__PURE__ */ [10, 14, 46, 50].map((corner) =>
  [0, 1, 2, 9, 10, 11, 18, 19, 20].map((offset) => corner + offset),
);

export const shareSide = (a: number, b: number): boolean =>
  Math.abs(rowOf(a) - rowOf(b)) + Math.abs(columnOf(a) - columnOf(b)) === 1;

/** The cells in line from one to the grid's edge, so many rows down and columns across at each step. */
export function rayFrom(cell: number, down: number, across: number): number[] {
  return DIGITS.map((digit) => [rowOf(cell) + (digit - 1) * down, columnOf(cell) + (digit - 1) * across] as const)
    .filter((place) => place.every((at) => at >= 0 && at < 9))
    .map(([row, column]) => row * 9 + column);
}

export const headingOf = ([from = 0, to = from]: readonly number[]): [down: number, across: number] => [
  Math.sign(rowOf(to) - rowOf(from)),
  Math.sign(columnOf(to) - columnOf(from)),
];
