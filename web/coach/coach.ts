// The coach for a board that someone else keeps: it is shown the board, and gives Play's hints for it.

import { ALL_CANDIDATES, bitOf, CELLS } from "../common/grid";
import { refuse, requirePosition } from "../engine/arguments";
import type { Engine, SearchOptions } from "../engine/engine";
import type { Candidate, OwnMarks, Position, Rules } from "../engine/position";
import { geometryOf } from "../engine/position/geometry";
import type { Step } from "../engine/step";
import { bothKinds, type Game, legalIn, newGame, zeros } from "../game";
import { puzzleKey } from "../rules";
import { requireWording, type Wording } from "../words";
import { type Advice, advise, topicOf } from "./advice";
import { isIn } from "./hint-marks";
import { finish } from "./jobs";
import { type Hint, hintAt, stagesOf } from "./stages";

export type { Hint } from "./stages";

/** A board as a game shows it. A `Position` is one too, whose `candidates` are its notes. */
export type SeenBoard = {
  values: readonly number[];
  givens?: readonly boolean[] | null;
  /** Each cell's notes as a mask, be they full, partial or out of date. */
  notes?: readonly number[];
  candidates?: readonly number[];
  /** The notes of a game that tells centre marks from corner marks. */
  marks?: OwnMarks;
  rules?: Rules;
};

/** 81 characters or digits, row by row, with 0 or a dot for an open cell, or a board with its notes. */
export type CoachBoard = string | readonly number[] | SeenBoard;

/** `rules` are those of every board that names none. */
export type CoachOptions = SearchOptions & Wording & { rules?: Rules };

export type Coach = {
  /** One stage further. After a removal's last stage, it is the first of the next step. */
  next(board: CoachBoard): Hint;
  /** To be called whenever the board changes. It gives the open hint as it is now, or null once that no longer applies. */
  update(board: CoachBoard): Hint | null;
  close(): void;
  /** Also forgets the puzzle, and the removals that were shown. */
  reset(): void;
};

/** Notes that leave out the right digit in more cells than this were never meant to be complete. */
const MOST_SLIPS = 3;

function valuesIn(text: string): number[] {
  const cells = text.replace(/\s/g, "");
  if (!/^[\d.]{81}$/.test(cells)) refuse("the board", "81 characters, each a digit or a dot", text);
  return [...cells].map((character) => Number(character) || 0);
}

/** The board as a position, with its notes in `candidates`. */
export function positionSeen(board: CoachBoard, usual?: Rules): Position {
  if (!board) refuse("the board", "81 characters, 81 digits or a position", board);
  const seen =
    typeof board === "string" ? { values: valuesIn(board) } : Array.isArray(board) ? { values: board } : board;
  const { values, givens = null, notes, candidates = zeros(), marks, rules = usual } = seen as SeenBoard;
  const position = { values, givens, candidates: notes ?? candidates, marks, rules } as Position;
  for (const masks of [position.candidates, ...Object.values(marks ?? {})]) {
    requirePosition({ ...position, candidates: masks });
  }
  // A game may go on changing its own arrays.
  return JSON.parse(JSON.stringify(position));
}

/** Whether every digit of one board stands on the other too. */
const leadsTo = (before: readonly number[], after: readonly number[]): boolean =>
  before.every((value, cell) => !value || value === after[cell]);

/** Whether every open cell has notes, and every digit has a place in each house. */
function looksComplete({ values, candidates, rules }: Position): boolean {
  const { houses, cellsOf } = geometryOf(rules);
  const masks = values.map((value, cell) => (value ? bitOf(value) : (candidates[cell] ?? 0)));
  const digitsIn = (house: number) => cellsOf(house).reduce((all, cell) => all | (masks[cell] ?? 0), 0);
  return masks.every(Boolean) && houses.every((house) => digitsIn(house) === ALL_CANDIDATES);
}

/** A removal that was explained on a board with these digits. `noted` and `erased` are its targets in the notes. */
type Lesson = { step: Step; values: number[]; noted: Candidate[]; erased: Candidate[] };

export function createCoach(engine: Engine, { rules, locale, notation, ...search }: CoachOptions = {}): Coach {
  const wording = { locale, notation };
  requireWording(wording);
  /** The earliest board seen that has one solution. Its digits stand in for givens that a game doesn't tell apart. */
  let start: number[] | null = null;
  let puzzle = "";
  /** Whether the notes were partial when they were last of any account. */
  let keepsPartial = false;
  let lessons: Lesson[] = [];
  /** `known` is how many lessons there were before it. */
  let open: { advice: Advice; stage: number; known: number } | null = null;

  const notesOf = ({ marks, candidates }: Position) => (marks ? bothKinds(marks) : candidates);

  /** Takes in a board, and forgets what no longer goes with it. */
  function see(board: CoachBoard): Position {
    const position = positionSeen(board, rules);
    const { values, givens } = position;
    const key = puzzleKey({ ...position, values: givens ? values : zeros() }) + Boolean(position.rules?.unconfirmed);
    if (key !== puzzle) reset();
    puzzle = key;
    const notes = notesOf(position);
    const undone = lessons.findIndex(
      ({ values: then, erased }) => !leadsTo(then, values) || erased.some((target) => isIn(notes, target)),
    );
    if (undone >= 0) {
      lessons = lessons.slice(0, undone);
      open = null;
    }
    for (const lesson of lessons) {
      // Once a digit is in, a game that fills in notes by itself may well write the candidate again.
      const isSameBoard = leadsTo(values, lesson.values);
      lesson.erased = isSameBoard ? lesson.noted.filter((target) => !isIn(notes, target)) : [];
    }
    if (givens) return position;
    if (!start || !leadsTo(start, values)) {
      start = engine.solve({ ...position, candidates: CELLS.map(() => ALL_CANDIDATES) }).count === 1 ? values : null;
    }
    return { ...position, givens: start?.map(Boolean) ?? null };
  }

  /** Notes of one kind are all that each cell can be if they look it. Partial ones are never a mistake. */
  function gameOn(position: Position): Game {
    if (position.marks) return newGame(position);
    const { values, rules = null } = position;
    const notes = legalIn({ values, rules }).map((mask, cell) => mask & (position.candidates[cell] ?? 0));
    const noted = { ...position, candidates: notes };
    const slips = () => engine.check(noted).mistakes.filter(({ kind }) => kind === "missing-candidate").length;
    // Near the end, partial notes can look complete by chance.
    const isComplete = looksComplete(noted) && slips() <= (keepsPartial ? 0 : MOST_SLIPS);
    if (notes.some(Boolean)) keepsPartial = !isComplete;
    const marks = isComplete ? { centre: notes, corner: zeros() } : { centre: zeros(), corner: notes };
    return newGame({ ...position, marks });
  }

  function adviceOn(position: Position, known: number, reading?: Advice): Advice {
    const remembered = lessons.slice(0, known).map(({ step }) => step);
    const advice = finish(advise(engine, gameOn(position), search, { reading, remembered }));
    // What a step needs is drawn over the game, so there is nothing to write first.
    return { ...advice, unwritten: 0, position: { ...advice.position, givens: position.givens } };
  }

  /** The open hint's advice on this board, unless that is about something else. */
  function follow(position: Position): Advice | null {
    const advice = open && adviceOn(position, open.known, open.advice);
    if (open && advice && topicOf(advice) === topicOf(open.advice)) return advice;
    open = null;
    return null;
  }

  function reset() {
    [start, keepsPartial, lessons, open] = [null, false, [], null];
  }

  return {
    next(board) {
      const position = see(board);
      const isTaught = open && lessons.length > open.known;
      const advice = isTaught ? null : follow(position);
      if (!open || !advice) {
        open = { advice: adviceOn(position, lessons.length), stage: 1, known: lessons.length };
        return hintAt(open.advice, open.stage, wording);
      }
      open.stage = Math.min(open.stage + 1, stagesOf(advice));
      const { step } = advice;
      if (step && !step.placements.length && open.stage === stagesOf(advice)) {
        const noted = step.eliminations.filter((target) => isIn(notesOf(position), target));
        lessons.push({ step, values: position.values, noted, erased: [] });
      }
      return hintAt(advice, open.stage, wording);
    },
    update(board) {
      const advice = follow(see(board));
      return advice && open && hintAt(advice, open.stage, wording);
    },
    close() {
      open = null;
    },
    reset,
  };
}
