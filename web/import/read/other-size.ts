// Boards of 12×12 and more, whose numbers or letters are no cells of ours. They are known only to be named.

import { doubt } from "../../formats/error";
import * as words from "../../generated/words/formats";
import { isDivider } from "../grid/shape";
import type { TextFormat } from "../reader";
import { perLine } from "../text/lines";

const SIZES = [12, 16, 25];
const LONGEST_ROW = 200;

/** How many cells a line has, by words or else by characters, if that is one of the sizes. */
const sizeAt = perLine((text) => {
  const parts = text.length > LONGEST_ROW ? [] : (text.match(/[^\s|!,;:"[\]]+/g) ?? []);
  const spaced = SIZES.includes(parts.length) && parts.every((part) => /^(?:[0-2]?\d|[A-Z]|[.*_-]{1,2})$/i.test(part));
  const size = spaced ? parts.length : /^[\dA-Z.*_-]*$/i.test(parts.join("")) ? parts.join("").length : 0;
  return SIZES.includes(size) ? size : 0;
});

export const readLargeBoard: TextFormat = (lines) => {
  const first = lines.at(0);
  const size = first && /[\d.]/.test(first.text) ? sizeAt(first) : 0;
  const rows: string[] = [];
  let span = 0;
  for (; rows.length < size && span < 3 * size; span++) {
    const line = lines.at(span);
    if (line && sizeAt(line) === size && !/^[^\w.]*$/.test(line.text)) rows.push(line.text);
    else if (!line || !isDivider(line.text)) return undefined;
  }
  // Without numbers above nine or letters, the rows may be wrapped puzzles or a sheet with margins.
  const beyondNine = rows.filter((row) => /[A-P]|\b[12]\d\b/i.test(row) && /[.*_-]|\b0/.test(row));
  return size && rows.length === size && beyondNine.length > size / 2
    ? { span, items: [doubt("wrong-size", words.wrongSize({ size }))] }
    : undefined;
};
