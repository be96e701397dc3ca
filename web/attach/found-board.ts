// A board as it was seen just now, and where it is, whether it was read from the page or told by the site.
import { type CoachBoard, positionSeen } from "../coach/coach";
import type { OwnMarks, Rules } from "../engine/position";
import { cellAt } from "../rules/plane";
import { drawRules } from "../rules/variants";
import { notesMask } from "./read/cells";
import { backdropOf, isDark, type Rgba } from "./read/colours";
import { cellsOf, type PageBoard, valuesOf } from "./read/find";
import { type GivenSigns, givenSigns } from "./read/givens";
import { around, inOurViewport, type Rect } from "./read/rects";

export type FoundBoard = GivenSigns & {
  values: number[];
  notes: number[];
  marks?: OwnMarks;
  rules?: Rules;
  /** The element that the board is in. */
  home: Element;
  /** Where the 81 cells are at the time of the call, in our viewport. */
  cells(): Rect[];
  /** The colour of an open cell, and whether the board is light on dark. */
  colours(): { paper?: Rgba; dark: boolean };
  /** What it was read from, if that is the page. */
  board?: PageBoard;
};

export const boundsOf = (board: FoundBoard): Rect => around(board.cells());
export const hasDigits = ({ values }: FoundBoard): boolean => values.some(Boolean);

/** A note that is struck through is none, and nor is a clue that is written as small in a cell's corner, such as a total. */
function notesOn({ contents }: PageBoard, rules?: Rules): number[] {
  const drawn = rules ? drawRules(rules, null).flatMap(({ parts }) => parts) : [];
  const clues = drawn.flatMap((part) => ("text" in part ? `${cellAt(part.at)} ${part.text}` : []));
  return contents.map((written, cell) => {
    const notes = written.notes.filter(({ element }) => !/through/.test(getComputedStyle(element).textDecorationLine));
    const [first, ...others] = notes.sort((a, b) => a.x + a.y - b.x - b.y);
    return notesMask(clues.includes(`${cell} ${first?.text}`) ? others : notes);
  });
}

export function boardFromPage(board: PageBoard, rules?: Rules): FoundBoard {
  const { parts, contents, scope } = board;
  return {
    ...givenSigns(board),
    values: valuesOf(contents),
    notes: notesOn(board, rules),
    rules,
    board,
    home: scope,
    cells: () => cellsOf(parts).map((cell) => inOurViewport(cell, scope.ownerDocument)),
    colours() {
      const inks = contents.flatMap(({ digit }) => (digit ? [digit.ink] : []));
      const open = parts.filter((_, cell) => parts.length < 81 || !contents[cell]?.digit).map(backdropOf);
      // A few cells may be highlighted.
      const paper = open.sort((a, b) => a[1] + a[2] - b[1] - b[2])[open.length >> 1] ?? backdropOf(scope);
      const dark = inks.length
        ? !inks.some(isDark) && (isDark(paper) || inks.every(([r, g]) => r + g > 360))
        : isDark(paper);
      return { paper: isDark(paper) === dark ? paper : undefined, dark };
    },
  };
}

export function boardFromSite(told: CoachBoard, home: Element, cells: () => Rect[], usual?: Rules): FoundBoard {
  const { values, givens, candidates, marks, rules } = positionSeen(told, usual);
  if (rules && !usual)
    throw new TypeError("read() may give rules only where attach was given the option rules, if only as {}");
  return {
    values,
    notes: candidates,
    marks,
    rules,
    locked: givens ?? undefined,
    likely: [],
    home,
    cells,
    colours: () => ({ dark: isDark(backdropOf(home)) }),
  };
}
