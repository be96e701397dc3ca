// The moves that change candidates, and centre and corner marks.

import { ALL_CANDIDATES, bitOf } from "../common/grid";
import type { Candidate, OwnMarks } from "../engine/position";
import { bothKinds, type Game, legalIn, marksOf, noMarks, type Snapshot, zeros } from "./game";

export type MarkKind = keyof OwnMarks;

/** A cell's centre marks, as a step writes them in. */
export type Note = { cell: number; candidates: number };

export const changed = <T>(list: readonly T[], cells: readonly number[], change: (item: T, cell: number) => T): T[] =>
  list.map((item, cell) => (cells.includes(cell) ? change(item, cell) : item));

/** Gives cells just these centre marks. With none, a cell claims nothing again. */
function writeCentre(
  snapshot: Snapshot,
  cells: readonly number[],
  marksIn: (cell: number) => number,
): Partial<Snapshot> {
  const legal = legalIn(snapshot);
  const { centre } = marksOf(snapshot);
  const struck = changed(snapshot.struck, cells, (mask, cell) => {
    // Marks that an entry hides stay as they are.
    const hidden = (centre[cell] ? mask : ALL_CANDIDATES) & ~(legal[cell] ?? 0);
    return marksIn(cell) && hidden | ((legal[cell] ?? 0) & ~marksIn(cell));
  });
  return { struck, noted: changed(snapshot.noted, cells, (_, cell) => marksIn(cell) > 0) };
}

/** An automatic candidate goes if any of the cells shows it, and an own mark if all do. Otherwise it is added. */
export function toggleMark(game: Game, selected: readonly number[], digit: number, kind: MarkKind): Partial<Snapshot> {
  if (game.entering) return {};
  const bit = bitOf(digit);
  const legal = legalIn(game);
  const cells = selected.filter((cell) => (legal[cell] ?? 0) & bit);
  const toggled = (mask: number | undefined, isSet: boolean) => (isSet ? (mask ?? 0) & ~bit : (mask ?? 0) | bit);
  const allHave = (masks: number[]) => cells.every((cell) => (masks[cell] ?? 0) & bit);
  const toggledIn = (masks: number[]) => changed(masks, cells, (mask) => toggled(mask, allHave(masks)));

  if (game.noteStyle === "auto") return { struck: toggledIn(game.struck) };
  if (kind === "corner") return { corner: toggledIn(game.corner) };
  const centre = toggledIn(marksOf(game).centre);
  return writeCentre(game, cells, (cell) => centre[cell] ?? 0);
}

/** Makes every mark one of this kind. */
export function asKind(snapshot: Snapshot, kind: MarkKind): Partial<Snapshot> {
  const marks = marksOf(snapshot);
  const all = bothKinds(marks);
  if (kind === "corner") return { ...noMarks(), corner: all };
  const cells = marks.corner.flatMap((mask, cell) => (mask ? [cell] : []));
  return { ...writeCentre(snapshot, cells, (cell) => all[cell] ?? 0), corner: zeros() };
}

/** A cell whose centre marks are all hidden shows none, so what they ruled out must not come to light later. */
export function withoutSpentMarks(game: Game): Snapshot {
  if (game.noteStyle === "auto") return game;
  const { centre } = marksOf(game);
  return { ...game, struck: game.struck.map((mask, cell) => (centre[cell] || game.values[cell] ? mask : 0)) };
}

/** Writes in the notes, and then removes the candidates. */
export function strike(game: Game, removed: readonly Candidate[], notes: readonly Note[] = []): Partial<Snapshot> {
  const snapshot = withoutSpentMarks(game);
  const [struck, noted, corner] = [[...snapshot.struck], [...snapshot.noted], [...snapshot.corner]];
  const legal = legalIn(game);
  for (const { cell, candidates } of notes) {
    struck[cell] = (legal[cell] ?? 0) & ~candidates;
    noted[cell] = true;
  }
  for (const { cell, digit } of removed) {
    struck[cell] = (struck[cell] ?? 0) | bitOf(digit);
    corner[cell] = (corner[cell] ?? 0) & ~bitOf(digit);
  }
  return { struck, noted, corner };
}
