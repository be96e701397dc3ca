// What a reader gives: a board as its source has it. `positionOfDraft` applies the rules that hold for every format.
import type { OwnMarks, Rules, Sketch } from "../engine/position";

/** One cell. `marks` are its candidates, `struck` are to be taken from the legal ones, and `corner` are partial notes. */
export type Entry = { given?: number; placed?: number; marks?: number; struck?: number; corner?: number };

export type Draft = {
  /**
   * - `digits`: bare digits, which count as givens.
   * - `marks`: pencil marks, where a filled cell is written like a lone candidate.
   * - `game`: the source tells what each cell is.
   */
  kind: "digits" | "marks" | "game";
  entries: readonly Readonly<Entry>[];
  givensUnknown?: boolean;
  rules?: Rules;
  /** What its title says it has, which counts if no rules come with it. */
  promised?: Rules;
  /** The solution that stood beside it. */
  solution?: number[];
  /** Where the source is a position, which has them apart from its candidates. */
  ownMarks?: OwnMarks;
  sketch?: Sketch;
  title?: unknown;
};

export function digitIn(character = ""): number {
  const digit = character.charCodeAt(0) - 48;
  return digit >= 1 && digit <= 9 ? digit : 0;
}

/** The mask of the digits 1–9 that occur in the text. */
export const marksIn = (text: string): number =>
  text.split("").reduce((mask, character) => mask | ((1 << digitIn(character)) >> 1), 0);

/** The digit of a mask that holds just one, or else 0. */
export const loneDigit = (mask = 0): number => (mask & (mask - 1) ? 0 : 32 - Math.clz32(mask));

/** By character code. They are shared, so that a long list of puzzles makes no object for each cell. */
const GIVEN = Array.from({ length: 128 }, (_, code) => ({ given: digitIn(String.fromCharCode(code)) }));

/** From 81 characters, of which all but 1–9 are blanks. */
export function digitsDraft(cells: string): Draft {
  const entries = new Array<Entry>(cells.length);
  for (let cell = 0; cell < entries.length; cell++) entries[cell] = GIVEN[cells.charCodeAt(cell)] ?? { given: 0 };
  return { kind: "digits", entries };
}

export const emptyDraft = (): Draft => digitsDraft("0".repeat(81));

/** Lists of clues are joined, with each clue once. A board has only one set of regions, so the last one stands. */
export function joinRules(parts: readonly Rules[]): Rules {
  const joined: Record<string, unknown> = {};
  for (const [field, value] of parts.flatMap(Object.entries)) {
    const known = joined[field];
    if (!Array.isArray(value) || field === "regions") joined[field] = value || known;
    else if (!Array.isArray(known)) joined[field] = [...value];
    else for (const clue of value) known.push(clue);
  }
  for (const [field, clues] of Object.entries(joined))
    if (Array.isArray(clues)) joined[field] = [...new Map(clues.map((clue) => [JSON.stringify(clue), clue])).values()];
  return joined;
}

export const withMoreRules = (draft: Draft, more: Rules | undefined): Draft =>
  more ? { ...draft, rules: draft.rules ? joinRules([draft.rules, more]) : more } : draft;
