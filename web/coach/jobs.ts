// The one way to run work that may take long: straight through, or in slices that can be cancelled.
import type { Engine } from "../engine/engine";

/** It yields wherever it may be paused, with the part that is done, from 0 to 1. */
export type Work<Result> = Generator<number, Result, void>;

/** Arguments and results are plain data, so that a job can run in a worker too. */
export type Job<Args extends unknown[], Result> = (engine: Engine, ...args: Args) => Work<Result>;

export type Control = { signal?: AbortSignal; onProgress?: (fraction: number) => void };

export type Runner = {
  /** Rejects with an AbortError once `control.signal` cancels it. */
  run<Args extends unknown[], Result>(job: Job<Args, Result>, args: Args, control?: Control): Promise<Result>;
};

export const cancellation = (): DOMException => new DOMException("Cancelled", "AbortError");
export const isCancellation = (error: unknown): boolean => error instanceof DOMException && error.name === "AbortError";

/** Runs work straight through. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** The job that is one call of the engine. Name the method in its type too, as in `call<"solve">`. */
export function* call<Method extends keyof Engine>(
  engine: Engine,
  method: Method,
  ...args: Parameters<Engine[Method]>
): Work<ReturnType<Engine[Method]>> {
  yield 0;
  return Reflect.apply(engine[method], engine, args);
}

/** How long jobs may keep their thread before messages and input get a turn. */
const SLICE_MS = 25;
/** Each report draws the page again. */
const REPORT_MS = 150;

/** All jobs on a thread share its slice. */
let sliceEnd: number | undefined;

/** Unlike a timer, a message is not slowed down in a background tab. */
const nextTask = (): Promise<unknown> =>
  new Promise((resume) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(0);
  });

function sliceIsOver(): boolean {
  sliceEnd ??= performance.now() + SLICE_MS;
  return performance.now() > sliceEnd;
}

async function nextSlice(): Promise<void> {
  await nextTask();
  sliceEnd = undefined;
}

/** Runs jobs in slices on this thread, be it a worker's or a page's. */
export const runnerOn = (engine: Engine): Runner => ({
  async run(job, args, { signal, onProgress } = {}) {
    const work = job(engine, ...args);
    let reported = performance.now();
    while (!signal?.aborted) {
      const { done, value } = work.next();
      if (done) return value;
      if (!sliceIsOver()) continue;
      if (performance.now() > reported + REPORT_MS) {
        reported = performance.now();
        onProgress?.(value);
      }
      await nextSlice();
    }
    throw cancellation();
  },
});

let queue: Promise<unknown> = Promise.resolve();

/** Runs errands one after the other, so that the first of many boards on a page shows first. */
export function inTurn(errand: () => Promise<void>): Promise<void> {
  const done = queue.then(errand);
  const breathe = () => (sliceIsOver() ? nextSlice() : undefined);
  queue = done.then(breathe, breathe);
  return done;
}
