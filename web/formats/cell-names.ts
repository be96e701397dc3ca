import * as words from "../generated/words/marks";
import { ParseError, quoted } from "./error";

/** The cell that "r2c6" or "B6" names. Some sites call the last row J. */
export function readCell(name: string): number | undefined {
  const [, row, letter = "", column] = /^(?:r0*([1-9])c|([a-j]))0*([1-9])$/.exec(name.toLowerCase()) ?? [];
  if (!column) return undefined;
  return 9 * (row ? Number(row) - 1 : Math.min("abcdefghij".indexOf(letter), 8)) + Number(column) - 1;
}

/** "r1c2", "A2", or "r12c34" for the four cells where those rows and columns cross. */
export function readCells(text: string): number[] {
  const [, rows = "", columns = ""] = /^r(\d+)c(\d+)$/i.exec(text) ?? [];
  const names = rows ? [...rows].flatMap((row) => [...columns].map((column) => `r${row}c${column}`)) : [text];
  return names.map((name) => {
    const cell = readCell(name);
    if (cell === undefined) throw new ParseError(words.notCell({ text: quoted(text) }));
    return cell;
  });
}
