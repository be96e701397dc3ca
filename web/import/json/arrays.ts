// A board in JSON as plain lists: 81 cells, or nine rows that are lists or strings.

import { type Draft, digitsDraft } from "../../formats/draft";
import { quoted, refusal, wrongCount, wrongSize } from "../../formats/error";
import { isCell } from "../../formats/own/cell";
import * as words from "../../generated/words/formats";
import { cellValue } from "../../words";

/** Lists from 4×4 to 25×25 are taken for boards, so that a wrong size is named. */
const [SMALLEST, LARGEST] = [4, 25];

const isScalar = (value: unknown): boolean =>
  value === null || typeof value === "number" || (typeof value === "string" && value.length < 2);

/** From 81 digits and blanks. It names the first cell that is neither. */
export function listedDigitsDraft(cells: readonly unknown[]): Draft {
  if (cells.length !== 81) throw wrongCount(cells.length);
  const characters = cells.map((value, cell) => {
    const text = String(value ?? "").trim();
    if (text.length < 2 && isCell(text)) return text || "0";
    throw refusal("bad-cell", words.badCell({ cell: cellValue(cell), text: quoted(text) }));
  });
  return digitsDraft(characters.join(""));
}

function fromRows(rows: readonly (readonly unknown[])[]): Draft {
  if (rows.length !== 9) {
    throw rows.length === rows[0]?.length
      ? wrongSize(rows.length)
      : refusal("row-count", words.rowCount({ count: rows.length }));
  }
  rows.forEach(({ length }, index) => {
    if (length !== 9) throw refusal("row-length", words.rowLength({ row: index + 1, count: length }));
  });
  return listedDigitsDraft(rows.flat());
}

function asRow(value: unknown): readonly unknown[] | undefined {
  if (typeof value === "string") return /^[\d.*_xX-]{2,25}$/.test(value) ? value.split("") : undefined;
  const isRow =
    Array.isArray(value) && value.length <= LARGEST && value.every((cell) => typeof cell !== "object" || !cell);
  return isRow ? value : undefined;
}

/** The board, or nothing if the list is something else. */
export function arraysDraft(list: readonly unknown[]): Draft | undefined {
  if (list.length >= SMALLEST ** 2 && list.every(isScalar)) return listedDigitsDraft(list);
  if (list.length < SMALLEST || list.length > LARGEST) return undefined;
  const rows = list.map(asRow);
  const isBoard =
    rows.every((row) => row !== undefined) && rows.some((row) => row.length >= SMALLEST && row.every(isScalar));
  return isBoard ? fromRows(rows) : undefined;
}
