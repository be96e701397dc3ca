// Sorts the writing on a board into each cell's digit and notes.
import { DIGITS, maskOf, rowOf } from "../../common/grid";
import { around, hasPoint, middleX, middleY, type Rect } from "./rects";
import type { Writing } from "./writing";

export type CellContents = { digit?: Writing; notes: Writing[] };

/** Shares of the size of the board's digits: anything under the first is a note, and nothing over the second. */
const [NOTE_SIZE, DIGIT_SIZE] = [0.68, 0.9];
/** In cells, from where the board's digits stand. */
const OFF_CENTRE = 0.18;
/** A digit's size is that of the fifth largest, since one that was just entered may be swollen. */
const OUTLIERS = 4;
/** In cells: three rows of notes must fit. */
const LARGEST_NOTE = 0.3;

const median = (numbers: number[]): number => numbers.sort((a, b) => a - b)[numbers.length >> 1] ?? 0;

export const notesMask = (notes: readonly Writing[]): number =>
  maskOf(notes.flatMap(({ text }) => [...text].map(Number).filter(Boolean)));

const NOTE_NAME = /note|pencil|candidate/i;
/** As in `has-notes` or `noteMode`, which say something of a cell or the game, and nothing of what is written. */
const STATE_NAME = /^(has|no|with|show|hide)(?!te)|mode|off|hidden|abled|active|select|focus/i;

const noteClassesOf = ({ element }: Writing): string[] =>
  [element, element.parentElement]
    .flatMap((own) => [...(own?.classList ?? [])])
    .filter((name) => NOTE_NAME.test(name) && !STATE_NAME.test(name));

/** A note may be as large as a digit, and have only a class to tell it. One that most of the digits have tells nothing. */
function noteNameTest(digits: readonly Writing[]): (writing: Writing) => boolean {
  const names = digits.flatMap(noteClassesOf);
  const isTelling = (name: string) => names.filter((other) => other === name).length <= digits.length / 2;
  return (writing) => noteClassesOf(writing).some(isTelling);
}

export function contentsOf(cells: readonly Rect[], writing: readonly Writing[]): CellContents[] {
  // Each cell looks through the writing of its own row only.
  const rows = DIGITS.map((row) => {
    const line = around(cells.slice(9 * row - 9, 9 * row));
    return writing.filter(({ x, y }) => hasPoint(line, x, y));
  });
  const written = cells.map((cell, index) =>
    (rows[rowOf(index)] ?? [])
      .filter(({ x, y, text }) => hasPoint(cell, x, y) && Number(text))
      .map((item) => ({
        item,
        size: item.size / Math.min(cell.width, cell.height),
        x: (item.x - middleX(cell)) / cell.width,
        y: (item.y - middleY(cell)) / cell.height,
      })),
  );
  const singles = written.flat().filter(({ item }) => item.text.length === 1);
  const sizes = singles.map(({ size }) => size).sort((a, b) => b - a);
  const { 0: largest = 0, [OUTLIERS]: fifth = 0 } = sizes;
  // On a board with few digits or none, the fifth largest is a note.
  const usual = fifth >= LARGEST_NOTE ? fifth : Math.max(largest, 0.8 * LARGEST_NOTE);
  const large = singles.filter(({ size }) => size > usual * DIGIT_SIZE);
  const [x, y] = [median(large.map((digit) => digit.x)), median(large.map((digit) => digit.y))];
  // These are notes for sure, and show how large a lone one is. A field writes its notes as large as its entry.
  const isRun = ({ item }: { item: Writing }) => item.text.length > 1 && item.element.localName !== "input";
  const crowded = written.filter((items) => items.some(isRun) || new Set(items.map(({ item }) => item.text)).size > 2);
  const noteSize = median(crowded.flat().map(({ size }) => size));

  const isCalledNote = noteNameTest(large.map(({ item }) => item));

  return written.map((items) => {
    const digits = items.filter((own) => {
      if (own.item.text.length > 1 || own.size < usual * NOTE_SIZE || isCalledNote(own.item)) return false;
      const isCentred = Math.abs(own.x - x) < OFF_CENTRE && Math.abs(own.y - y) < OFF_CENTRE;
      return own.size > usual * DIGIT_SIZE || (isCentred && own.size > noteSize * 1.05);
    });
    // Digits side by side are notes, however large. Of those on top of each other, the last is the one that shows.
    const digit = digits[digits.length - 1];
    const isAlone = digits.every((other) => digit && Math.hypot(other.x - digit.x, other.y - digit.y) < OFF_CENTRE);
    return digit && isAlone ? { digit: digit.item, notes: [] } : { notes: items.map(({ item }) => item) };
  });
}
