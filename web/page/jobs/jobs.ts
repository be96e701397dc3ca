// The jobs that go to the worker, by the names under which they travel. Any other runs on the page's own thread.
import {
  advise,
  allSteps,
  findLinked,
  findStep,
  generatePuzzle,
  nextWing,
  singlesLeft,
  solutionOf,
  solutionPath,
  summaryOf,
  survey,
  unlocks,
  type Work,
} from "../../coach";
import { generateEach } from "../../coach/generate";
import type { Engine } from "../../engine/engine";
import type { Position } from "../../engine/position";
import type { Message } from "../../words";

/** The puzzle without the doubts about its rules that a single solution lays to rest. */
function* settle(engine: Engine, puzzle: Position): Work<Position> {
  yield 0;
  return engine.settle(puzzle);
}

function* daily(engine: Engine, day: string): Work<Position> {
  yield 0;
  return engine.daily(day).puzzle;
}

export const JOBS = {
  advise,
  allSteps,
  daily,
  findLinked,
  findStep,
  generatePuzzle,
  generateEach,
  nextWing,
  settle,
  singlesLeft,
  solutionOf,
  solutionPath,
  summaryOf,
  survey,
  unlocks,
};

export type JobName = keyof typeof JOBS;

export type JobRequest = { name: JobName; args: unknown[] };

export type ToWorker = { kind: "run"; id: number; request: JobRequest } | { kind: "cancel"; id: number };

export type FromWorker =
  | { kind: "unable" }
  | { kind: "progress"; id: number; fraction: number }
  | { kind: "done"; id: number; result: unknown }
  | { kind: "failed"; id: number; words: Message | string; code: string | undefined };
