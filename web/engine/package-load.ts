import { PACKED_WASM } from "../generated/wasm";
import { loadEngine } from "./create";
import type { Engine } from "./engine";

/** Starts a new engine. One is enough for any number of positions. */
export function load(): Promise<Engine> {
  return loadEngine(PACKED_WASM);
}
