// Reads one picture on the calling thread. The page loads it as a part only where no worker can start.
import { loadPlainScanner, startScanner } from "../../../scan/load";
import type { FromReader, ToReader } from "./messages";

export async function scanHere({ picture, corners }: ToReader): Promise<FromReader> {
  let isPlain = false;
  const scanner = await startScanner(() => {
    isPlain = true;
    return loadPlainScanner();
  });
  return { result: scanner.read(picture, { corners }), isPlain };
}
