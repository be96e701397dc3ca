// What the tab's script asks the background script for, and what it gets.
import { around, type Rect } from "../attach/read/rects";
import type { SeenBoard } from "../coach/coach";
import type { Scan } from "../scan/types";

/** `area` is in the CSS pixels of a viewport that is `viewportWidth` wide. */
export type CaptureRequest = { area: Rect; viewportWidth: number };
export type CaptureReply = { board: SeenBoard; givens: boolean[] | null; grid: Rect };

/** `scale` is the picture's pixels to one of the viewport's. */
export function replyOf(scan: Scan, area: Rect, scale: number): CaptureReply {
  const { values, givens, marks, cornerNotes, corners, doubtful, rules } = scan;
  const pointAt = (left: number, top: number) => ({ left, top, width: 0, height: 0 });
  const grid = around(corners.map(({ x, y }) => pointAt(area.left + x / scale, area.top + y / scale)));
  // A misread note would be called the player's mistake, and so would a corner note that passed for all that a cell can be.
  const notes = marks.map((mask, cell) => (doubtful.includes(cell) ? 0 : mask));
  const written = cornerNotes.length ? { marks: { centre: notes.map(() => 0), corner: notes } } : { notes };
  return { board: { values, rules, ...written }, givens, grid };
}
