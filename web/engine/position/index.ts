import type { Rules } from "../../rules/types";

export type { Rules };

/** A board as plain data. A cell is 0–80, row by row, and a digit is 1–9. */
export type Position = {
  /** Each cell's digit, or 0 if it is open. */
  values: number[];
  /** Which filled cells are givens, or null if the source doesn't tell. */
  givens: boolean[] | null;
  /** Each open cell's candidates: digit d is bit d-1. A filled cell has 0, and any other mask there is ignored. */
  candidates: number[];
  /** Absent on a classic board. */
  rules?: Rules;
  /** A player's own marks, if the source has any. No search reads them: it reads `candidates`. */
  marks?: OwnMarks;
  /** Only in a sketch. */
  sketch?: Sketch;
  title?: string;
};

/** Marks as the player wrote them: 81 masks of each kind, with 0 where there are none. */
export type OwnMarks = {
  /** All that a cell can be. */
  centre: number[];
  /** Where a digit can go in its box, or just a partial note. */
  corner: number[];
};

export type Sketch = {
  /** The cells that the sketch names. The others allow anything, and are drawn empty. */
  cells: number[];
  /** What digit d is shown as, at index d-1, when letters stand for digits. */
  symbols?: string[];
};

export type Candidate = { cell: number; digit: number };

/** The claim that one of these cells is this digit. */
export type LinkEnd = { cells: number[]; digit: number };

export const sameCandidate = (a: Candidate, b: Candidate): boolean => a.cell === b.cell && a.digit === b.digit;
