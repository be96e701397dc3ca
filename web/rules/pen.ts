// Clues as plain data to be drawn, and the strokes that several rules draw alike.
import { headingOf } from "../common/grid";
import { type Box, CELL, distance, type PlanePoint, placeOf } from "./plane";

/** A colour is a name in the board's palette, or a CSS colour. */
export type CluePart =
  | { path: string; stroke?: string; width?: number; dashes?: string; fill?: string; fillOpacity?: number }
  | { text: string; at: PlanePoint; size: number; fill: string; angle?: number };

/** How far a cell's candidates keep from each of its sides. */
export type Clearance = { cell: number; top?: number; right?: number; bottom?: number; left?: number };

export type ClueLayer = {
  /** Under the grid's lines, over a step's frames, or over all other clues. */
  depth: "tint" | "line" | "mark";
  /** Of the parts together, so that they don't darken where they overlap. */
  opacity?: number;
  parts: CluePart[];
  clearances?: Clearance[];
  /** The cells whose digits it runs behind. They get an edge of paper, so that they don't seem struck out. */
  crosses?: readonly number[];
  /** What labels must not cover. The picture grows to hold those that lie outside the grid. */
  boxes?: Box[];
};

const short = (length: number): number => +length.toFixed(1);

export const pathThrough = (points: readonly PlanePoint[]): string =>
  `M${points.map(({ x, y }) => `${short(x)} ${short(y)}`).join(" ")}`;

export const centresOf = (cells: readonly number[]): PlanePoint[] => cells.map((cell) => placeOf(cell));

export const lineThrough = (cells: readonly number[], stroke: string, width: number, dashes?: string): CluePart => ({
  path: pathThrough(centresOf(cells)),
  stroke,
  width,
  dashes,
});

export const boxAround = ({ x, y }: PlanePoint, width: number, height = width): Box => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/** A circle, or with `to` a pill whose round ends have these centres. */
export function roundPath(from: PlanePoint, radius: number, to = from): string {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const beside = ({ x, y }: PlanePoint, side: number) =>
    `${short(x + side * radius * Math.sin(angle))} ${short(y - side * radius * Math.cos(angle))}`;
  const turn = `A${radius} ${radius} 0 0 1 `;
  return `M${beside(from, 1)} ${beside(to, 1)}${turn}${beside(to, -1)}L${beside(from, -1)}${turn}${beside(from, 1)}z`;
}

export function towards(from: PlanePoint, to: PlanePoint, length: number): PlanePoint {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Two barbs that meet at `tip`, on a stroke that comes from `from`. */
export function barbsAt(tip: PlanePoint, from: PlanePoint, length: number, spread = 0.7): string {
  const angle = Math.atan2(from.y - tip.y, from.x - tip.x);
  const barb = (turn: number) => ({
    x: tip.x + length * Math.cos(angle + turn),
    y: tip.y + length * Math.sin(angle + turn),
  });
  return pathThrough([barb(spread), tip, barb(-spread)]);
}

/** The side between two cells, or the corner between four. */
export function middleOf(cells: readonly number[]): PlanePoint {
  const mean = (axis: "x" | "y") => centresOf(cells).reduce((sum, point) => sum + point[axis], 0) / cells.length;
  return { x: mean("x"), y: mean("y") };
}

export const allRound = (cell: number, by: number): Clearance => ({ cell, top: by, right: by, bottom: by, left: by });

/** A mark on the side or corner where these cells meet, from which their candidates draw back. */
export function markAmong(cells: readonly number[], radius: number, by: number, parts: CluePart[]): ClueLayer {
  const middle = middleOf(cells);
  const clearances = cells.map((cell) => {
    const { x, y } = placeOf(cell);
    const [top, right, bottom, left] = [middle.y < y, middle.x > x, middle.y > y, middle.x < x].map((on) => +on * by);
    return { cell, top, right, bottom, left };
  });
  return { depth: "mark", parts, clearances, boxes: [boxAround(middle, 2 * radius)] };
}

/** A ring that nearly fills its cell, as an arrow's bulb does, and the room that candidates leave for it. */
export const RING = { radius: 26.5, clearance: 5 };

/** Where a clue stands that looks along these cells from outside, so far from the middle of the first. */
export function spotBefore(cells: readonly number[], length: number, [down, across] = headingOf(cells)): PlanePoint {
  const { x, y } = placeOf(cells[0] ?? 0);
  return { x: x - across * length * CELL, y: y - down * length * CELL };
}

/** Nine hues, each far from the one before. They are thin enough to suit any paper. */
export const hueOf = (index: number): string => `hsl(${(50 + index * 160) % 360},65%,50%)`;
