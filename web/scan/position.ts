import { CELLS } from "../common/grid";
import type { Position } from "../engine/position";
import { geometryOf } from "../engine/position/geometry";
import { withPartialMarksAside } from "../engine/position/partial-marks";
import type { Entry } from "../formats/draft";
import { positionOfDraft } from "../formats/to-position";
import type { Reading } from "./types";

/** A reading as a position, mistakes and all. An open cell's marks are its candidates, unless they are corner notes. */
export function positionAsMarked({ values, givens, marks, cornerNotes, rules }: Reading): Position {
  // A correction can make two givens clash. As entries they can be shown, and mended.
  const clashing = geometryOf(rules).conflicts(values.map((value, cell) => (givens?.[cell] ? value : 0)));
  const entries = CELLS.map((cell): Entry => {
    const value = values[cell];
    if (value) return givens?.[cell] && !clashing.includes(cell) ? { given: value } : { placed: value };
    return cornerNotes.includes(cell) ? { corner: marks[cell] } : { marks: marks[cell] };
  });
  return positionOfDraft({ kind: "game", entries, rules, givensUnknown: !givens && values.some(Boolean) });
}

/** The same, but marks that look like a player's reminders leave the candidates alone, as they would give wrong hints. */
export const toPosition = (reading: Reading): Position => withPartialMarksAside(positionAsMarked(reading));
