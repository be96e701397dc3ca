// Format 1 had one kind of own notes. They ruled nothing out until every open cell had some, and then they did.

import { ALL_CANDIDATES } from "../common/grid";
import { emptyDrawing } from "../engine/position/drawing";
import { rulesInNotes } from "../engine/position/format-1";
import { marksLookPartial } from "../engine/position/partial-marks";
import { type Game, legalIn, noMarks, type Snapshot, zeros } from "./game";
import { converted } from "./history";

/** A game of format 1 under today's names. Its moves hold `written` where today's hold `corner`. */
export function renamed({ written, ...data }: Record<string, unknown>): Record<string, unknown> {
  return { ...data, corner: written, noted: noMarks().noted, drawing: emptyDrawing(), rules: null, cursor: 0 };
}

/** Full notes become centre marks and sparse ones corner marks, on every snapshot of the history. */
export function withKindsOfMarks(game: Game, notes: unknown): Game {
  const rules = rulesInNotes(notes) ?? null;

  function convert(old: Snapshot): Snapshot {
    const { values, struck, corner: written } = old;
    const snapshot = { ...old, rules };
    const open = legalIn(old).map((mask, cell) => mask & ~(struck[cell] ?? 0));
    const shown = open.map((mask, cell) => mask & (written[cell] ?? 0));
    const isFull = shown.every((mask, cell) => mask || values[cell]);
    const asCentre = { ...snapshot, noted: written.map(Boolean), corner: zeros() };
    if (isFull && shown.every((mask, cell) => mask === open[cell])) return asCentre;
    if (isFull && game.noteStyle === "own" && !marksLookPartial({ values, givens: null, candidates: shown })) {
      return {
        ...asCentre,
        struck: written.map((mask, cell) => (struck[cell] ?? 0) | (mask && ALL_CANDIDATES & ~mask)),
      };
    }
    return { ...snapshot, corner: written.map((mask, cell) => mask & ~(struck[cell] ?? 0)) };
  }

  return {
    ...game,
    ...convert(game),
    cursor: game.entering ? game.givens.lastIndexOf(true) + 1 : 0,
    past: converted(game, game.past, convert),
    future: converted(game, game.future, convert),
  };
}
