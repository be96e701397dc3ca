import { bitOf } from "../common/grid";
import { emptyDrawing, type Paint } from "../engine/position/drawing";
import type { Mistake } from "../engine/results";
import type { Effect } from "../engine/step";
import { confirmed, type Rules } from "../rules";
import { type DrawnLink, link, type PaintSpot, paint, wipe } from "./draw";
import { type Game, type NoteStyle, noMarks, puzzleOf, type Snapshot } from "./game";
import { flip, lock, passOver, record, redo, undo, undoable, unlock } from "./history";
import { asKind, changed, type MarkKind, type Note, strike, toggleMark, withoutSpentMarks } from "./marks";

type Change =
  /** Enters a digit, or in play takes it out if every cell has it already. */
  | { type: "digit"; cells: readonly number[]; digit: number }
  /** Types a given at the cursor, or a blank for 0, and moves on. */
  | { type: "given"; digit: number }
  | { type: "cursor"; cell: number }
  /** Sets the rules of a puzzle that is being typed in. With none, it is a classic one. */
  | { type: "rules"; rules: Rules }
  /** Toggles an automatic candidate, or an own mark of this kind, which is by default a centre mark. */
  | { type: "candidate"; cells: readonly number[]; digit: number; kind?: MarkKind }
  /** Erases the entries, or if there are none, resets the cells' candidates. */
  | { type: "erase"; cells: readonly number[] }
  /** Plays the steps as one move, after writing in the centre marks that they need. `unlinks` also takes away the drawn links. */
  | { type: "apply"; steps: readonly Effect[]; notes?: readonly Note[]; unlinks?: boolean }
  /** Takes out wrong entries and restores struck candidates, leaving all later work in place. */
  | { type: "mend"; mistakes: readonly Mistake[] }
  | { type: "paint"; spots: readonly PaintSpot[]; colour: Paint }
  | { type: "link"; link: DrawnLink }
  | { type: "wipe"; cells: readonly number[] }
  | { type: "undo"; count?: number }
  | { type: "note-style"; style: NoteStyle }
  | { type: "noting"; kind?: MarkKind }
  | { type: "mark-kind"; kind: MarkKind }
  /** The player says that the puzzle's clues have their usual meaning. */
  | { type: "confirm-rules" }
  /** Counts a hint. */
  | { type: "hinted" }
  /** Only tells the time, and only to the game that it was measured on. */
  | { type: "clock"; of: Game }
  | { type: "redo" | "lock" | "unlock" | "fill-notes" | "restart" };

/** `seconds` is the time played so far. It comes with the moves, so that no tick of the clock has to be saved. */
export type Action = Change & { seconds?: number };

function fill(game: Game, cells: readonly number[], digit: number): Partial<Snapshot> {
  return {
    values: changed(game.values, cells, () => digit),
    givens: changed(game.givens, cells, () => game.entering && digit > 0),
  };
}

const editable = (game: Game, cells: readonly number[]) => cells.filter((cell) => game.entering || !game.givens[cell]);

function enterDigit(game: Game, selected: readonly number[], digit: number): Partial<Snapshot> {
  const cells = editable(game, selected);
  const takesOut = !game.entering && cells.every((cell) => game.values[cell] === digit);
  return fill(game, cells, takesOut ? 0 : digit);
}

function typeGiven(game: Game, digit: number): Game {
  const { entering, cursor, values } = game;
  if (!entering || cursor >= values.length) return game;
  const typed = record(game, fill(game, [cursor], digit));
  return { ...(typed === game ? passOver(game, cursor) : typed), cursor: cursor + 1 };
}

function erase(game: Game, selected: readonly number[]): Partial<Snapshot> {
  const cells = editable(game, selected);
  if (game.entering || cells.some((cell) => game.values[cell])) return fill(game, cells, 0);
  const struck = changed(game.struck, cells, () => 0);
  if (game.noteStyle === "auto") return { struck };
  return { struck, noted: changed(game.noted, cells, () => false), corner: changed(game.corner, cells, () => 0) };
}

function applySteps(game: Game, steps: readonly Effect[], notes?: readonly Note[]): Partial<Snapshot> {
  const values = [...game.values];
  for (const { cell, digit } of steps.flatMap(({ placements }) => placements)) {
    if (!game.givens[cell]) values[cell] = digit;
  }
  const removed = steps.flatMap(({ eliminations }) => eliminations);
  return { values, ...strike(game, removed, notes) };
}

function mend(game: Game, mistakes: readonly Mistake[]): Partial<Snapshot> {
  const [values, struck, noted] = [[...game.values], [...game.struck], [...game.noted]];
  for (const { kind, cell, digit } of mistakes) {
    if (kind === "missing-candidate") {
      struck[cell] = (struck[cell] ?? 0) & ~bitOf(digit);
      noted[cell] ||= game.noteStyle === "own";
    } else if (!game.givens[cell]) values[cell] = 0;
  }
  return { values, struck, noted };
}

/** The snapshot with which the game was opened, or the givens alone if they were typed or edited since. */
function restart(game: Game): Partial<Snapshot> {
  if (game.entering) return {};
  if (undoable(game) === game.past.length) return { ...flip(game, game.past), rules: game.rules };
  return { values: puzzleOf(game).values, ...noMarks(), drawing: emptyDrawing() };
}

function change(game: Game, action: Change): Game {
  switch (action.type) {
    case "digit":
      return record(game, enterDigit(game, action.cells, action.digit));
    case "given":
      return typeGiven(game, action.digit);
    case "cursor":
      return action.cell === game.cursor ? game : { ...game, cursor: action.cell };
    case "rules":
      return game.entering ? record(game, { rules: Object.keys(action.rules).length ? action.rules : null }) : game;
    case "candidate":
      return record(game, toggleMark(game, action.cells, action.digit, action.kind ?? "centre"));
    case "erase":
      return record(game, erase(game, action.cells));
    case "apply":
      return record(game, {
        ...applySteps(game, action.steps, action.notes),
        ...(action.unlinks && { drawing: { ...game.drawing, links: [] } }),
      });
    case "mend":
      return record(game, mend(game, action.mistakes));
    case "paint":
      return record(game, { drawing: paint(game.drawing, action.spots, action.colour) });
    case "link":
      return record(game, { drawing: link(game.drawing, action.link) });
    case "wipe":
      return record(game, { drawing: wipe(game.drawing, action.cells) });
    case "fill-notes":
      return record(game, { struck: withoutSpentMarks(game).struck, noted: game.givens.map((given) => !given) });
    case "mark-kind":
      return record(game, asKind(game, action.kind));
    case "restart":
      return record(game, restart(game));
    case "lock":
      return game.entering ? lock(game) : game;
    case "unlock":
      return game.entering ? game : unlock(game);
    case "confirm-rules":
      return game.rules ? record(game, { rules: confirmed(game.rules) }) : game;
    case "hinted":
      return { ...game, hints: (game.hints ?? 0) + 1 };
    case "clock":
      return action.of === game ? { ...game } : game;
    case "note-style":
      return action.style === game.noteStyle ? game : { ...game, noteStyle: action.style };
    case "noting": {
      const { noting, ...others } = game;
      return action.kind === noting ? game : { ...others, ...(action.kind && { noting: action.kind }) };
    }
    case "undo":
      return undo(game, action.count);
    case "redo":
      return redo(game);
  }
}

/** The game after an action. It is the very same object if the action changes nothing. */
export function reduce(game: Game, action: Action): Game {
  const next = change(game, action);
  return next === game || action.seconds === undefined ? next : { ...next, seconds: action.seconds };
}
