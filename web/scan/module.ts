// The only module that touches the reader's memory. c/scan/wasm.c is the other side.
import { CELLS } from "../common/grid";
import { rulesInPicture } from "./rules";
import type { Corners, Picture, Refusal, Scan } from "./types";

export type ScanExports = {
  memory: { buffer: ArrayBuffer };
  strip(): number;
  result(): number;
  straightened(): number;
  init(): void;
  begin(width: number, height: number): void;
  take(rows: number): void;
  scan(hasCorners: number): number;
};

/** The same C reader, compiled to JavaScript. */
export type PlainScanner = (imports: object) => ScanExports;

/** Pinned by assertions in c/scan/wasm.c. */
const [MARKS_AT, BYTES_AT, RESULT_BYTES] = [32, 194, 1168];
const STRIP_AREA = 262_144;
const STRAIGHT_SIDE = 864;
/** In the order of `Verdict`. */
const REASONS = [undefined, "no-grid", "cut-off", "not-9x9", "covered", "no-digits"] as const;

export function openModule(call: ScanExports, weights: Uint8Array) {
  // The memory never grows, so these views stay valid.
  const { buffer } = call.memory;
  const result = call.result();
  const strip = new Uint8Array(buffer, call.strip(), 4 * STRIP_AREA);
  const coordinates = new Float32Array(buffer, result, 8);
  strip.set(weights);
  call.init();

  function putPicture({ width, height, data }: Picture): void {
    call.begin(width, height);
    const rowsAtOnce = Math.floor(STRIP_AREA / width);
    for (let top = 0; top < height; top += rowsAtOnce) {
      const rows = Math.min(rowsAtOnce, height - top);
      strip.set(data.subarray(4 * width * top, 4 * width * (top + rows)));
      call.take(rows);
    }
  }

  const getCorners = () => [0, 2, 4, 6].map((at) => ({ x: coordinates[at], y: coordinates[at + 1] })) as Corners;

  /** In the order of `Reading`. */
  function getScan(): Scan {
    const bytes = [...new Uint8Array(buffer, result + BYTES_AT, RESULT_BYTES - BYTES_AT)];
    const take = (count: number) => bytes.splice(0, count);
    const [values, givens, doubtful, inCorners, [givensKnown]] = [take(81), take(81), take(81), take(81), take(1)];
    return {
      values,
      givens: givensKnown ? givens.map(Boolean) : null,
      marks: Array.from(new Uint16Array(buffer, result + MARKS_AT, 81)),
      cornerNotes: CELLS.filter((cell) => inCorners[cell]),
      doubtful: CELLS.filter((cell) => doubtful[cell]),
      ...rulesInPicture(take),
      corners: getCorners(),
      straightened: {
        width: STRAIGHT_SIDE,
        height: STRAIGHT_SIDE,
        data: new Uint8ClampedArray(buffer, call.straightened(), 4 * STRAIGHT_SIDE ** 2).slice(),
      },
    };
  }

  return (picture: Picture, corners?: Corners): Scan | Refusal => {
    putPicture(picture);
    if (corners) coordinates.set(corners.flatMap(({ x, y }) => [x, y]));
    const reason = REASONS[call.scan(corners ? 1 : 0)];
    if (!reason) return getScan();
    return reason === "no-grid" ? { reason } : { reason, corners: getCorners() };
  };
}
