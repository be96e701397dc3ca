// The entry point of dist/page-worker.js.

import { type Job, runnerOn } from "../../coach/jobs";
import { load } from "../../engine/package-load";
import { type Message, wordsOf } from "../../words";
import * as JOBS from "./jobs";

type JobRequest = { name: string; args: unknown[] };

export type ToWorker = { kind: "run"; id: number; request: JobRequest } | { kind: "cancel"; id: number };

export type FromWorker =
  | { kind: "unable" }
  | { kind: "progress"; id: number; fraction: number }
  | { kind: "done"; id: number; result: unknown }
  | { kind: "failed"; id: number; words: Message | string; code: string | undefined };

const send = (message: FromWorker): void => postMessage(message);
const running = new Map<number, AbortController>();
const engine = load();
// This comes before the waiting jobs' own failures, so the page takes them back and runs them itself.
engine.catch(() => send({ kind: "unable" }));

async function run(id: number, { name, args }: JobRequest): Promise<void> {
  const controller = new AbortController();
  const onProgress = (fraction: number) => send({ kind: "progress", id, fraction });
  running.set(id, controller);
  try {
    const job = Reflect.get(JOBS, name) as Job<unknown[], unknown>;
    const result = await runnerOn(await engine).run(job, args, { signal: controller.signal, onProgress });
    send({ kind: "done", id, result });
  } catch (error) {
    send({ kind: "failed", id, words: wordsOf(error), code: Object(error).code });
  } finally {
    running.delete(id);
  }
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "run") run(data.id, data.request);
  else running.get(data.id)?.abort();
});
