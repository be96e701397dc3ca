// Where the reader missed the grid, the player drags four handles onto its corners.
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../../controls/buttons";
import * as words from "../../../generated/words/page-picture";
import type { Corners, Picture, Point } from "../../../scan/types";
import { useSay } from "../../../words/context";
import { Pixels } from "./pixels";

/** An arrow key moves a handle by this share of the picture's shorter side. */
const KEY_STEP = 0.01;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function middleSquare({ width, height }: Picture): Corners {
  const half = 0.4 * Math.min(width, height);
  const at = (x: number, y: number) => ({ x: width / 2 + x * half, y: height / 2 + y * half });
  return [at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)];
}

type Props = { picture: Picture; start?: Corners; onRead: (corners: Corners) => void; children: ComponentChildren };

export function CornerPicker({ picture, start = middleSquare(picture), onRead, children }: Props) {
  const say = useSay();
  const { width, height } = picture;
  const inside = ({ x, y }: Point): Point => ({
    x: Math.min(Math.max(x, 0), width),
    y: Math.min(Math.max(y, 0), height),
  });
  const [corners, setCorners] = useState(start.map(inside) as Corners);
  const frame = useRef<HTMLDivElement>(null);
  const move = (index: number, to: Point) =>
    setCorners((now) => now.map((corner, at) => (at === index ? inside(to) : corner)) as Corners);

  function drag(index: number, event: PointerEvent) {
    const box = frame.current?.getBoundingClientRect();
    if (!box || !(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return;
    move(index, {
      x: ((event.clientX - box.left) / box.width) * width,
      y: ((event.clientY - box.top) / box.height) * height,
    });
  }

  function nudge(index: number, { x, y }: Point, event: KeyboardEvent) {
    const [way, step] = [ARROWS[event.key], KEY_STEP * Math.min(width, height)];
    if (!way) return;
    event.preventDefault();
    move(index, { x: x + way.x * step, y: y + way.y * step });
  }

  return (
    <>
      <p>{say(words.dragCorners)}</p>
      <div class="corner-frame" ref={frame} style={{ "--shape": width / height }}>
        <Pixels picture={picture} label={say(words.yourPicture)} />
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <polygon points={corners.map(({ x, y }) => `${x},${y}`).join(" ")} />
        </svg>
        {corners.map((corner, index) => (
          <button
            key={index}
            type="button"
            class="corner-handle"
            aria-label={say(words.corner({ number: index + 1 }))}
            style={{ left: `${(100 * corner.x) / width}%`, top: `${(100 * corner.y) / height}%` }}
            onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
            onPointerMove={(event) => drag(index, event)}
            onKeyDown={(event) => nudge(index, corner, event)}
          />
        ))}
      </div>
      <div class="row">
        <Button kind="primary" onPress={() => onRead(corners)}>
          {say(words.readInside)}
        </Button>
        {children}
      </div>
    </>
  );
}
