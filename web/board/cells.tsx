// The interactive layer: an ARIA grid of invisible cells over the picture, with one tab stop.
// biome-ignore-all lint/a11y/useSemanticElements: SVG has no table elements
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { CELLS, columnOf, DIGITS, rowOf } from "../common/grid";
import type { Candidate } from "../engine/position";
import { CELL, cellAt, cellBox, cornerOf, type PlanePoint } from "../rules/plane";
import type { Scene } from "./scene/scene";
import { glyphAt, glyphsOf } from "./svg/glyphs";

export type BoardEvents = {
  /** A press on a cell, or Enter or Space. It makes the board interactive. */
  onCell?: (cell: number, event: MouseEvent | KeyboardEvent) => void;
  /** A mouse's press on a candidate, which is too small for a finger. It is called in place of `onCell`. */
  onCandidate?: (candidate: Candidate) => void;
  /** The mouse, still pressed, has entered another cell. */
  onDrag?: (cell: number) => void;
  /** A key has moved the focus. */
  onMove?: (cell: number, event: KeyboardEvent) => void;
};

type Props = BoardEvents & {
  scene: Scene;
  cursor?: number | null;
  selected?: readonly number[];
  labelOf: (cell: number) => string;
};

const ROWS = DIGITS.map((number) => CELLS.filter((cell) => rowOf(cell) === number - 1));

function destination(cell: number, { key, ctrlKey }: KeyboardEvent): number | undefined {
  const [row, column] = [rowOf(cell), columnOf(cell)];
  const moves: Record<string, number> = {
    ArrowUp: row > 0 ? cell - 9 : cell,
    ArrowDown: row < 8 ? cell + 9 : cell,
    ArrowLeft: column > 0 ? cell - 1 : cell,
    ArrowRight: column < 8 ? cell + 1 : cell,
    Home: ctrlKey ? 0 : row * 9,
    End: ctrlKey ? 80 : row * 9 + 8,
  };
  return moves[key];
}

/** Measured from the cell that got the event. */
function pointOf(cell: number, event: PointerEvent): PlanePoint {
  const { left, top, width, height } = (event.currentTarget as Element).getBoundingClientRect();
  const { x, y } = cornerOf(cell);
  return { x: x + ((event.clientX - left) / width) * CELL, y: y + ((event.clientY - top) / height) * CELL };
}

export function Cells({ scene, cursor, selected = [], labelOf, onCell, onCandidate, onDrag, onMove }: Props) {
  const layer = useRef<SVGGElement>(null);
  const pressed = useRef<number | null>(null);
  const byMouse = useRef(false);
  const [visited, setVisited] = useState(0);
  const current = cursor ?? visited;
  const focus = (cell: number) => layer.current?.querySelector<SVGElement>(`[data-cell="${cell}"]`)?.focus();

  // The focus follows the cursor, but is never taken from elsewhere.
  useLayoutEffect(() => {
    if (layer.current?.querySelector(":focus")) focus(current);
  }, [current]);

  // A board that is scrolled out of sight gives the keys back to the page.
  useEffect(() => {
    const watcher = new IntersectionObserver((changes) => {
      if (!changes.pop()?.isIntersecting) layer.current?.querySelector<SVGElement>(":focus")?.blur();
    });
    if (layer.current?.ownerSVGElement) watcher.observe(layer.current.ownerSVGElement);
    return () => watcher.disconnect();
  }, []);

  // A finger may be starting to scroll the page, so only its click counts. A mouse acts at once, and may then drag.
  function press(cell: number, event: PointerEvent) {
    byMouse.current = event.pointerType === "mouse";
    if (!byMouse.current || event.button !== 0) return;
    const selects = event.shiftKey || event.ctrlKey || event.metaKey;
    const glyph = onCandidate && !selects && glyphAt(glyphsOf(scene)[cell] ?? [], pointOf(cell, event));
    if (glyph) return onCandidate({ cell, digit: glyph.digit });
    pressed.current = cell;
    onCell?.(cell, event);
  }

  function click(cell: number, event: MouseEvent) {
    if (!byMouse.current) onCell?.(cell, event);
    byMouse.current = false;
  }

  function drag(cell: number, event: PointerEvent) {
    if (!event.buttons || event.pointerType !== "mouse") pressed.current = null;
    const entered = pressed.current === null ? null : cellAt(pointOf(cell, event));
    if (entered === null || entered === pressed.current) return;
    pressed.current = entered;
    onDrag?.(entered);
  }

  function type(cell: number, event: KeyboardEvent) {
    if (event.altKey || event.metaKey) return;
    const next = destination(cell, event);
    if (next !== undefined) {
      focus(next);
      onMove?.(next, event);
    } else if (event.key === "Enter" || event.key === " ") onCell?.(cell, event);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <g ref={layer} fill="transparent" stroke="none">
      {ROWS.map((cells, row) => (
        <g key={row} role="row">
          {cells.map((cell) => (
            <rect
              key={cell}
              {...cellBox(cell)}
              class="sw-cell"
              data-cell={cell}
              role="gridcell"
              aria-label={labelOf(cell)}
              aria-selected={selected.includes(cell)}
              tabindex={cell === current ? 0 : -1}
              onFocus={() => setVisited(cell)}
              onPointerDown={(event) => press(cell, event)}
              onClick={(event) => click(cell, event)}
              onPointerMove={onDrag && ((event) => drag(cell, event))}
              onKeyDown={(event) => type(cell, event)}
            />
          ))}
        </g>
      ))}
    </g>
  );
}
