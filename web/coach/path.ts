// A solution path as people read it: each step on its own board, and the basics in runs.
import type { Engine, SearchOptions } from "../engine/engine";
import type { Position } from "../engine/position";
import type { Rating } from "../engine/results";
import type { Step } from "../engine/step";
import { isBasic } from "../engine/techniques";
import type { Work } from "./jobs";

/** A step, with the position that it is made in. */
export type ShownStep = { position: Position; step: Step };

export function playThrough(engine: Engine, start: Position, played: readonly Step[]) {
  const steps: ShownStep[] = [];
  let position = start;
  for (const step of played) {
    steps.push({ position, step });
    position = engine.apply(position, step);
  }
  return { steps, end: position };
}

/** Each step beyond the basics stands alone, and the basic steps between them make one run. */
export function runsOf(steps: ShownStep[]): ShownStep[][] {
  const runs: ShownStep[][] = [];
  for (const shown of steps) {
    const last = runs[runs.length - 1];
    if (isBasic(shown.step) && last?.every(({ step }) => isBasic(step))) last.push(shown);
    else runs.push([shown]);
  }
  return runs;
}

export type SolutionPath = { steps: ShownStep[]; rating: Rating };

/** The easiest step each time, or the fewest steps beyond the basics. The rating is always the easiest path's. */
export type Goal = "easiest" | "shortest";

export function* solutionPath(
  engine: Engine,
  start: Position,
  options: SearchOptions,
  goal?: Goal,
): Work<SolutionPath> {
  const path = engine.path(start, goal === "shortest" ? { ...options, goal } : options);
  const { steps } = playThrough(engine, start, path.steps);
  yield 0.5;
  return { steps, rating: engine.rate(start, options) };
}
