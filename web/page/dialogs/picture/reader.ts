// Reads one picture on the calling thread. The page loads it as a part only where no worker can start.
import { loadPlainScanner, startScanner } from "../../../scan/load";
import type { Corners, Picture, Refusal, Scan } from "../../../scan/types";

export type ToReader = { picture: Picture; corners?: Corners };

/** `isPlain` says that WebAssembly couldn't run. */
export type FromReader = { result: Scan | Refusal; isPlain: boolean };

export async function scanHere({ picture, corners }: ToReader): Promise<FromReader> {
  let isPlain = false;
  const scanner = await startScanner(() => {
    isPlain = true;
    return loadPlainScanner();
  });
  return { result: scanner.read(picture, { corners }), isPlain };
}
