// Starts a scanner, which checks its arguments before any of them reaches the module.
import { unzlibSync } from "fflate";
import { refuse, requireInteger } from "../engine/arguments";
import { bytesOfBase64, instantiate } from "../engine/instantiate";
import { PACKED_WASM } from "../generated/scan-wasm";
import { PACKED_WEIGHTS } from "../generated/scan-weights";
import { openModule, type PlainScanner, type ScanExports } from "./module";
import { isTooLarge } from "./refusals";
import type { Corners, Picture, Scanner } from "./types";

/** Far enough outside any picture, and near enough for the module's arithmetic. */
const FARTHEST = 100_000;

function requireSize(picture: Picture): void {
  if (typeof picture !== "object" || !picture) refuse("the picture", "an object such as an ImageData", picture);
  requireInteger("picture.width", picture.width, 1);
  requireInteger("picture.height", picture.height, 1);
}

function requirePixels({ width, height, data }: Picture): void {
  const length = 4 * width * height;
  if (!ArrayBuffer.isView(data) || data.BYTES_PER_ELEMENT !== 1) refuse("picture.data", "an array of bytes", data);
  if (data.length !== length) refuse("picture.data.length", `${length}, four for each pixel`, data.length, RangeError);
}

function requireCorners(corners: Corners): void {
  if (!Array.isArray(corners) || corners.length !== 4) refuse("corners", "an array of 4 points", corners);
  for (const [index, corner] of corners.entries())
    for (const axis of ["x", "y"] as const) {
      const value = corner?.[axis];
      if (typeof value !== "number" || !(Math.abs(value) <= FARTHEST))
        refuse(`corners[${index}].${axis}`, "a place in the picture", value);
    }
}

export function createScanner(exports: ScanExports): Scanner {
  const run = openModule(exports, unzlibSync(bytesOfBase64(PACKED_WEIGHTS)));
  const read: Scanner["read"] = (picture, { corners } = {}) => {
    requireSize(picture);
    if (isTooLarge(picture)) return { reason: "too-large" };
    requirePixels(picture);
    if (corners) requireCorners(corners);
    return run(picture, corners);
  };
  return {
    read,
    scan(picture, options) {
      const result = read(picture, options);
      return "reason" in result ? null : result;
    },
  };
}

export const loadPlainScanner = async (): Promise<PlainScanner> =>
  (await import("../generated/scan-plain")).plainScanner;

/** `loadPlain` is called only where WebAssembly can't run. */
export async function startScanner(loadPlain = loadPlainScanner): Promise<Scanner> {
  return createScanner(await instantiate(PACKED_WASM, {}, loadPlain));
}
