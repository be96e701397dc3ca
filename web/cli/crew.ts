// Spreads a long run over the machine's cores. This thread reads, hands out batches, and answers those that no other is
// free for. It never waits: a batch that is late is answered here again, so a thread that dies loses nothing.
import os from "node:os";
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { Reply, Task } from "./reply";

/** Another thread takes about this long to start, so a shorter run has none. */
const START_MS = 100;
const BATCH_MS = 4;
/** A thread has its next batches at hand while this one is busy with its own. */
const BATCHES_AHEAD = 4;
/** This one reads for all of them, and can't keep more busy. */
const MOST_THREADS = 12;

type Batch = { tasks: Task[]; replies?: Reply[] };

/** `batches` are those that it has yet to send back. It says that it is ready by sending an empty one. */
type Helper = { port: MessagePort; batches: Batch[]; isReady: boolean };

export type CrewPlan = {
  answer: (task: Task) => Reply;
  /** Gets every reply, in the order of the tasks. */
  deliver: (reply: Reply) => void;
  /** The module that a thread runs, which calls `serve`, and what it needs to know. */
  script: URL;
  orders: unknown;
};

export class Crew {
  private helpers?: Helper[];
  private readonly queue: Batch[] = [];
  private tasks: Task[] = [];
  private batchSize = 1;
  private readonly done = { count: 0, ms: 0 };

  constructor(private readonly plan: CrewPlan) {}

  add(task: Task): void {
    if (this.tasks.push(task) < this.batchSize) return;
    this.dispatch();
    this.deliverBeyond(2 * BATCHES_AHEAD * ((this.helpers?.length ?? 0) + 1));
  }

  /** Delivers the replies to all the tasks so far. */
  finish(): void {
    if (this.tasks.length) this.dispatch();
    // From the far end, towards what the others are still working on.
    for (const batch of [...this.queue].reverse()) {
      this.collect();
      batch.replies ??= this.answerHere(batch);
    }
    this.deliverBeyond(0);
  }

  private dispatch(): void {
    const batch: Batch = { tasks: this.tasks };
    this.tasks = [];
    this.queue.push(batch);
    this.collect();
    const helper = this.helpers?.find(({ isReady, batches }) => isReady && batches.length < BATCHES_AHEAD);
    helper?.batches.push(batch);
    if (helper) helper.port.postMessage(batch.tasks);
    else batch.replies = this.answerHere(batch);
  }

  private answerHere({ tasks }: Batch): Reply[] {
    const { done } = this;
    const before = performance.now();
    const replies = tasks.map(this.plan.answer);
    done.ms += performance.now() - before;
    done.count += tasks.length;
    if (done.ms < START_MS) return replies;
    this.batchSize = Math.ceil((BATCH_MS * done.count) / done.ms);
    if (done.count > 1) this.helpers ??= this.hire();
    return replies;
  }

  private hire(): Helper[] {
    // Node has been able to tell since 18.14.
    const threads = Math.min(os.availableParallelism?.() ?? 1, MOST_THREADS);
    return Array.from({ length: threads - 1 }, () => {
      const { port1, port2 } = new MessageChannel();
      const workerData = { orders: this.plan.orders, port: port2 };
      new Worker(this.plan.script, { workerData, transferList: [port2] }).on("error", () => {}).unref();
      return { port: port1, batches: [], isReady: false };
    });
  }

  private collect(): void {
    for (const helper of this.helpers ?? []) {
      for (let mail = receiveMessageOnPort(helper.port); mail; mail = receiveMessageOnPort(helper.port)) {
        const batch = helper.batches.shift();
        if (batch) batch.replies = mail.message;
        helper.isReady = true;
      }
    }
  }

  /** Delivers what is answered, and as much more as leaves `most` batches in the queue. */
  private deliverBeyond(most: number): void {
    for (let next = this.queue[0]; next && (next.replies || this.queue.length > most); next = this.queue[0]) {
      this.queue.shift();
      (next.replies ?? this.answerHere(next)).forEach(this.plan.deliver);
    }
  }
}

/** The other side, in a thread of the crew. */
export function serve(port: MessagePort, answer: CrewPlan["answer"]): void {
  port.on("message", (tasks: Task[]) => port.postMessage(tasks.map(answer)));
  port.postMessage([]);
}
