// Finds the lines that make up one grid, among titles, dividers, blank lines and further grids.
import { type Line, type Lines, perLine } from "../text/lines";
import type { Dialect } from "./dialects";
import { isDivider, type Shape, shapeOf } from "./shape";

export type GridRow = Shape & {
  /** Counted from the grid's first line, which is 0. */
  offset: number;
  /** How strongly the lines above set it apart. */
  gap: number;
};

/** Room for three grids, so that the end of the first can be told, or for a 25×25 board. */
const MOST_ROWS = 28;
const MOST_LINES = 120;
/** Lines of prose inside a grid, such as a page break. */
const MOST_PROSE = 2;
/** From this many rows on, there is a second grid. A few rows too many are one faulty grid, unless a gap sets them off. */
const TWO_GRIDS = 14;
/** The next size up from 9×9 that can't be a 9×9 with labels. */
const LARGE_BOARD = 12;
/** A row that has lost one cell is still a row. */
const FEWEST_CELLS = 8;
/** They add up. A blank line parts rows more than two dividers do, as where two frames touch. */
const GAP = { hollow: 1, divider: 2, blank: 5 };

/** How strongly a line that is no row sets rows apart. Prose has 0. */
const gapAt = perLine((text) => (text.trim() ? (isDivider(text) ? GAP.divider : 0) : GAP.blank));

export const firmRows = (rows: readonly GridRow[]): GridRow[] => rows.filter(({ hollow }) => !hollow);

/** The commonest number of cells in the first rows. */
export function usualWidth(rows: readonly GridRow[]): number {
  const widths = firmRows(rows).map(({ cells }) => cells.length);
  const first = widths.slice(0, 9);
  const votes = first.map((width) => first.filter((other) => other === width).length + (width === 9 ? 0.5 : 0));
  return first[votes.indexOf(Math.max(...votes))] ?? 0;
}

/** The size of a square board that isn't 9×9, or else 0. */
export function otherSize(rows: readonly GridRow[]): number {
  const size = rows.length;
  const square = [4, 6, 8, 10, 12, 16, 25].includes(size) && rows.every(({ cells }) => cells.length === size);
  return square ? size : 0;
}

/** Leaves out dates, ids and chain notation that stand against a grid and look a little like its rows. */
function withoutCaptions(run: GridRow[]): GridRow[] {
  const width = usualWidth(run);
  const fits = (row?: GridRow): boolean => !!row?.valid && (row.hollow || row.cells.length === width);
  const start = run.findIndex(fits);
  const misfit = run.findIndex((row, index) => index > start && !fits(row));
  const fitting = run.slice(start, misfit < 0 ? undefined : misfit);
  if (start >= 0 && fitting.length >= 9) return fitting;
  const rows = [...run];
  while (rows.length > 9 && !fits(rows[0])) rows.shift();
  while (rows.length > 9 && !fits(rows[rows.length - 1])) rows.pop();
  return rows;
}

/** Whether a row of dashes, stars or empty fields could be one of the grid's: the other rows have that blank too. */
export const mayBeEmptyRow = ({ cells }: GridRow, rows: readonly GridRow[]): boolean =>
  rows.some((row) => !row.hollow && row.cells.includes(cells[0] ?? ""));

/** Where several grids follow each other, the first ends at the widest gap, so a lost row can't shift the next. */
function firstGrid(run: GridRow[]): GridRow[] {
  const firm = firmRows(run);
  const gapAfter = (count: number): number => firm[count]?.gap ?? 0;
  const cuts = firm.map((_, count) => count).slice(2, 18);
  const clearCut = cuts.every((count) => count === 9 || gapAfter(count) < gapAfter(9));
  if (firm.length <= 9 || (firm.length < TWO_GRIDS && !clearCut)) return run;
  // With nothing between the grids, each is nine rows, also of blanks such as `_` that are seldom drawn as dividers.
  const isRow = (row: GridRow): boolean =>
    !row.hollow || (/^[_x]/i.test(row.cells[0] ?? "") && mayBeEmptyRow(row, firm));
  const inNines = run.length >= 18 && (run.length % 9 === 0 || !gapAfter(9));
  if (inNines && run.every((row) => row.gap <= GAP.hollow && isRow(row))) return run.slice(0, 9);
  const [cut = 9] = cuts.sort((a, b) => gapAfter(b) - gapAfter(a) || Math.abs(a - 9) - Math.abs(b - 9));
  let end = run.indexOf(firm[cut - 1] as GridRow) + 1;
  while (run[end]?.hollow && !run[end]?.gap) end++;
  return run.slice(0, end);
}

/** A remark may interrupt a grid, if the rows around it make just nine. */
function untilProse(run: GridRow[], proseAt: number): GridRow[] {
  const firm = firmRows(run);
  const whole = firm.length === 9 && firm.every(({ valid, cells }) => valid && cells.length === firm[0]?.cells.length);
  return proseAt && !whole ? run.slice(0, proseAt) : run;
}

/** A function that gives the rows of the grid that starts at the next line, as this dialect reads them. */
export function rowFinder(dialect: Dialect): (lines: Lines) => GridRow[] {
  const shapeAt = perLine((text) => shapeOf(text, dialect));
  /** Lines of a long run that is too narrow for a board. Looking ahead from each of them would only cost time. */
  const barren = new WeakSet<Line>();

  function collectRun(lines: Lines): GridRow[] {
    const run: GridRow[] = [];
    let [gap, prose, proseAt] = [0, 0, 0];
    for (let offset = 0; offset < MOST_LINES && run.length < MOST_ROWS; offset++) {
      const line = lines.at(offset);
      const shape = line && !barren.has(line) && shapeAt(line);
      const above = run[run.length - 1];
      if (shape) {
        const { cells, valid, hollow } = shape;
        if (above?.hollow && !hollow) gap = gap + above.gap || GAP.hollow;
        run.push({ cells, valid, hollow, offset, gap });
        gap = 0;
      } else if (!above || !line) break;
      else if (gapAt(line)) gap += gapAt(line);
      else if (run.length < 9 && above.cells.length >= 9 && !above.hollow && ++prose <= MOST_PROSE)
        proseAt ||= run.length;
      else break;
      if (offset === 8 && run.every(({ hollow }) => hollow)) return [];
    }
    return untilProse(run, proseAt);
  }

  return (lines) => {
    const run = collectRun(lines);
    const narrow = run.length > LARGE_BOARD && run.every(({ cells }) => cells.length < FEWEST_CELLS);
    if (narrow) for (const { offset } of run.slice(0, -3)) barren.add(lines.at(offset) as Line);
    if (narrow || run.length < 3) return [];
    return run.length >= LARGE_BOARD && otherSize(run) ? run : firstGrid(withoutCaptions(run));
  };
}
