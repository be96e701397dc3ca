// Where things are in a board's picture, in its own units. The grid's top left corner is the origin.
import { columnOf, rowOf } from "../common/grid";

export const CELL = 60;
export const GRID = 9 * CELL;
/** The distance between neighbouring candidates. A candidate's badge just fills its place. */
export const PITCH = 18;

export type PlanePoint = { x: number; y: number };
export type Box = PlanePoint & { width: number; height: number };

export const cornerOf = (cell: number): PlanePoint => ({ x: columnOf(cell) * CELL, y: rowOf(cell) * CELL });

/** The centre of a candidate's place. That of 5 is also the cell's centre. */
export function placeOf(cell: number, digit = 5): PlanePoint {
  const { x, y } = cornerOf(cell);
  return {
    x: x + CELL / 2 + (((digit - 1) % 3) - 1) * PITCH,
    y: y + CELL / 2 + (Math.floor((digit - 1) / 3) - 1) * PITCH,
  };
}

export function cellBox(cell: number, inset = 0): Box {
  const { x, y } = cornerOf(cell);
  return { x: x + inset, y: y + inset, width: CELL - 2 * inset, height: CELL - 2 * inset };
}

/** The cell under a point, or null outside the grid. */
export const cellAt = ({ x, y }: PlanePoint): number | null =>
  x >= 0 && y >= 0 && x < GRID && y < GRID ? Math.floor(y / CELL) * 9 + Math.floor(x / CELL) : null;

export const distance = (a: PlanePoint, b: PlanePoint): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

/** A path around any set of cells, `inset` from their edges. It can be filled as well as stroked. */
export function outlineOf(cells: readonly number[], inset = 0): string {
  const centres = cells.map((cell) => placeOf(cell));
  const has = (x: number, y: number) => centres.some((centre) => centre.x === x && centre.y === y);
  const reach = CELL / 2 - inset;
  const walked = new Set<string>();
  let path = "";
  // Walks from cell to cell with the edge on its left, which is at (dy, -dx), and notes each corner.
  function walk(x: number, y: number, dx: number, dy: number) {
    const corners: string[] = [];
    const corner = (ahead: number) => corners.push(`${x + dx * ahead + dy * reach} ${y + dy * ahead - dx * reach}`);
    while (!has(x + dy * CELL, y - dx * CELL) && !walked.has(`${[x, y, dx, dy]}`)) {
      walked.add(`${[x, y, dx, dy]}`);
      if (!has(x + dx * CELL, y + dy * CELL)) {
        corner(reach);
        [dx, dy] = [-dy, dx];
      } else if (has(x + (dx + dy) * CELL, y + (dy - dx) * CELL)) {
        corner(CELL - reach);
        [x, y, dx, dy] = [x + (dx + dy) * CELL, y + (dy - dx) * CELL, dy, -dx];
      } else [x, y] = [x + dx * CELL, y + dy * CELL];
    }
    if (corners.length) path += `M${corners.join(" ")}z`;
  }
  // Every loop, a hole's too, runs along the top of some cell.
  for (const { x, y } of centres) walk(x, y, 1, 0);
  return path;
}
