import { useMemo, useState } from "preact/hooks";
import type { ShownStep } from "../../../coach/path";
import { type Goal, runsOf, solutionPath } from "../../../coach/path";
import { useJob } from "../../../coach/use-job";
import type { SearchOptions } from "../../../engine/engine";
import type { Position } from "../../../engine/position";

/** A run of basic steps in a path. While it is open, its steps follow it in the list. */
export type Fold = { run: ShownStep[]; open: boolean; toggle(): void };
export type Row = ShownStep | Fold;

export const isShown = (row: Row): row is ShownStep => "step" in row;

const NO_STEPS: ShownStep[] = [];

/** The solution path from `position` or from `puzzle`, with its basics folded away, unless they are all that it has. */
export function usePath(wanted: boolean, position: Position, puzzle: Position, search: SearchOptions) {
  const [fromGivens, setFromGivens] = useState(false);
  const [goal, setGoal] = useState<Goal>("easiest");
  const [opened, setOpened] = useState<ShownStep[][]>([]);
  const job = useJob(wanted ? solutionPath : null, fromGivens ? puzzle : position, search, goal);
  const steps = job.result?.steps ?? NO_STEPS;
  const runs = useMemo(() => runsOf(steps), [steps]);
  const rows = useMemo(
    () =>
      runs.flatMap((run): Row[] => {
        if (run.length === 1 || runs.length === 1) return run;
        const open = opened.includes(run);
        const toggle = () => setOpened(runs.filter((other) => opened.includes(other) !== (other === run)));
        return [{ run, open, toggle }, ...(open ? run : [])];
      }),
    [runs, opened],
  );
  return { job, steps, rows, rating: job.result?.rating, goal, setGoal, fromGivens, setFromGivens };
}

export type PathList = ReturnType<typeof usePath>;
