// Where things are in a page.
import { CELLS, columnOf, rowOf } from "../../common/grid";

/** In the CSS pixels of a document's viewport. */
export type Rect = { left: number; top: number; width: number; height: number };

export type ScreenPoint = { x: number; y: number };

export const middleX = ({ left, width }: Rect): number => left + width / 2;
export const middleY = ({ top, height }: Rect): number => top + height / 2;

/** A copy, since each look into a DOMRect is a call into the browser. */
export function rectOf(element: Element): Rect {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { left, top, width, height };
}

export function around(rects: readonly Rect[]): Rect {
  const left = Math.min(...rects.map((rect) => rect.left));
  const top = Math.min(...rects.map((rect) => rect.top));
  const right = Math.max(...rects.map((rect) => rect.left + rect.width));
  const bottom = Math.max(...rects.map((rect) => rect.top + rect.height));
  return { left, top, width: right - left, height: bottom - top };
}

export function overlap(a: Rect, b: Rect): Rect {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  const width = Math.max(Math.min(a.left + a.width, b.left + b.width) - left, 0);
  return { left, top, width, height: Math.max(Math.min(a.top + a.height, b.top + b.height) - top, 0) };
}

export const areaOf = ({ width, height }: Rect): number => width * height;

export const hasPoint = ({ left, top, width, height }: Rect, x: number, y: number): boolean =>
  x >= left && y >= top && x < left + width && y < top + height;

/** Whether the first lies on most of the second. */
export const covers = (outer: Rect, inner: Rect): boolean => areaOf(overlap(outer, inner)) > areaOf(inner) / 2;

export const grown = ({ left, top, width, height }: Rect, by: number): Rect => ({
  left: left - by,
  top: top - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

export const ninthsOf = ({ left, top, width, height }: Rect): Rect[] =>
  CELLS.map((cell) => ({
    left: left + (columnOf(cell) * width) / 9,
    top: top + (rowOf(cell) * height) / 9,
    width: width / 9,
    height: height / 9,
  }));

export const viewport = (): Rect => ({
  left: 0,
  top: 0,
  width: document.documentElement.clientWidth,
  height: innerHeight,
});

/** A rectangle of a frame's document, in the viewport of ours. */
export function inOurViewport(rect: Rect, home: Document): Rect {
  const frame = home !== document && (home.defaultView?.frameElement as HTMLElement | null);
  if (!frame) return rect;
  const outer = frame.getBoundingClientRect();
  const scale = outer.width / frame.offsetWidth;
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  const left = outer.left + (frame.clientLeft + Number.parseFloat(paddingLeft) + rect.left) * scale;
  const top = outer.top + (frame.clientTop + Number.parseFloat(paddingTop) + rect.top) * scale;
  return inOurViewport({ left, top, width: rect.width * scale, height: rect.height * scale }, frame.ownerDocument);
}

/** A part of an element's content, given in a canvas's own pixels or else in CSS pixels, in our viewport. */
export function placeIn(element: Element, part?: Rect): Rect {
  const outer = element.getBoundingClientRect();
  const style = getComputedStyle(element);
  const scale = outer.width / ((element as HTMLElement).offsetWidth || outer.width);
  const [left = 0, top = 0, right = 0, bottom = 0] = ["left", "top", "right", "bottom"].map(
    (side) =>
      scale *
      (Number.parseFloat(style.getPropertyValue(`border-${side}-width`)) +
        Number.parseFloat(style.getPropertyValue(`padding-${side}`))),
  );
  const [width, height] = [outer.width - left - right, outer.height - top - bottom];
  const canvas = element.localName === "canvas" ? (element as HTMLCanvasElement) : undefined;
  const [across, down] = canvas ? [width / canvas.width, height / canvas.height] : [scale, scale];
  const own = {
    left: outer.left + left + (part?.left ?? 0) * across,
    top: outer.top + top + (part?.top ?? 0) * down,
    width: part ? part.width * across : width,
    height: part ? part.height * down : height,
  };
  return inOurViewport(own, element.ownerDocument);
}
