// What the sites' tables of rules have in common. Each part of a source gives a few `Rules`, which are then joined.

import { CELLS, columnOf, DIGITS, rowOf, shareSide } from "../../common/grid";
import { joinRules } from "../../formats/draft";
import { type Fields, fieldsOf, itemsOf, wholeNumber } from "../../formats/json-values";
import type { ClueShape, Rules, Spot } from "../../rules/types";

/** Rows and columns count from 0, and may lie outside the grid. */
export type RowColumn = [row: number, column: number];

/** A place off the board gives -1, which no rule may hold. */
export const cellOn = ([row, column]: RowColumn): number =>
  [row, column].every((index) => wholeNumber(index, 8) === index) ? row * 9 + column : -1;

export const rowColumnOf = (cell: number): RowColumn => [rowOf(cell), columnOf(cell)];

export const centreOf = ([row, column]: RowColumn): Spot => [column + 0.5, row + 0.5];

/** The cells that a clue outside the grid looks along. */
export const cellsAhead = ([row, column]: RowColumn, down: number, across: number): number[] =>
  DIGITS.map((step) => cellOn([row + step * down, column + step * across])).filter((cell) => cell >= 0);

const inwards = (index: number): number => (index < 0 ? 1 : index > 8 ? -1 : 0);

export const lineAhead = (place: RowColumn): number[] => cellsAhead(place, inwards(place[0]), inwards(place[1]));

/** Of the two ways along a diagonal, the one that enters the grid. A rising diagonal is `/`. */
export function diagonalAhead(place: RowColumn, isRising: boolean): number[] {
  const down = isRising ? -1 : 1;
  const rightwards = cellsAhead(place, down, 1);
  return rightwards.length ? rightwards : cellsAhead(place, -down, -1);
}

export const aroundCorner = (topLeft: number): number[] => [0, 1, 9, 10].map((offset) => topLeft + offset);

/** A number that a clue shows. Blank is none, and any other text is NaN, which no rule may hold. */
export const clueNumber = (value: unknown): number | undefined =>
  String(value ?? "").trim() === "" ? undefined : (wholeNumber(value, 999) ?? Number.NaN);

/** A clue such as "<10" is explained in words, so only the cage's shape is read. */
export function cage(cells: number[], value: unknown): Rules {
  const sum = clueNumber(value);
  if (Number.isNaN(sum)) return { unread: ["cages"], shapes: [{ kind: "cage", cells, text: String(value) }] };
  return { cages: [{ cells, ...(sum && { sum }) }] };
}

/** A pill reads rightwards or downwards, however it was drawn. A shaft may start on it. */
export const arrow = (bulb: number[], shaft: number[]): Rules => ({
  arrows: [{ bulb: [...bulb].sort((a, b) => a - b), line: shaft.slice(Number(bulb.includes(shaft[0] ?? -1))) }],
});

/** The rules of each object in a list, together. */
export const each =
  (read: (clue: Fields) => Rules | Rules[]) =>
  (list: unknown): Rules =>
    joinRules(itemsOf(list).flatMap((clue) => read(fieldsOf(clue))));

/** A clue outside the grid that is blank says nothing. */
export function outside(field: "littleKillers" | "sandwiches", cells: number[], value: unknown): Rules {
  const sum = clueNumber(value);
  return sum === undefined ? {} : { [field]: [{ cells, sum }] };
}

export const renban = (cells: number[]): Rules => ({ renbans: [[...new Set(cells)]] });

export const whisper = (cells: number[], value: unknown): Rules => ({
  whispers: [{ cells, difference: clueNumber(value) ?? 5 }],
});

/** A dot with a number of its own is another rule. */
export function dot(cells: number[], kind: "white" | "black", value?: unknown): Rules {
  const usual = kind === "white" ? 1 : 2;
  return (clueNumber(value) ?? usual) === usual ? { dots: [{ cells, kind }] } : unreadMark("dots", cells, value);
}

export const pairSum = (cells: number[], sum: unknown): Rules =>
  sum === 5 || sum === 10 ? { xv: [{ cells, sum }] } : unreadMark("xv", cells, sum);

/** Each of these cells is above, or below, all its other neighbours. */
export function extremes(cells: number[], areHighest: boolean): Rules {
  const others = CELLS.filter((cell) => !cells.includes(cell));
  const greater = [...new Set(cells)].flatMap((cell) =>
    others
      .filter((other) => shareSide(cell, other))
      .map((other): [number, number] => (areHighest ? [cell, other] : [other, cell])),
  );
  return cells.includes(-1) ? { unread: ["maximum"] } : { greater };
}

/** "No other neighbours are consecutive" and "no others are doubles". Beside dots, one alone is no rule that we have. */
export function negativeDots(white: boolean, black: boolean, hasDots: boolean): Rules {
  if (white && black) return { allDots: true };
  return white && !hasDots ? { nonConsecutive: true } : white || black ? { unread: ["negative"] } : {};
}

export function colourOf(value: unknown): string | undefined {
  const hex = /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.exec(String(value))?.[1];
  return hex && `#${hex}`;
}

/** Shapes are data that is stored, so they hold no field that is unset. */
export const shape = (fields: ClueShape): ClueShape =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as ClueShape;

export const sizeOf = (value: unknown): number | undefined =>
  typeof value === "number" ? Math.round(value * 1000) / 1000 : undefined;

export function midpointOf(places: RowColumn[]): Spot {
  const mean = (axis: 0 | 1): number => places.reduce((sum, place) => sum + place[axis], 0) / places.length;
  return centreOf([mean(0), mean(1)]);
}

export const lineShape = (places: RowColumn[], color?: string, thickness = 0.2): ClueShape =>
  shape({ kind: "line", points: places.map(centreOf), color, thickness });

function unreadMark(id: string, cells: number[], value: unknown): Rules {
  const at = midpointOf(cells.map(rowColumnOf));
  const circle: ClueShape = { kind: "circle", at, width: 0.36, color: "#000", fill: "#fff" };
  return { unread: [id], shapes: [circle, { kind: "text", at, text: String(value ?? ""), size: 0.26 }] };
}

/** Groups of cells that all differ, as programs list them that have no names for their rules. */
export function housesAsRules(houses: number[][], hasBoxes: boolean): Rules {
  const isAlong = (cells: number[], lineOf: (cell: number) => number): boolean =>
    cells.length === 9 && new Set(cells.map(lineOf)).size === 1;
  const ways = {
    down: (cell: number) => rowOf(cell) - columnOf(cell),
    up: (cell: number) => rowOf(cell) + columnOf(cell),
  };
  const diagonals = (["down", "up"] as const).filter((way) => houses.some((cells) => isAlong(cells, ways[way])));
  const others = houses.filter(
    (cells) => ![rowOf, columnOf, ways.down, ways.up].some((lineOf) => isAlong(cells, lineOf)),
  );
  if (hasBoxes) return { diagonals, extraRegions: others };
  const tiles = others.length >= 9 && new Set(others.slice(0, 9).flat()).size === 81;
  return { diagonals, regions: tiles ? others.slice(0, 9) : [], extraRegions: others.slice(tiles ? 9 : 0) };
}
