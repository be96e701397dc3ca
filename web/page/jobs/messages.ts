import type { Message } from "../../words";
import type { JobName } from "./jobs";

export type JobRequest = { name: JobName; args: unknown[] };

export type ToWorker =
  | { kind: "load"; packedWasm: string; plainCoreUrl: string }
  | { kind: "run"; id: number; request: JobRequest }
  | { kind: "cancel"; id: number };

export type FromWorker =
  | { kind: "unable" }
  | { kind: "progress"; id: number; fraction: number }
  | { kind: "done"; id: number; result: unknown }
  | { kind: "failed"; id: number; words: Message | string; code: string | undefined };
