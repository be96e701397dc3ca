// A move is what differs between two snapshots, so the same text both undoes and redoes it.
// docs/contributing.md has its form.

import { CELLS } from "../common/grid";
import { type Drawing, emptyDrawing } from "../engine/position/drawing";
import type { Game, Snapshot } from "./game";

const WIDTH = 6;
/** The "cell" that holds `entering`. */
const PHASE = 81;
const NO_CHANGE = "0".repeat(WIDTH);

/** A piece of the drawing, or the rules. A move lists those that only one of its two snapshots has. */
type Item = [field: keyof Drawing | "rules", value: unknown];

/** A word for each cell, and each item as JSON. */
type Packed = { words: number[]; items: Set<string> };

function pack({ entering, values, givens, struck, corner, noted, drawing, rules }: Snapshot): Packed {
  const words = values.map(
    (value, cell) =>
      value |
      (Number(givens[cell]) << 4) |
      ((struck[cell] ?? 0) << 5) |
      ((corner[cell] ?? 0) << 14) |
      (Number(noted[cell]) << 23),
  );
  const lists = Object.entries({ ...drawing, rules: rules ? [rules] : [] });
  const items = lists.flatMap(([field, list]) => list.map((value) => JSON.stringify([field, value])));
  return { words: [...words, Number(entering)], items: new Set(items) };
}

function unpack({ words, items }: Packed): Snapshot {
  const field = (shift: number, mask: number) => CELLS.map((cell) => ((words[cell] ?? 0) >> shift) & mask);
  const parsed = [...items].map((item): Item => JSON.parse(item));
  const listed = (wanted: string) => parsed.filter(([field]) => field === wanted).map(([, value]) => value);
  return {
    entering: Boolean(words[PHASE]),
    values: field(0, 15),
    givens: field(4, 1).map(Boolean),
    struck: field(5, 511),
    corner: field(14, 511),
    noted: field(23, 1).map(Boolean),
    drawing: Object.fromEntries(Object.keys(emptyDrawing()).map((name) => [name, listed(name)])) as Drawing,
    rules: listed("rules")[0] ?? null,
  };
}

/** Throws if the move's items are not JSON. */
function partsOf(move: string): { changes: number[]; items: Item[] } {
  const changes: number[] = [];
  let at = 0;
  for (; at < move.length && move[at] !== "["; at += WIDTH)
    changes.push(Number.parseInt(move.slice(at, at + WIDTH), 36));
  return { changes, items: at < move.length ? JSON.parse(move.slice(at)) : [] };
}

/** A snapshot has no room for other bits, so a move that held one could not be undone. */
const fitsSnapshot = (change: number): boolean =>
  (change & 127) < PHASE ? change < 2 ** 31 : change === PHASE + (1 << 7);

export function isMove(move: unknown, isItem: (item: Item) => boolean): boolean {
  try {
    if (typeof move !== "string" || !/^(?=.)([0-9a-z]{6})*(\[|$)/.test(move)) return false;
    const { changes, items } = partsOf(move);
    return changes.every(fitsSnapshot) && items.every(isItem);
  } catch {
    return false;
  }
}

/** Changes `packed` in place, which keeps a walk through a long history cheap. */
function play(packed: Packed, move: string): Packed {
  const { changes, items } = partsOf(move);
  for (const change of changes) packed.words[change & 127] = (packed.words[change & 127] ?? 0) ^ (change >> 7);
  for (const item of items.map((item) => JSON.stringify(item))) packed.items.delete(item) || packed.items.add(item);
  return packed;
}

export const flip = (snapshot: Snapshot, moves: readonly string[]): Snapshot =>
  unpack(moves.reduce(play, pack(snapshot)));

/** Whether no cell ever holds more than 9, or is a given with no digit, as these moves are made from last to first. */
export function staysSound(snapshot: Snapshot, moves: readonly string[]): boolean {
  const isSound = (word: number) => (word & 15) <= 9 && (word & 31) !== 16;
  const packed = pack(snapshot);
  return [...moves].reverse().every((move) => play(packed, move).words.every(isSound));
}

/** Empty if the snapshots are alike. */
function difference(a: Snapshot, b: Snapshot): string {
  const [before, after] = [pack(a), pack(b)];
  const cells = after.words
    .map((word, cell) => ((word ^ (before.words[cell] ?? 0)) << 7) | cell)
    .filter((change) => change >> 7)
    .map((change) => change.toString(36).padStart(WIDTH, "0"));
  const items = [...before.items, ...after.items].filter((item) => before.items.has(item) !== after.items.has(item));
  return cells.join("") + (items.length ? `[${items.join()}]` : "");
}

/** A stack of moves, written again for the snapshots that `convert` makes of those it leads through. */
export function converted(
  start: Snapshot,
  moves: readonly string[],
  convert: (snapshot: Snapshot) => Snapshot,
): string[] {
  const packed = pack(start);
  let last = convert(start);
  const written = [...moves].reverse().map((move) => {
    const before = last;
    last = convert(unpack(play(packed, move)));
    return difference(before, last) || NO_CHANGE;
  });
  return written.reverse();
}

/** Makes a change as one move. If nothing changes, the same game comes back. */
export function record(game: Game, change: Partial<Snapshot>): Game {
  const next = { ...game, ...change };
  const move = difference(game, next);
  return move ? { ...next, past: game.past.concat(move), future: [] } : game;
}

/** A move that changes nothing in a cell, so that Undo and Redo stop there. */
export const passOver = (game: Game, cell: number): Game => ({
  ...game,
  past: game.past.concat(cell.toString(36).padStart(WIDTH, "0")),
  future: [],
});

const changesPhase = (move: string): boolean => partsOf(move).changes.some((change) => (change & 127) === PHASE);

export const unlock = (game: Game): Game => ({ ...record(game, { entering: true }), shelved: game.future });

/** Locks the givens. If editing them came to nothing, it leaves no trace, and Undo and Redo go on from where they were. */
export function lock({ shelved = [], ...game }: Game): Game {
  const began = game.past.map(changesPhase).lastIndexOf(true);
  const locked = { ...game, entering: false, cursor: 0 };
  const isUnchanged = began >= 0 && !difference(flip(game, game.past.slice(began)), locked);
  if (!isUnchanged) return { ...record(game, { entering: false }), cursor: 0 };
  return { ...locked, past: game.past.slice(0, began), future: staysSound(locked, shelved) ? shelved : [] };
}

/** How many moves can be undone, up to `most`. Locking the givens can't: a player goes back by editing them. */
export function undoable({ past, entering }: Game, most = Infinity): number {
  let count = 0;
  for (let typing = entering; count < Math.min(most, past.length); count++) {
    if (!changesPhase(past[past.length - 1 - count] ?? "")) continue;
    if (!typing) break;
    typing = false;
  }
  return count;
}

/** The `count` for an `undo` that takes back the player's word on the clues, and all that may rest on it. 0 if none does. */
export function movesSinceConfirming(game: Game): number {
  if (!game.rules || game.rules.unconfirmed) return 0;
  const count = [...game.past].reverse().findIndex((move) => move.includes('"unconfirmed":true')) + 1;
  return undoable(game, count) === count ? count : 0;
}

/** While givens are typed, the cursor goes to the cell that a move changed, or `onward` from it. */
function cursorAfter(game: Game, move: string, onward: number): number {
  const cell = (partsOf(move).changes[0] ?? PHASE) & 127;
  return game.entering && cell < PHASE ? cell + onward : game.cursor;
}

export function undo(game: Game, count = 1): Game {
  const kept = game.past.length - undoable(game, count);
  const moves = game.past.slice(kept).reverse();
  if (!moves.length) return game;
  const cursor = cursorAfter(game, game.past[kept] ?? "", 0);
  return { ...game, ...flip(game, moves), cursor, past: game.past.slice(0, kept), future: game.future.concat(moves) };
}

export function redo(game: Game): Game {
  const move = game.future[game.future.length - 1];
  if (!move) return game;
  const cursor = cursorAfter(game, move, 1);
  return { ...game, ...flip(game, [move]), cursor, past: game.past.concat(move), future: game.future.slice(0, -1) };
}
