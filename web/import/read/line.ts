// 81 cells in one word, with anything before or after it.

import { digitsDraft } from "../../formats/draft";
import { asDoubt, ParseError, quoted, refusal, wrongCount } from "../../formats/error";
import { plainBoard } from "../../formats/plain-board";
import * as words from "../../generated/words/formats";
import { regionsIn } from "../evidence/beside";
import { type Finding, oneLine, type TextFormat } from "../reader";
import { IN_SLOTS } from "./sukaku";

export const BLANK = /[0.*_xX-]/;

/** From this length on, a word of cells is surely meant as a puzzle. */
export const NEARLY_WHOLE = 65;

/** Leaves out a full stop, bold stars or a dash at either end, where the cells use another blank. */
export function withoutPunctuation(word: string): string {
  let [start, end] = [0, word.length];
  const isPunctuation = (character = ""): boolean => /\D/.test(character) && !inner.includes(character);
  const inner = word.slice(3, -3);
  if (!BLANK.test(inner)) return word;
  while (start < 3 && isPunctuation(word[start])) start++;
  while (end > word.length - 3 && isPunctuation(word[end - 1])) end--;
  return word.slice(start, end);
}

/** A row of dashes or stars is art, not an empty board. */
const holdsBoard = (cells: string): boolean => /[1-9]|^0+$/.test(cells) || cells === ".".repeat(81);

/** A board of another size may be an example in a post, and a short word may be anything. */
export const miscount = (count: number): ParseError =>
  count < NEARLY_WHOLE || count === 256 ? asDoubt(wrongCount(count)) : wrongCount(count);

/** What a long word holds, or nothing if it is only a long word. */
function readWord(word: string): Finding | undefined {
  const runs = (word.match(/[\d.*_xX-]{20,}/g) ?? []).map(withoutPunctuation).filter(holdsBoard);
  const whole = runs.find(({ length }) => length === 81);
  if (whole) return digitsDraft(whole);
  const stray = word.search(/[^\d.*_xX-]/);
  if (stray < 0) return runs[0] ? miscount(runs[0].length) : undefined;
  if ([256, 625].includes(word.length) && BLANK.test(word)) return miscount(word.length);
  // With a few typing slips it is still meant as a puzzle.
  const cells = word.replace(/[^\d.*_xX?oO-]/g, "");
  if (cells.length < word.length * 0.9 || !/[1-9]/.test(cells)) return undefined;
  return refusal("bad-character", words.badCharacter({ number: stray + 1, text: quoted(word.charAt(stray)) }));
}

const isSolution = (item: Finding): boolean =>
  !(item instanceof ParseError) && item.entries.every(({ given }) => given);

/** Several puzzles on a line are all kept, but a solution or a map beside a puzzle is left to `neighbours.ts`. */
export const readLine: TextFormat = (lines) => {
  const long = (lines.text().match(/[^\s,;:|=#/&"'<>()[\]{}]+/g) ?? []).filter(({ length }) => length >= NEARLY_WHOLE);
  const items = long.flatMap((word) => (long.length > 1 && regionsIn(word) ? [] : (readWord(word) ?? [])));
  const puzzles = items.filter((item) => !isSolution(item));
  return items.length ? { span: 1, items: puzzles.length ? puzzles : items } : undefined;
};

/** A short cut for the commonest line of all, unless it could be the first of a sukaku. */
export const readPlainLine: TextFormat = (lines) => {
  const text = lines.text();
  const isPlain = text.length === 81 && /^(?:[1-9.]+|\d+)$/.test(text);
  return isPlain && !IN_SLOTS.test(text) ? oneLine(digitsDraft(text)) : undefined;
};

/** Whether 81 cells whose digits don't clash open the line, perhaps after an id. It is quick, and makes no error. */
export function holdsPlainPuzzle(text: string): boolean {
  const cells = /^(?:[^#/]{0,80}?[^\d.#/])?([\d.]{81})(?![\d.])/.exec(text)?.[1];
  return cells !== undefined && /[1-9]/.test(cells) && plainBoard(digitsDraft(cells).entries) !== undefined;
}
