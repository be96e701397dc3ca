// Whether one line looks like a row of a grid, or like a divider, which is drawn between rows.
import { isBlankCell, isCell } from "../../formats/own/cell";
import type { Dialect } from "./dialects";

export type Shape = {
  cells: string[];
  /** Every cell is a digit, marks or a blank, but perhaps a label at either end. */
  valid: boolean;
  /** It holds only dashes, stars or empty fields, so it may as well be a divider or a spacer. */
  hollow: boolean;
};

const LONGEST_ROW = 400;
const LONGEST_DIVIDER = 4000;
const LONGEST_CELL = 60;
const MOST_CELLS = 30;

/** Blanks alone are a row if there are nine alike. Dots and zeros draw no dividers, so there about nine will do. */
function isEmptyRow(cells: string[]): boolean {
  const dots = cells.filter((cell) => cell === "." || cell === "0").length;
  const alike = cells.every((cell) => cell === cells[0]);
  return (dots >= 8 && dots <= 10) || (alike && (cells[0] ? cells.length === 9 : cells.length >= 9));
}

function shapeOfCells(cells: string[] | undefined): Shape | undefined {
  if (!cells?.length) return undefined;
  if (cells.every(isBlankCell)) {
    return isEmptyRow(cells) ? { cells, valid: true, hollow: !/[.0]/.test(cells.join("")) } : undefined;
  }
  const written = cells.filter(Boolean);
  if (written.length > MOST_CELLS || written.some(({ length }) => length > LONGEST_CELL)) return undefined;
  const labelled = cells.length > 9 && written.length === 1 && /^[a-j]$/i.test(written.join(""));
  const rowLike = written.filter(isCell).length * 2 >= written.length && /[\d.]/.test(written.join(""));
  if (!rowLike && !labelled) return undefined;
  return { cells, valid: (cells.length > 9 ? cells.slice(1, -1) : cells).every(isCell), hollow: false };
}

/** Art with no digits, or with just the column numbers set into it. */
export const isDivider = (text: string): boolean =>
  text.length <= LONGEST_DIVIDER &&
  (/^[^\da-z]*$/i.test(text) ||
    (/--|==/.test(text) && (!/\d/.test(text) || (text.length > 18 && text.replace(/\D/g, "") === "123456789"))));

export function shapeOf(text: string, dialect: Dialect): Shape | undefined {
  const shape = text.length > LONGEST_ROW ? undefined : shapeOfCells(dialect(text));
  return shape && (shape.cells.length <= 9 || shape.cells.every(isCell) || !isDivider(text)) ? shape : undefined;
}
