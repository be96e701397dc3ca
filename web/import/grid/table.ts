// Picks the nine rows and nine columns out of a table that may also hold labels, borders and spacers.

import { type ParseError, quoted, refusal, wrongSize } from "../../formats/error";
import { hasSeveralMarks, isBlankCell, isCell, isGroup } from "../../formats/own/cell";
import * as words from "../../generated/words/formats";
import { cellValue } from "../../words";
import { firmRows, type GridRow, mayBeEmptyRow, otherSize, usualWidth } from "./rows";

/** The places of the dividers in a table of 11 or 13 that has them around each band. */
const DIVIDERS: Record<number, number[]> = { 11: [3, 7], 13: [0, 4, 8, 12] };

/** Nine of the rows or columns, where an empty one may or may not be part of the board. Nothing if that is unclear. */
function chooseNine<T>(all: readonly T[], isEmpty: (item: T) => boolean): readonly T[] | undefined {
  const full = all.filter((item) => !isEmpty(item));
  const start = all.indexOf(full[0] as T);
  const end = all.indexOf(full[full.length - 1] as T) + 1;
  const undivided = all.filter((item, index) => !(isEmpty(item) && DIVIDERS[all.length]?.includes(index)));
  const paddedAfter = start === 0 && end <= 9 ? all.slice(0, 9) : [];
  const paddedBefore = end === all.length && end - start <= 9 ? all.slice(-9) : [];
  return [all, full, undivided, all.slice(start, end), paddedAfter, paddedBefore].find(({ length }) => length === 9);
}

export const isNumbering = (cells: readonly string[]): boolean =>
  /^(?:0?123456789|012345678)$/.test(cells.join("").replace(/\D/g, ""));

function chooseRows(found: readonly GridRow[]): readonly GridRow[] {
  let rows = found.filter((row) => !row.hollow || mayBeEmptyRow(row, found));
  for (const end of [0, -1]) {
    const firm = firmRows(rows);
    const [edge] = firm.slice(end);
    const height = rows.indexOf(firm[firm.length - 1] as GridRow) - rows.indexOf(firm[0] as GridRow) + 1;
    if ((firm.length > 9 || height === 10) && edge && isNumbering(edge.cells))
      rows = rows.filter((row) => row !== edge);
  }
  const nine = chooseNine(rows, ({ hollow }) => hollow);
  if (nine) return nine;
  const firm = firmRows(rows).length;
  if (firm < 9 && rows.length > 9) throw refusal("unclear-rows", words.unclearRows);
  throw refusal("row-count", words.rowCount({ count: firm > 9 ? firm : rows.length }));
}

/** Some programs leave out the empty fields at the end of every row. */
function isTrimmed(rows: readonly GridRow[]): boolean {
  const short = rows.filter(({ cells }) => cells.length < 9).length;
  const spaced = rows.some(({ cells }) => cells.includes(""));
  return spaced && short > 1 && rows.every(({ cells }) => cells.length <= 9 && cells[cells.length - 1]);
}

function chooseColumns(rows: readonly GridRow[], firstLine: number): readonly string[][] {
  const trimmed = isTrimmed(rows);
  const width = trimmed ? 9 : Math.max(9, usualWidth(rows));
  const refuse = (index: number, count: number): ParseError =>
    refusal("row-length", words.rowLength({ row: index + 1, count }), firstLine + (rows[index]?.offset ?? 0));
  rows.forEach(({ cells, hollow }, index) => {
    if (!trimmed && !hollow && cells.length !== width) throw refuse(index, Math.max(0, cells.length - width + 9));
  });
  let columns = Array.from({ length: width }, (_, index) => rows.map(({ cells }) => cells[index] ?? ""));
  const isLabels = (column: string[]): boolean => isNumbering(column) || !column.some(isCell);
  for (const end of [0, -1]) {
    const [edge] = columns.filter((column) => !column.every(isBlankCell)).slice(end);
    if (columns.length > 9 && edge && isLabels(edge)) {
      columns = end ? columns.slice(0, columns.indexOf(edge)) : columns.slice(columns.indexOf(edge) + 1);
    }
  }
  const nine = chooseNine(columns, (column) => !column.some(isGroup));
  if (!nine) throw refuse(0, columns.length);
  return nine;
}

/** The board's 81 cells. */
export function boardCells(found: readonly GridRow[], firstLine: number): string[] {
  const size = otherSize(found);
  if (size && !(size === 10 && found.some(({ cells, hollow }) => hollow || isNumbering(cells)))) throw wrongSize(size);
  const rows = chooseRows(found);
  const columns = chooseColumns(rows, firstLine);
  // A minus flags a candidate among pencil marks. Among plain digits it is a negative number.
  const hasMarks = columns.flat().some((cell) => hasSeveralMarks(cell) && !cell.startsWith("-"));
  return rows.flatMap(({ offset }, row) =>
    columns.map((cells, column) => {
      const cell = cells[row] ?? "";
      if (isCell(cell) && (hasMarks || !/^-\d/.test(cell))) return cell;
      const fault = words.badCell({ cell: cellValue(row * 9 + column), text: quoted(cell) });
      throw refusal("bad-cell", fault, firstLine + offset);
    }),
  );
}
