import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { isCancellation, type Job, type Runner } from "./jobs";

/** Every host that shows a view with jobs provides one. */
export const RunnerContext = createContext<Runner | null>(null);

export function useRunner(): Runner {
  const runner = useContext(RunnerContext);
  if (!runner) throw new Error("a job needs a RunnerContext");
  return runner;
}

type Outcome<Result> =
  | { status: "running"; fraction: number; result?: undefined }
  | { status: "done"; result: Result }
  | { status: "cancelled"; result?: undefined }
  | { status: "failed"; message: string; result?: undefined };

export type JobState<Result> = Outcome<Result> & { cancel(): void; restart(): void };

/** Runs a job, and again whenever an argument changes identity. A result never outlives its arguments, and a null job waits. */
export function useJob<Args extends unknown[], Result>(
  job: Job<Args, Result> | null,
  ...args: NoInfer<Args>
): JobState<Result> {
  type Report = { run: AbortController; outcome: Outcome<Result> };
  const runner = useRunner();
  const [restarts, setRestarts] = useState(0);
  const [report, setReport] = useState<Report | null>(null);
  const run = useMemo(() => new AbortController(), [job, restarts, ...args]);

  useLayoutEffect(() => {
    if (!job) return;
    const tell = (outcome: Report["outcome"]) => run.signal.aborted || setReport({ run, outcome });
    const onProgress = (fraction: number) => tell({ status: "running", fraction });
    runner.run(job, args, { signal: run.signal, onProgress }).then(
      (result) => tell({ status: "done", result }),
      (error) => isCancellation(error) || tell({ status: "failed", message: error.message }),
    );
    return () => run.abort();
  }, [run]);

  return {
    ...(report?.run === run ? report.outcome : { status: "running", fraction: 0 }),
    cancel() {
      run.abort();
      setReport({ run, outcome: { status: "cancelled" } });
    },
    restart: () => setRestarts(restarts + 1),
  };
}
