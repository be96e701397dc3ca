// Finds 81 rectangles that stand in nine rows of nine, among any others and in any order.
import { CELLS, columnOf, rowOf } from "../../common/grid";
import { middleX, middleY, type Rect } from "./rects";

/** 9×9 fits nine times into a lattice with a line of labels on each side. One that is larger is another game's. */
const MOST_FITS = 9;
/** How much two cells of one board may differ in size, as thick borders make them. */
const SIZE_RATIO = 1.35;
/** From one cell's middle to the next, in cells. The far end allows for gaps between boxes. */
const [NEAREST, FARTHEST] = [0.75, 1.7];
/** How far a cell may stand out of line, in cells. */
const ASKEW = 0.25;

const isAlike = (a: number, b: number): boolean => a < b * SIZE_RATIO && b < a * SIZE_RATIO;

/** A distance in cells as one step back, none or one on, if it is any of these. */
function stepOf(distance: number): number | undefined {
  const length = Math.abs(distance);
  return length <= ASKEW ? 0 : length >= NEAREST && length <= FARTHEST ? Math.sign(distance) : undefined;
}

type Tile<Item> = { item: Item; x: number; y: number; width: number; height: number; isTaken?: boolean };

/** Tiles by row, then by column, counted from any one of them. */
type Patch<Item> = Map<number, Map<number, Item>>;

/** Drops what can't be in a row of nine, such as a calendar's days, which is most of a page. */
function inLongRows<Item>(tiles: Tile<Item>[]): Tile<Item>[] {
  const rows: Tile<Item>[][] = [];
  let last: Tile<Item> | undefined;
  for (const tile of [...tiles].sort((a, b) => a.y - b.y)) {
    if (!last || tile.y - last.y > ASKEW * tile.height) rows.push([]);
    rows[rows.length - 1]?.push(tile);
    last = tile;
  }
  return rows.filter((row) => row.length >= 9).flat();
}

/** Finds the tiles near a point without looking at all the others. */
function indexOf<Item>(tiles: Tile<Item>[]) {
  const side = (2 * tiles.reduce((sum, { width }) => sum + width, 0)) / tiles.length;
  const keyOf = (column: number, row: number) => row * 4096 + column;
  const squares = new Map<number, Tile<Item>[]>();
  for (const tile of tiles) {
    const key = keyOf(Math.floor(tile.x / side), Math.floor(tile.y / side));
    if (!squares.get(key)?.push(tile)) squares.set(key, [tile]);
  }
  return ({ x, y, width, height }: Tile<Item>, visit: (other: Tile<Item>) => void) => {
    for (let row = Math.floor((y - FARTHEST * height) / side); row * side <= y + FARTHEST * height; row++)
      for (let column = Math.floor((x - FARTHEST * width) / side); column * side <= x + FARTHEST * width; column++)
        squares.get(keyOf(column, row))?.forEach(visit);
  };
}

/** Spreads from one tile to its like neighbours. Of tiles that lie on each other, one stands for all. */
function patchFrom<Item>(seed: Tile<Item>, near: ReturnType<typeof indexOf<Item>>): Patch<Item> {
  const patch: Patch<Item> = new Map();
  const queue = [{ tile: seed, row: 0, column: 0 }];
  seed.isTaken = true;
  for (const { tile, row, column } of queue) {
    const line = patch.get(row) ?? new Map<number, Item>();
    if (line.has(column)) continue;
    patch.set(row, line.set(column, tile.item));
    near(tile, (other) => {
      if (other.isTaken || !isAlike(tile.width, other.width) || !isAlike(tile.height, other.height)) return;
      const across = stepOf((other.x - tile.x) / tile.width);
      const down = stepOf((other.y - tile.y) / tile.height);
      if (across === undefined || down === undefined || (across && down)) return;
      other.isTaken = true;
      queue.push({ tile: other, row: row + down, column: column + across });
    });
  }
  return patch;
}

/** Every whole 9×9 part of a patch, row by row. */
function squaresOf<Item>(patch: Patch<Item>): Item[][] {
  const squares: Item[][] = [];
  for (const [top, line] of patch.size < 9 ? [] : patch) {
    for (const left of line.keys()) {
      if (!line.has(left + 8) || !patch.get(top + 8)?.has(left + 8)) continue;
      const items = CELLS.flatMap((cell) => patch.get(top + rowOf(cell))?.get(left + columnOf(cell)) ?? []);
      if (items.length === 81) squares.push(items);
      if (squares.length > MOST_FITS) return squares;
    }
  }
  return squares;
}

/**
 * Each lattice comes as the ways in which 9×9 fits into it: one as a rule, and more where labels or a keypad
 * stand right beside it.
 */
export function latticesAmong<Item extends { rect: Rect }>(items: readonly Item[]): Item[][][] {
  const all = items.map(
    (item): Tile<Item> => ({
      item,
      x: middleX(item.rect),
      y: middleY(item.rect),
      width: item.rect.width,
      height: item.rect.height,
    }),
  );
  const tiles = inLongRows(all);
  const near = indexOf(tiles);
  return tiles.flatMap((tile) => {
    const patch = tile.isTaken ? undefined : patchFrom(tile, near);
    const squares = patch ? squaresOf(patch) : [];
    return squares.length && squares.length <= MOST_FITS ? [squares] : [];
  });
}
