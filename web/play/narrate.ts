import { CELLS, digitsOf } from "../common/grid";
import { symbolOf } from "../explain";
import { type Action, conflictsIn, type Game, shownPosition } from "../game";
import * as words from "../generated/words/play";
import { cellValue, commas, type Message, sentences, type Value } from "../words";

const MOST_CELLS_TOLD = 4;

const OPENINGS: Partial<Record<Action["type"], Message>> = {
  undo: words.undone,
  redo: words.redone,
  apply: words.applied,
  "confirm-rules": words.rulesConfirmed,
  restart: words.restarted,
  "mark-kind": words.marksChanged,
  paint: words.drawingChanged,
  link: words.drawingChanged,
  wipe: words.drawingChanged,
};

/** What an action did to the board, for a screen reader. */
export function narrate(action: Action, before: Game, after: Game): Value {
  if (before === after) return words.nothingChanged;
  if (before.entering !== after.entering) return after.entering ? words.editing : words.locked;
  const [was, now] = [shownPosition(before), shownPosition(after)];
  const refilled = CELLS.filter((cell) => was.values[cell] !== now.values[cell]);
  const cells = refilled.length ? refilled : CELLS.filter((cell) => was.candidates[cell] !== now.candidates[cell]);
  const conflicts = conflictsIn(after);

  function tell(index: number): Message {
    const [cell, value] = [cellValue(index), now.values[index]];
    if (value)
      return (conflicts.includes(index) ? words.cellConflicts : words.cellIs)({ cell, digit: symbolOf(now, value) });
    const candidates = digitsOf(now.candidates[index] ?? 0).map((digit) => symbolOf(now, digit));
    return candidates.length ? words.cellHas({ cell, digits: commas(...candidates) }) : words.cellIsEmpty({ cell });
  }

  const changes = cells.length > MOST_CELLS_TOLD ? [words.cellsChanged({ count: cells.length })] : cells.map(tell);
  return sentences(OPENINGS[action.type], ...changes);
}
