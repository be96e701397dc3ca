import { ALL_CANDIDATES, CELLS } from "../common/grid";
import type { OwnMarks, Position, Rules } from "../engine/position";
import { type Drawing, emptyDrawing } from "../engine/position/drawing";
import { geometryOf } from "../engine/position/geometry";
import { marksLookPartial } from "../engine/position/partial-marks";
import { confirmed } from "../rules";

export const GAME_VERSION = 2;

/** `auto` shows every candidate that isn't struck out, and `own` only the player's centre and corner marks. */
export type NoteStyle = "auto" | "own";

/**
 * What undo and redo restore. An entry never changes a mask: it only hides the candidates that it excludes,
 * so erasing it brings them back.
 */
export type Snapshot = {
  /** True while the givens are being typed in. */
  entering: boolean;
  values: number[];
  givens: boolean[];
  /** Candidates that are ruled out. Among own marks, a cell that has any shows the rest as its centre marks. */
  struck: number[];
  /** The cells that show centre marks even with nothing ruled out. */
  noted: boolean[];
  /** Corner marks, which rule nothing out. */
  corner: number[];
  drawing: Drawing;
  rules: Rules | null;
};

/** Plain JSON, to be stored as it is and read back with `readGame`. */
export type Game = Snapshot & {
  version: typeof GAME_VERSION;
  noteStyle: NoteStyle;
  /** The kind of mark that a digit's key makes, if it enters no digit. */
  noting?: keyof OwnMarks;
  /** Where the next typed given goes. It is 81 once the last cell is typed. */
  cursor: number;
  /** Moves in the form of history.ts. The last of each list is the next to undo or redo. */
  past: string[];
  future: string[];
  /** What there was to redo when editing the givens began. It comes back if that changes nothing. */
  shelved?: string[];
  /** `partial` says that an import's marks looked partial, and were taken as corner marks. */
  about: Pick<Position, "title" | "sketch"> & { partial?: boolean };
  /** The time played and the hints taken, which Undo leaves alone. */
  seconds?: number;
  hints?: number;
};

export const zeros = (): number[] => CELLS.map(() => 0);

export const noMarks = (): Pick<Snapshot, "struck" | "noted" | "corner"> => ({
  struck: zeros(),
  noted: CELLS.map(() => false),
  corner: zeros(),
});

type Board = Pick<Snapshot, "values" | "rules">;

const geometryFor = ({ rules }: Board) => geometryOf(rules ?? undefined);

export const legalIn = (board: Board): number[] => geometryFor(board).legalCandidates(board.values);

/** Filled cells that see their own digit, or break another rule. */
export const conflictsIn = (board: Board): number[] => geometryFor(board).conflicts(board.values);

/**
 * A game that starts at this position. Where the givens are unknown, its filled cells become the givens.
 * A position with the player's own marks is played with those.
 */
export function newGame(position: Position, noteStyle: NoteStyle = "auto", drawing = emptyDrawing()): Game {
  const { values, givens, candidates, marks, title, sketch } = position;
  const rules = position.rules ?? null;
  const allowed = marks ? marks.centre.map((mask) => mask || ALL_CANDIDATES) : candidates;
  // A candidate that only an unconfirmed clue excludes was not struck by anyone.
  const struck = legalIn({ values, rules: rules && confirmed(rules) }).map(
    (mask, cell) => mask & ~(allowed[cell] ?? ALL_CANDIDATES),
  );
  const isMarked = struck.some(Boolean);
  return {
    version: GAME_VERSION,
    entering: false,
    values: [...values],
    givens: values.map((value, cell) => value > 0 && (givens?.[cell] ?? true)),
    struck,
    noted: values.map((value, cell) => !value && (marks ? Boolean(marks.centre[cell]) : isMarked)),
    corner: marks ? [...marks.corner] : zeros(),
    drawing,
    rules,
    noteStyle: marks ? "own" : noteStyle,
    cursor: 0,
    past: [],
    future: [],
    about: { ...(title && { title }), ...(sketch && { sketch }) },
  };
}

/**
 * A game on a position from elsewhere, whose marks may be just reminders. If they look it they become corner marks,
 * unless the source has those too, and so tells the two kinds apart itself.
 */
export function importedGame(position: Position, noteStyle?: NoteStyle): Game {
  const { marks, candidates } = position;
  const corner = marks?.centre ?? candidates;
  if (marks?.corner.some(Boolean) || !corner.some(Boolean) || !marksLookPartial(position)) {
    return newGame(position, position.sketch ? "auto" : noteStyle);
  }
  const game = newGame({ ...position, marks: { centre: zeros(), corner } });
  return { ...game, about: { ...game.about, partial: true } };
}

/** An empty board, ready for a puzzle to be typed in. */
export function blankGame(noteStyle: NoteStyle = "auto"): Game {
  const candidates = CELLS.map(() => ALL_CANDIDATES);
  return { ...newGame({ values: zeros(), givens: null, candidates }, noteStyle), entering: true };
}

export const bothKinds = ({ centre, corner }: OwnMarks): number[] =>
  centre.map((mask, cell) => mask | (corner[cell] ?? 0));

/** The marks that are to be seen in the own style: none that an entry excludes. */
export function marksOf(snapshot: Snapshot): OwnMarks {
  const { struck, noted, corner } = snapshot;
  const legal = legalIn(snapshot);
  return {
    centre: legal.map((mask, cell) => (noted[cell] || struck[cell] ? mask & ~(struck[cell] ?? 0) : 0)),
    corner: legal.map((mask, cell) => mask & (corner[cell] ?? 0)),
  };
}

/** What the player can see to be possible. A cell with no centre marks can be whatever the filled cells allow. */
export function positionOf(game: Game): Position {
  const { values, givens, struck, rules, noteStyle } = game;
  const { partial: _, ...about } = game.about;
  const candidates = legalIn(game).map((mask, cell) => mask & ~(struck[cell] ?? 0) || (noteStyle === "own" ? mask : 0));
  return { values, givens, candidates, ...(rules && { rules }), ...about };
}

/** The givens alone. */
export function puzzleOf({ values: filled, givens, rules }: Game): Position {
  const values = filled.map((value, cell) => (givens[cell] ? value : 0));
  return { values, givens, candidates: legalIn({ values, rules }), ...(rules && { rules }) };
}

/** The position with the candidates that are written on it. It is for drawing: own marks may be incomplete. */
export function shownPosition(game: Game): Position {
  const position = positionOf(game);
  if (game.entering) return { ...position, candidates: zeros() };
  if (game.noteStyle === "auto") return position;
  const marks = marksOf(game);
  return { ...position, candidates: bothKinds(marks), marks };
}

/** A position that a game is at or leads to, with the player's own marks, so that they travel with it. */
export function withMarks(game: Game, position = positionOf(game)): Position {
  if (game.noteStyle === "auto") return position;
  const legal = legalIn({ values: position.values, rules: game.rules });
  const { centre, corner } = marksOf(game);
  const marks = {
    centre: position.candidates.map((mask, cell) => (centre[cell] || mask !== legal[cell] ? mask : 0)),
    corner: corner.map((mask, cell) => mask & (legal[cell] ?? 0)),
  };
  return { ...position, marks };
}

/** Full, with no conflict. Under rules that are unread or unconfirmed it may still be wrong. */
export const isSolved = (game: Game): boolean =>
  !game.entering && game.values.every(Boolean) && conflictsIn(game).length === 0;
