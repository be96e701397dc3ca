// The jobs that go to the worker, under these names. Any other runs on the page's own thread.
import type { Work } from "../../coach";
import type { Engine } from "../../engine/engine";
import type { Position } from "../../engine/position";

export { advise } from "../../coach/advice";
export { generateEach, generatePuzzle } from "../../coach/generate";
export { findLinked } from "../../coach/linked-step";
export { solutionPath } from "../../coach/path";
export { singlesLeft, solutionOf, summaryOf } from "../../coach/progress";
export { allSteps, nextWing, survey, unlocks } from "../../coach/survey";

/** The puzzle without the doubts about its rules that a single solution lays to rest. */
export function* settle(engine: Engine, puzzle: Position): Work<Position> {
  yield 0;
  return engine.settle(puzzle);
}

export function* daily(engine: Engine, day: string): Work<Position> {
  yield 0;
  return engine.daily(day).puzzle;
}
