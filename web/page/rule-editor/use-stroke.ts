import { useRef, useState } from "preact/hooks";
import { CELL, cellAt, distance, type PlanePoint, placeOf } from "../../rules/plane";
import { cellsTouch, type Press } from "./gestures";

/** A stroke enters a cell only this near its middle, so that it can pass a corner without catching the cells beside it. */
const REACH = 0.42 * CELL;
/** A quick stroke is reported in leaps, and is followed in steps of this length. */
const STRIDE = CELL / 8;
/** The click that follows a pointer's press comes within this time. */
const ECHO_MS = 600;

type Stroke = { pointer: number; cells: number[]; at: PlanePoint; hasLeft: boolean };

function pointUnder({ currentTarget, clientX, clientY }: PointerEvent): PlanePoint {
  const matrix = (currentTarget as Element).querySelector("svg")?.getScreenCTM()?.inverse();
  return new DOMPoint(clientX, clientY).matrixTransform(matrix);
}

function reach(stroke: Stroke, point: PlanePoint): void {
  const { cells } = stroke;
  const [cell, last = 0] = [cellAt(point), cells[cells.length - 1]];
  if (cell === null || distance(point, placeOf(cell)) > REACH || cell === last) return;
  stroke.hasLeft = true;
  // Going back rubs out.
  if (cell === cells[cells.length - 2]) cells.pop();
  else if (cellsTouch(last, cell)) cells.push(cell);
  // It has slipped between two middles, and must stay in one piece.
  else cells.push(cellAt({ x: (placeOf(last).x + point.x) / 2, y: (placeOf(last).y + point.y) / 2 }) ?? cell, cell);
}

/** Follows a finger, pen or mouse over a board. Spread `surface` on the element around it. */
export function useStroke(onPress: (press: Press) => void) {
  const stroke = useRef<Stroke>();
  const endedAt = useRef(-ECHO_MS);
  const [cells, setCells] = useState<readonly number[]>([]);

  function onPointerDown(event: PointerEvent) {
    const at = pointUnder(event);
    const cell = cellAt(at);
    if (cell === null || event.button !== 0 || !event.isPrimary) return;
    stroke.current = { pointer: event.pointerId, cells: [cell], at, hasLeft: false };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent) {
    const now = stroke.current;
    if (now?.pointer !== event.pointerId) return;
    const [from, to] = [now.at, pointUnder(event)];
    const steps = Math.ceil(distance(from, to) / STRIDE);
    for (let step = 1; step <= steps; step++)
      reach(now, { x: from.x + ((to.x - from.x) * step) / steps, y: from.y + ((to.y - from.y) * step) / steps });
    now.at = to;
    if (now.hasLeft && `${now.cells}` !== `${cells}`) setCells([...now.cells]);
  }

  function end(event: PointerEvent) {
    const now = stroke.current;
    if (now?.pointer !== event.pointerId) return;
    stroke.current = undefined;
    endedAt.current = event.timeStamp;
    setCells([]);
    if (event.type !== "pointerup") return;
    if (!now.hasLeft)
      onPress({ cells: now.cells, at: cellAt(now.at) === now.cells[0] ? now.at : placeOf(now.cells[0] ?? 0) });
    else if (now.cells.length > 1) onPress({ cells: now.cells });
  }

  return {
    /** The cells of a stroke that is under way. */
    cells,
    surface: { onPointerDown, onPointerMove, onPointerUp: end, onPointerCancel: end },
    /** Whether the board's own event belongs to a press that is followed here. A screen reader's click doesn't. */
    owns: (event: Event): boolean =>
      event.type === "pointerdown" || (event.type === "click" && event.timeStamp - endedAt.current < ECHO_MS),
  };
}
