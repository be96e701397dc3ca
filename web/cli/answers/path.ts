import { playThrough, runsOf, type ShownStep } from "../../coach/path";
import type { Engine } from "../../engine/engine";
import type { Position } from "../../engine/position";
import { isBasic } from "../../engine/techniques";
import { describePlayed } from "../../explain";
import { format } from "../../formats";
import * as words from "../../generated/words/cli";
import { say } from "../../words";
import type { Options } from "../options";
import { stepAsLine } from "../prose";
import { type Answer, searchOf } from "./answer";

/** One line for each step, or with `folded` for each run of basics. */
function linesOf(steps: ShownStep[], options: Options, folded: boolean): string[] {
  let number = 0;
  const numbered = ({ position, step }: ShownStep) =>
    `${String(++number).padStart(3)}. ${stepAsLine(position, step, options)}`;
  if (!folded) return steps.map(numbered);
  return runsOf(steps).flatMap((run) => {
    const steps = run.map(({ step }) => step);
    return steps.every(isBasic) ? `     ${describePlayed(steps, options)}` : run.map(numbered);
  });
}

export function path(engine: Engine, start: Position, options: Options): Answer {
  const { goal } = options;
  const { steps, solved } = engine.path(start, { ...searchOf(options), goal: goal === "easiest" ? undefined : goal });
  const text = (): string => {
    const { steps: shown, end } = playThrough(engine, start, steps);
    const lines = linesOf(shown, options, Boolean(goal && goal !== "digit" && !options.basics));
    const placed = goal === "digit" && steps[steps.length - 1]?.placements.length;
    const ending = solved ? words.solvedIn : placed ? words.digitAfter : words.stuckAfter;
    return [...lines, say(ending({ count: steps.length, line: format(end) }), options)].join("\n");
  };
  return { data: { steps, solved }, text };
}
