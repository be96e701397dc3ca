// A picture on a canvas, and the straightened one under the rules that were read from it.
import { useLayoutEffect, useRef } from "preact/hooks";
import * as words from "../../../generated/words/page-picture";
import type { Rules } from "../../../rules";
import { CELLS } from "../../../rules/grid";
import { cellAt, cornerOf, GRID, outlineOf, placeOf } from "../../../rules/plane";
import type { Picture, Scan } from "../../../scan/types";
import { useSay } from "../../../words/context";

/** A square of a picture. */
export type Crop = { x: number; y: number; size: number };

export function Pixels({ picture, crop, label }: { picture: Picture; crop?: Crop; label: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { x = 0, y = 0, size } = crop ?? {};
  useLayoutEffect(() => {
    const pixels = new ImageData(picture.data as Uint8ClampedArray<ArrayBuffer>, picture.width);
    canvas.current?.getContext("2d")?.putImageData(pixels, -x, -y);
  }, [picture, x, y]);
  return (
    <canvas ref={canvas} role="img" aria-label={label} width={size ?? picture.width} height={size ?? picture.height} />
  );
}

const WINDOW_CELLS = CELLS.filter((cell) => Math.floor(cell / 9) % 4 && (cell % 9) % 4);
const DIAGONALS = { down: `M0 0L${GRID} ${GRID}`, up: `M0 ${GRID}L${GRID} 0` };

/** Thin, and beside what the picture itself draws, so that both can be seen. A sum is in its cell's other corner. */
function Tracing({ rules: { cages = [], regions = [], thermos = [], diagonals = [], windoku } }: { rules: Rules }) {
  const paths = [
    ...cages.map(({ cells }) => outlineOf(cells, 3)),
    ...regions.map((cells) => outlineOf(cells, 0)),
    ...thermos.map((cells) => `M${cells.map((cell) => Object.values(placeOf(cell))).join("L")}`),
    ...diagonals.map((way) => DIAGONALS[way]),
    windoku ? outlineOf(WINDOW_CELLS, 3) : "",
  ];
  return (
    <g class="tracing">
      <path d={paths.join("")} />
      {thermos.map(([bulb = 0], index) => (
        <circle key={index} cx={placeOf(bulb).x} cy={placeOf(bulb).y} r={22} />
      ))}
      {cages.map(({ cells, sum }, index) => {
        const { x, y } = cornerOf(Math.min(...cells));
        return (
          <text key={index} x={x + 55} y={y + 19}>
            {sum}
          </text>
        );
      })}
    </g>
  );
}

export function TracedPicture({ scan, cell, onCell }: { scan: Scan; cell: number | null; onCell(cell: number): void }) {
  function onPress({ currentTarget, clientX, clientY }: MouseEvent) {
    const toGrid = (currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
    const pressed = cellAt(new DOMPoint(clientX, clientY).matrixTransform(toGrid));
    if (pressed !== null) onCell(pressed);
  }
  return (
    <div class="review-picture">
      <Pixels picture={scan.straightened} label={useSay()(words.yourPicture)} />
      <svg viewBox={`0 0 ${GRID} ${GRID}`} aria-hidden="true" onClick={onPress}>
        {scan.rules && <Tracing rules={scan.rules} />}
        {cell !== null && <path class="review-cursor" d={outlineOf([cell], 1)} />}
      </svg>
    </div>
  );
}
