// Which cells a tap or a stroke means, for each kind of tool.

import { columnOf, headingOf, rayFrom, rowOf, shareSide } from "../../common/grid";
import { stepsAlong } from "../../rules/common";
import { CELL, cellAt, type PlanePoint, placeOf } from "../../rules/plane";
import type { Gesture } from "../../rules/rule";

/** A tap further than this from the middle of its cell is on a side. */
const NEAR_SIDE = 0.24 * CELL;

/** The cells that one press went through, and for a pointer's tap, where it was. */
export type Press = { cells: readonly number[]; at?: PlanePoint };

export const isOneTap = (gesture: Gesture): boolean => gesture === "cell" || gesture === "side";

export const cellsTouch = (a: number, b: number): boolean =>
  Math.max(Math.abs(rowOf(a) - rowOf(b)), Math.abs(columnOf(a) - columnOf(b))) === 1;

function acrossSide(cell: number, { x, y }: PlanePoint): number | null {
  const centre = placeOf(cell);
  const [across, down] = [x - centre.x, y - centre.y];
  if (Math.max(Math.abs(across), Math.abs(down)) < NEAR_SIDE) return null;
  return Math.abs(across) > Math.abs(down)
    ? cellAt({ x: centre.x + Math.sign(across) * CELL, y })
    : cellAt({ x, y: centre.y + Math.sign(down) * CELL });
}

/** The four cells round the nearest corner that has four. A key means the corner below and to the right. */
function roundCorner({ cells, at }: Press): number[] {
  const middle = (of: (cell: number) => number) => (Math.min(...cells.map(of)) + Math.max(...cells.map(of))) / 2 + 0.5;
  const before = (line: number) => Math.max(0, Math.min(Math.round(line) - 1, 7));
  const first = 9 * before(at ? at.y / CELL : middle(rowOf)) + before(at ? at.x / CELL : middle(columnOf));
  return [first, first + 1, first + 9, first + 10];
}

/** The whole row, column or diagonal that runs from one cell through the next. */
function lineFrom(cells: readonly number[], isSlanted: boolean): number[] | undefined {
  const [first = 0, second = first] = cells;
  const [down, across] = headingOf(cells);
  const ahead = rayFrom(first, down, across);
  if (first === second || Boolean(down * across) !== isSlanted || !ahead.includes(second)) return undefined;
  return [...rayFrom(first, -down, -across).slice(1).reverse(), ...ahead];
}

/** A tap on an edge cell means the line that leads inwards from it. */
function inwardsFrom(cell: number): number[] | undefined {
  const inwards = (line: number) => Number(line === 0) - Number(line === 8);
  const [down, across] = [inwards(rowOf(cell)), inwards(columnOf(cell))];
  return Boolean(down) !== Boolean(across) ? rayFrom(cell, down, across) : undefined;
}

/** What is selected after a press, and the cells of each clue that it has finished. */
export function afterPress(
  gesture: Gesture,
  selected: readonly number[],
  press: Press,
): { selected: readonly number[]; finished?: (readonly number[])[] } {
  const { cells, at } = press;
  const [cell = 0] = cells;
  const [isTap, last] = [cells.length === 1, selected[selected.length - 1]];
  const pair = isTap && selected.length === 1 && last !== undefined ? [last, cell] : cells;
  switch (gesture) {
    case "cell":
      return { selected: [], finished: [...new Set(cells)].map((each) => [each]) };
    case "side": {
      const other = isTap && at ? acrossSide(cell, at) : null;
      const finished = stepsAlong(other === null ? pair : [cell, other]).filter(([a, b]) => shareSide(a, b));
      return finished.length ? { selected: [], finished } : { selected: isTap && last !== cell ? cells : [] };
    }
    case "corner":
      return { selected: roundCorner(press) };
    case "straight":
      return { selected: lineFrom(pair, false) ?? inwardsFrom(cell) ?? [cell] };
    case "slant":
      return { selected: lineFrom(pair, true) ?? [cell] };
    case "line":
      if (isTap) return { selected: last === cell ? selected.slice(0, -1) : [...selected, cell] };
      return { selected: [], finished: [last === cell ? [...selected, ...cells.slice(1)] : cells] };
    case "area":
      if (isTap && selected.includes(cell)) return { selected: selected.filter((other) => other !== cell) };
      return { selected: [...new Set([...selected, ...cells])] };
  }
}
