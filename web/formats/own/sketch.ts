// `r3c7=159 r2c9=18`, or `C7=159 B9=18`.

import { CELLS, DIGITS, maskOf } from "../../common/grid";
import * as words from "../../generated/words/formats";
import { cellValue } from "../../words";
import { readCell } from "../cell-names";
import type { Draft, Entry } from "../draft";
import { quoted, refusal } from "../error";
import { POSITION_LIMIT } from "../limits";

const ASSIGNMENT = /^((?:r\d+c|[a-z])\d+)=(.*)$/i;
const OPENING = /^(?:[^:=]{0,80}:)?[\s"'*-]{0,20}(?=(?:r\d+c|[a-z])\d+ ?=)/i;

type Named = { cell: number; symbols: string[] };

/** Whether the line starts with a cell and its digits, perhaps after a label. */
export const opensSketch = (text: string): boolean =>
  text.length <= POSITION_LIMIT && text.includes("=") && OPENING.test(text) && !/[\d.]{30}/.test(text);

function readAssignment(word: string): Named {
  const [, name = "", content] = ASSIGNMENT.exec(word) ?? [];
  const cell = readCell(name);
  if (!content) throw refusal("not-sketch", words.notSketch({ text: quoted(word) }));
  if (cell === undefined) throw refusal("off-board", words.offBoard({ text: quoted(word) }));
  if (!/^[1-9a-z]+$/i.test(content)) throw refusal("sketch-symbols", words.sketchSymbols({ text: quoted(word) }));
  return { cell, symbols: [...new Set(content)] };
}

/** What each digit is shown as. In alphabetical order, letters take the lowest digits that the sketch leaves free. */
function symbolTable(named: readonly Named[]): string[] {
  const used = [...new Set(named.flatMap(({ symbols }) => symbols))].sort();
  if (used.length > 9) throw refusal("sketch-symbol-count", words.sketchSymbolCount({ count: used.length }));
  const letters = used.filter((symbol) => symbol > "9");
  return DIGITS.map(String).map((digit) => (used.includes(digit) ? digit : (letters.shift() ?? digit)));
}

/** All the lines make one sketch. */
export function readSketch(lines: readonly string[]): Draft {
  const text = lines.map((line) => line.replace(OPENING, "").trimEnd().replace(/\.$/, "")).join(" ");
  const tidy = text.replace(/[(){}[\]"']/g, "").replace(/ ?= ?(?![^\s=]{1,6}=)/g, "=");
  const named = (tidy.match(/[^\s,;]+/g) ?? []).map(readAssignment);
  const table = symbolTable(named);
  const entries: Entry[] = CELLS.map(() => ({}));
  const cells: number[] = [];
  for (const { cell, symbols } of named) {
    if (cells.includes(cell)) throw refusal("sketch-repeat", words.sketchRepeat({ cell: cellValue(cell) }));
    cells.push(cell);
    const digits = symbols.map((symbol) => table.indexOf(symbol) + 1);
    entries[cell] = digits.length === 1 ? { given: digits[0] } : { marks: maskOf(digits) };
  }
  const lettered = table.some((symbol) => symbol > "9");
  return { kind: "game", entries, givensUnknown: true, sketch: { cells, ...(lettered && { symbols: table }) } };
}
