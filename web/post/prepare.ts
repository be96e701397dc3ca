// Finds what an author asks for: one board, or a walkthrough's boards one after the other.
import { adviseOn, isFaulty } from "../coach/advice";
import { findAfterBasics, playBasics, shortestAdvances } from "../coach/basics";
import { adviseOnChain, findChain } from "../coach/chain";
import { findStep, stepHere } from "../coach/find-step";
import type { Work } from "../coach/jobs";
import type { Chain, ChainFault } from "../engine/chain";
import type { Engine } from "../engine/engine";
import type { Position } from "../engine/position";
import type { Drawing } from "../engine/position/drawing";
import { confirmPosition } from "../engine/position/evidence";
import type { Check, Rejection } from "../engine/results";
import type { Step } from "../engine/step";
import { readDrawingOn } from "../formats/drawing";
import { parseOwn } from "../formats/own/parse";
import { type AskedPuzzle, at, type BoardRequest, type PostSettings } from "./settings";

/** One board. */
export type PostBoard = {
  position: Position;
  /** The easier steps that led to `position`, from the puzzle or the board before. */
  played: Step[];
  step: Step | null;
  /** A step was asked for, and not found. */
  missing?: boolean;
  /** Why the cells that were asked for are not a wing. */
  rejection?: Rejection;
  chain?: Chain;
  /** Why `chain` fails. */
  fault?: ChainFault;
  drawing?: Drawing;
  /** A board that the author didn't ask for has none. */
  request?: BoardRequest;
};

/** `puzzle` is the author's, with what is known of its rules settled, and `check` is of that. The daily puzzle has its `day`. */
export type Post = {
  puzzle: Position;
  isBlank: boolean;
  day?: string;
  check: Check;
  boards: [PostBoard, ...PostBoard[]];
};

/** A step that the author names is drawn on any board, but no steps are played on from a mistake or in a sketch. */
export const isPlayable = (position: Position, check: Check): boolean => !isFaulty(check) && !position.sketch;

/** `check` is of the puzzle. Where it is `playable`, easier steps are played to reach the one that is asked for. */
export function* findBoard(
  engine: Engine,
  position: Position,
  request: Partial<BoardRequest>,
  { mode, search }: Pick<PostSettings, "mode" | "search">,
  playable: boolean,
  check: Check,
): Work<PostBoard> {
  const walking = mode === "walkthrough" && playable;
  const here = { position, played: [], step: null };
  if (request.chain) {
    const basics = walking ? yield* playBasics(engine, position, search) : here;
    const [cleared] = walking ? (engine.judgeChain(basics.position, request.chain).steps ?? []) : [];
    if (cleared) return { ...basics, step: cleared };
    const {
      steps,
      check: _,
      ...found
    } = yield* (playable ? findChain : adviseOnChain)(engine, position, request.chain);
    return { ...found, chain: request.chain, step: steps[0] ?? null, missing: Boolean(found.fault) };
  }
  const { show = mode === "play" || (request.marks && mode !== "quiz") ? "none" : undefined } = request;
  // A wing that follows from a mistake may remove a true digit.
  if (show === "none" || (!show && isFaulty(check))) return here;
  if (show === "basics") return playable ? yield* playBasics(engine, position, search) : here;
  if (show === "hint") {
    const { check, step } = yield* adviseOn(engine, position, search);
    return { ...here, step, missing: !step && !isFaulty(check) && check.status !== "solved" };
  }
  if (walking && !show) return (yield* shortestAdvances(engine, position, search))[0] ?? { ...here, missing: true };

  const name = show ?? {};
  const found = playable
    ? yield* (walking ? findAfterBasics : findStep)(engine, position, name, search)
    : { ...here, step: stepHere(engine, position, name) ?? null };
  if (found.step) return found;
  return { ...here, missing: true, rejection: name.cells && engine.judge(position, name.cells).reason };
}

function marksOn(position: Position, { marks, placeOf }: BoardRequest): Drawing | undefined {
  if (!marks) return undefined;
  // Each line is first read alone, so that a fault is put down to its own.
  for (const [index, line] of marks.split("\n").entries())
    at(placeOf("marks", index), () => readDrawingOn(position, line));
  return readDrawingOn(position, marks);
}

/** The reader's own date, as `engine.daily` takes it. */
export function localDay(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function puzzleFor(engine: Engine, asked: AskedPuzzle, day: string, { confirmRules }: PostSettings): Position {
  if (asked === "daily") return engine.daily(day).puzzle;
  if (asked === "blank") return parseOwn(".".repeat(81)) as Position;
  const settled = engine.settle(asked);
  return confirmRules ? confirmPosition(settled) : settled;
}

export function* prepare(engine: Engine, asked: AskedPuzzle, settings: PostSettings): Work<Post> {
  const { mode, requests, search } = settings;
  const day = asked === "daily" ? localDay() : "";
  const puzzle = puzzleFor(engine, asked, day, settings);
  const check = engine.check(puzzle);
  if (asked === "blank")
    return { puzzle, isBlank: true, check, boards: [{ position: puzzle, played: [], step: null }] };
  const playable = isPlayable(puzzle, check) && (mode === "walkthrough" || !settings.isExact);
  const boards: PostBoard[] = requests.length || !playable ? [] : yield* shortestAdvances(engine, puzzle, search);
  function reached(): Position {
    const { position = puzzle, step } = boards[boards.length - 1] ?? {};
    return step && !isFaulty(check) ? engine.apply(position, step) : position;
  }

  for (const request of requests) {
    const board = yield* findBoard(engine, reached(), request, settings, playable, check);
    boards.push({ ...board, drawing: marksOn(board.position, request), request });
  }
  if (mode === "walkthrough" && playable && !reached().values.every(Boolean)) {
    const end = yield* playBasics(engine, reached(), search);
    const isSolved = end.position.values.every(Boolean);
    // An author may stop anywhere, but a path of our own says why it goes no further.
    if (isSolved || !requests.length) boards.push({ ...end, missing: !isSolved });
  }
  const [first = { position: puzzle, played: [], step: null }, ...rest] = boards;
  return { puzzle, isBlank: false, day, check, boards: [first, ...rest] };
}
