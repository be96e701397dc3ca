// The engine on the page's own thread. The first screen does without it, since its jobs run in the worker.
import type { Engine } from "../../engine/engine";

let loading: Promise<Engine> | undefined;
let loaded: Engine | undefined;

export async function loadPageEngine(): Promise<Engine> {
  const { load } = await import("../../engine/package-load");
  loading ??= load();
  loaded = await loading.catch((error) => {
    loading = undefined;
    throw error;
  });
  return loaded;
}

/** Waits for a part whose views make quick calls of their own. */
export const withEngine = async <Part>(part: Promise<Part>): Promise<Part> =>
  (await Promise.all([part, loadPageEngine()]))[0];

/** For quick calls, in a part that is loaded `withEngine`. Anything that may take long goes through `jobs`. */
export function pageEngine(): Engine {
  if (!loaded) throw new Error("a view that calls the engine must be loaded withEngine");
  return loaded;
}
