// What each key does in a game, and the list that says so.
import { digitOfKey, handleKey, type KeyActions, type KeyRow, nameOfKey } from "../../controls/keys";
import * as keyWords from "../../generated/words/play-keys";
import type { PhaseProps } from "../props";
import { isPaint } from "./use-pen";
import type { SolvingControl } from "./use-solving";

const OWN_KEYS: KeyRow[] = [
  [keyWords.shiftDigit, keyWords.corner],
  [keyWords.ctrlDigit, keyWords.centre],
  ["Z, X, C", keyWords.modes],
];

export const keyRows = (own: boolean): KeyRow[] => [
  [keyWords.arrows, keyWords.moveOrSelect],
  ["1–9", keyWords.digit],
  ...(own ? OWN_KEYS : [[keyWords.shiftDigit, keyWords.candidate] as const]),
  [keyWords.clear, keyWords.erase],
  ["N", keyWords.notes],
  ["M", keyWords.several],
  ["H", keyWords.hint],
  ["A", keyWords.apply],
  ["W", keyWords.judge],
  ["P", keyWords.pairs],
  ["S", keyWords.shade],
  ["V", keyWords.colour],
  ["L", keyWords.link],
  [keyWords.escape, keyWords.close],
  [keyWords.historyKeys, keyWords.history],
];

function keyActions({ actions, pen, hint, aids, notes }: SolvingControl, expert: boolean): KeyActions {
  return {
    ...actions.keys,
    backspace: actions.erase,
    delete: actions.erase,
    0: isPaint(pen.current) ? actions.paintCells : actions.erase,
    n: actions.toggleNotes,
    z: () => pen.take("digit"),
    x: () => pen.take(notes),
    c: () => pen.take("centre"),
    h: actions.hint,
    a: actions.apply,
    escape: hint.isOpen ? hint.close : pen.from ? pen.endChain : pen.draws ? pen.putDown : actions.letGo,
    ...(expert && {
      v: pen.nextPaint,
      l: pen.nextLink,
      m: actions.toggleSeveral,
      w: actions.judge,
      p: aids.togglePairs,
      s: aids.toggleShading,
    }),
  };
}

/** The digit of Ctrl+digit or Command+digit, by the key's place. */
function controlDigitOfKey({ code, ctrlKey, metaKey, altKey }: KeyboardEvent): number | undefined {
  return (ctrlKey || metaKey) && !altKey ? Number(/^(?:Digit|Numpad)([1-9])$/.exec(code)?.[1]) || undefined : undefined;
}

export function pressKey(event: KeyboardEvent, play: SolvingControl, { game, expert }: PhaseProps): void {
  const { cells, step, pen, notes, actions } = play;
  // With nothing selected, a digit goes into the cell that has the focus.
  const focused = step ? null : (event.target as Element).getAttribute("data-cell");
  const targets = cells.length || focused === null ? cells : [Number(focused)];
  const centreDigit = game.noteStyle === "own" && targets.length > 0 && controlDigitOfKey(event);
  const typed = digitOfKey(event);
  const kind = !typed?.other ? pen.current : pen.current === notes ? "digit" : notes;
  if (centreDigit) handleKey(event, () => actions.write(centreDigit, "centre", targets));
  else if (typed?.digit) handleKey(event, () => actions.write(typed.digit, kind, targets));
  else handleKey(event, keyActions(play, expert)[nameOfKey(event)]);
}
