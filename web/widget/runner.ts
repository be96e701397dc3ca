// The engine of a page's elements. It starts on the smallest core that may do, and moves to the next when that one
// traps, as a core does wherever it lacks a technique or a rule. Jobs are pure, so they are just run again.
import { type Runner, runnerOn } from "../coach/jobs";
import { loadEngine } from "../engine/create";
import type { Engine } from "../engine/engine";
import type { CorePart } from "./state";

/** By their packed code, which two of a script's cores may share. */
const engines = new Map<string, Promise<Engine>>();
/** A trap leaves a core in the middle of a search, so nothing that it says afterwards counts. */
const trapped = new WeakSet<Engine>();
let lowest = 0;

async function engineOf(core: CorePart): Promise<Engine> {
  const { PACKED_WASM: packed } = await core();
  const engine = engines.get(packed) ?? loadEngine(packed);
  engines.set(packed, engine);
  engine.catch(() => engines.delete(packed));
  return engine;
}

const isTrap = (error: unknown): boolean => Object(error).name === "RuntimeError";

/** `least` is the first of the cores that is worth a try. */
export const runnerOver = (cores: CorePart[], least: number): Runner => ({
  async run(job, args, control) {
    for (;;) {
      const level = Math.min(Math.max(lowest, least), cores.length - 1);
      const engine = await engineOf(cores[level] as CorePart);
      try {
        const result = await runnerOn(engine).run(job, args, control);
        if (!trapped.has(engine)) return result;
      } catch (error) {
        if (level === cores.length - 1 || !(isTrap(error) || trapped.has(engine))) throw error;
        trapped.add(engine);
      }
      lowest = Math.max(lowest, level + 1);
    }
  },
});
