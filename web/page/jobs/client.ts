import { type Control, cancellation, type Job, type Runner, runnerOn } from "../../coach/jobs";
import type { Engine } from "../../engine/engine";
import { WordedError } from "../../words";
import * as JOBS from "./jobs";
import type { FromWorker, ToWorker } from "./worker";

/** A worker that hasn't dropped a cancelled job by then is inside one long call, and is replaced. */
const PATIENCE_MS = 500;

type Pending = {
  job: Job<unknown[], unknown>;
  args: unknown[];
  control: Control;
  resolve: (result: unknown) => void;
  reject: (error: unknown) => void;
};

/** The error that a job threw in the worker, as near as a message can carry it. */
const thrownBy = ({ words, code }: Extract<FromWorker, { kind: "failed" }>): Error =>
  Object.assign(typeof words === "string" ? new Error(words) : new WordedError(words), { code });

/** Runs jobs in the worker, or on this thread where there can be none. */
export class JobClient implements Runner {
  private worker: Worker | null = null;
  /** The jobs that the worker hasn't ended, cancelled ones included. */
  private readonly pending = new Map<number, Pending>();
  private nextId = 0;

  constructor(
    private readonly loadEngine: () => Promise<Engine>,
    private readonly startWorker: () => Worker,
  ) {
    this.replaceWorker(startWorker);
  }

  run<Args extends unknown[], Result>(job: Job<Args, Result>, args: Args, control: Control = {}): Promise<Result> {
    const id = this.nextId++;
    const result = new Promise((resolve, reject) => {
      control.signal?.addEventListener("abort", () => this.cancel(id));
      this.begin(id, { job: job as Pending["job"], args, control, resolve, reject });
    });
    return result as Promise<Result>;
  }

  private begin(id: number, pending: Pending): void {
    const { job, args, control, resolve, reject } = pending;
    const [name] = Object.entries(JOBS).find(([, listed]) => listed === job) ?? [];
    if (control.signal?.aborted) reject(cancellation());
    else if (!this.worker || !name)
      this.loadEngine()
        .then((engine) => runnerOn(engine).run(job, args, control))
        .then(resolve, reject);
    else {
      this.pending.set(id, pending);
      this.send({ kind: "run", id, request: { name, args } });
    }
  }

  private cancel(id: number): void {
    const job = this.pending.get(id);
    if (!job) return;
    job.reject(cancellation());
    this.send({ kind: "cancel", id });
    setTimeout(() => this.pending.has(id) && this.replaceWorker(this.startWorker), PATIENCE_MS);
  }

  private send(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private receive(message: FromWorker): void {
    if (message.kind === "unable") {
      this.replaceWorker(null);
      return;
    }
    const job = this.pending.get(message.id);
    if (message.kind !== "progress") this.pending.delete(message.id);
    if (!job || job.control.signal?.aborted) return;
    if (message.kind === "progress") job.control.onProgress?.(message.fraction);
    else if (message.kind === "done") job.resolve(message.result);
    else job.reject(thrownBy(message));
  }

  /** The unfinished jobs start again, on this thread if no new worker can be had. */
  private replaceWorker(start: (() => Worker) | null): void {
    this.worker?.terminate();
    try {
      this.worker = start?.() ?? null;
    } catch {
      this.worker = null;
    }
    if (this.worker) {
      this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
      this.worker.onerror = () => this.replaceWorker(null);
    }
    const unfinished = [...this.pending];
    this.pending.clear();
    for (const [id, job] of unfinished) this.begin(id, job);
  }
}
