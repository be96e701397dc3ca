// What the page and the picture reader tell each other.
import type { Corners, Picture, Refusal, Scan } from "../../../scan/types";

export type ToReader = { picture: Picture; corners?: Corners };

/** `isPlain` says that WebAssembly couldn't run. */
export type FromReader = { result: Scan | Refusal; isPlain: boolean };

export const READER_SCRIPT = "page-scan.js";
export const PLAIN_READER_SCRIPT = "page-scan-plain.js";
