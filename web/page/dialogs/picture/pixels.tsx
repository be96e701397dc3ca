// A picture on a canvas, and the straightened one under the rules that were read from it.

import { useLayoutEffect, useRef } from "preact/hooks";
import * as words from "../../../generated/words/page-picture";
import type { Rules } from "../../../rules";
import { CELL, cellAt, GRID, outlineOf } from "../../../rules/plane";
import type { Picture, Scan } from "../../../scan/types";
import { useSay } from "../../../words/context";
import { outlinesOf } from "../rule-outlines";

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

/** A number goes to its cell's other side, so that the picture's own can be seen too. */
function Tracing({ rules }: { rules: Rules }) {
  const { path, numbers } = outlinesOf(rules);
  return (
    <g class="tracing">
      <path d={path} />
      {numbers.map(({ text, at }, index) => (
        <text key={index} x={CELL * Math.ceil(at.x / CELL) - 5} y={at.y + 10}>
          {text}
        </text>
      ))}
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
