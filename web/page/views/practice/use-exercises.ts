import { useLayoutEffect, useState } from "preact/hooks";
import { generatePuzzle } from "../../../coach/generate";
import { useJob } from "../../../coach/use-job";
import type { Generated } from "../../../engine/results";
import { type Value, wordsOf } from "../../../words";
import { pageEngine } from "../../jobs/page-engine";
import { generateDotted } from "./dotted";
import { type Drill, kindFor } from "./drills";
import { type Exercise, exerciseOf, readExercise } from "./exercise";

type Current = { exercise?: Exercise; problem?: Value };

/** Endless exercises of one drill, from the linked one on. The next is made while the reader works on this one. */
export function useExercises(drill: Drill, payload: string | undefined) {
  const engine = pageEngine();
  const [{ exercise, problem }, setCurrent] = useState((): Current => {
    try {
      return payload ? { exercise: readExercise(engine, drill, payload) } : {};
    } catch (error) {
      return { problem: wordsOf(error) };
    }
  });
  const [wanted, want] = useState(() => ({ technique: kindFor(drill) }));
  const job = useJob<[typeof wanted], Generated | null>(
    wanted.technique === "rule-wing" ? generateDotted : generatePuzzle,
    wanted,
  );

  useLayoutEffect(() => {
    if (exercise || problem || !job.result) return;
    setCurrent({ exercise: exerciseOf(engine, drill, job.result.position) });
    want({ technique: kindFor(drill) });
  });

  // The address is always the exercise's link, so a reload comes back to it.
  useLayoutEffect(() => {
    if (exercise) history.replaceState(history.state, "", exercise.fragment);
  }, [exercise]);

  return { exercise, problem, job, next: () => setCurrent({}) };
}
