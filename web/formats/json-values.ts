// Looks into JSON from elsewhere, in which any value may have any type.

import { isRecord } from "../common/forms";
import { maskOf } from "../common/grid";
import * as words from "../generated/words/formats";
import { cellValue } from "../words";
import { refusal, wrongSize } from "./error";

export type Fields = Record<string, unknown>;

export const fieldsOf = (value: unknown): Fields => (isRecord(value) ? value : {});

export const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** An object with a field of this name would throw wherever it is taken for a number or for text. */
const withoutToString = (key: string, value: unknown): unknown => (key === "toString" ? undefined : value);

export function parseJson(text = ""): unknown {
  try {
    return JSON.parse(text, /toString|\\u00[4-7]/.test(text) ? withoutToString : undefined);
  } catch {
    return undefined;
  }
}

/** A whole number from 0 to `most`, also if it is written as a string. A missing one is 0, and a bad one undefined. */
export function wholeNumber(value: unknown, most: number): number | undefined {
  const number = typeof value === "string" ? Number(value) : (value ?? 0);
  return typeof number === "number" && Number.isInteger(number) && number >= 0 && number <= most ? number : undefined;
}

/** Sites leave unused rules in as `false`, `[]` or `{}`. */
export const isSet = (value: unknown): boolean =>
  typeof value === "object" && value !== null ? Object.keys(value).length > 0 : Boolean(value);

/** A cell's digit, or 0 if it has none. */
export function digitAt(cell: number, value: unknown): number {
  const digit = wholeNumber(value, 9);
  if (digit === undefined) throw refusal("not-digits", words.notDigits({ cell: cellValue(cell) }));
  return digit;
}

/** The mask of a cell's list of digits. */
export const marksAt = (cell: number, list: unknown): number =>
  maskOf(
    [list]
      .flat()
      .map((digit) => digitAt(cell, digit))
      .filter(Boolean),
  );

/** The 81 cells of nine rows of objects, or nothing if they are no such rows. */
export function cellFields(rows: unknown, size: unknown = itemsOf(rows).length): Fields[] | undefined {
  if (!Array.isArray(rows)) return undefined;
  if (wholeNumber(size, 99) !== 9) throw wrongSize(size);
  if (rows.length !== 9 || !rows.every((row) => itemsOf(row).length === 9)) return undefined;
  const cells = rows.flat().map((cell: unknown) => cell ?? {});
  return cells.every(isRecord) ? cells : undefined;
}
