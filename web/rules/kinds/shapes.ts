import { areCells, isFilledListOf, isListOf, isOneOf, optional, shapedExactly } from "../../common/forms";
import { shapes as words } from "../../generated/words/rules";
import { commas } from "../../words";
import { barbsAt, boxAround, type ClueLayer, markAmong, middleOf, pathThrough, roundPath, towards } from "../pen";
import { CELL, distance, GRID, type PlanePoint } from "../plane";
import type { Rule } from "../rule";
import type { ClueShape, Spot } from "../types";
import { drawCages } from "./cages";
import { jsonKeyword, safeJson } from "./remarks";

type Outline = Exclude<ClueShape, { kind: "clue" }>;

const FARTHEST = 4;
const LONGEST_TEXT = 200;
/** In cells. Anything narrower is a mark, which lies over the grid's lines. */
const WIDEST_MARK = 0.7;

const isWithin = (least: number, most: number) => (value: unknown) =>
  typeof value === "number" && value >= least && value <= most;
const isSpot = isListOf(isWithin(-FARTHEST, 9 + FARTHEST), 2);
const isLength = isWithin(0, 9 + 2 * FARTHEST);
const isLabel = (value: unknown) => typeof value === "string" && value.length <= LONGEST_TEXT;
const color = optional((value) => typeof value === "string" && /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(value));
const angle = optional(Number.isFinite);

const kindOf = (...kinds: string[]) => ({ kind: isOneOf(...kinds), color });
const FORMS = [
  {
    ...kindOf("line", "arrow"),
    points: isFilledListOf(isSpot),
    thickness: optional(isLength),
    fill: color,
  },
  { ...kindOf("circle", "square"), at: isSpot, width: isLength, height: optional(isLength), angle, fill: color },
  { ...kindOf("text"), at: isSpot, text: isLabel, size: optional(isLength), angle },
  { ...kindOf("cage"), cells: areCells, text: optional(isLabel) },
].map(shapedExactly);

const pointAt = ([x, y]: Spot): PlanePoint => ({ x: x * CELL, y: y * CELL });

function channelsOf(hex: string): number[] {
  const full = hex.length < 7 ? hex.replace(/\w/g, "$&$&") : hex;
  return (full.match(/\w\w/g) ?? []).map((pair) => Number.parseInt(pair, 16));
}

/** Setters draw for white paper, so their black is our ink, and their white our paper. */
function onOurPaper(hex: string | undefined): string | undefined {
  if (!hex) return undefined;
  const [red = 0, green = 0, blue = 0, alpha = 255] = channelsOf(hex);
  if (alpha < 128) return hex;
  return Math.max(red, green, blue) < 70 ? "ink" : Math.min(red, green, blue) > 245 ? "paper" : hex;
}

/** A colour that digits are written over is thinned. */
const thinned = (fill: string | undefined) => ({ fill, fillOpacity: fill === "paper" ? undefined : 0.4 });

/** Points on the way to this one from the one before, close enough to miss no cell. */
function stridesTo(to: PlanePoint, index: number, all: PlanePoint[]): Spot[] {
  const from = all[index - 1] ?? to;
  const strides = Array.from({ length: distance(from, to) / CELL + 1 }, (_, count) => towards(to, from, count * CELL));
  return strides.map(({ x, y }) => [x / CELL, y / CELL]);
}

function drawStroke({
  kind,
  points,
  thickness = 0.06,
  color,
  fill,
}: Extract<ClueShape, { points: Spot[] }>): ClueLayer {
  const along = points.map(pointAt);
  const [before, tip] = along.slice(-2);
  const width = thickness * CELL;
  const head = kind === "arrow" && before && tip ? barbsAt(tip, before, Math.min(12, distance(before, tip) / 2)) : "";
  const stroke = onOurPaper(color) ?? "muted";
  return {
    depth: "tint",
    opacity: stroke === "paper" || width < 3 ? undefined : 0.55,
    parts: [{ path: pathThrough(along) + head, stroke, width, ...thinned(onOurPaper(fill)) }],
    crosses: width < 14 ? cellsUnder({ kind, points: along.flatMap(stridesTo) }) : [],
    boxes: along.map((point) => boxAround(point, width + 4)),
  };
}

function drawOutline(shape: Extract<ClueShape, { width: number }>): ClueLayer {
  const [width, height] = [shape.width * CELL, (shape.height ?? shape.width) * CELL];
  const [centre, turn] = [pointAt(shape.at), ((shape.angle ?? 0) * Math.PI) / 180];
  const offset = (x: number, y: number): PlanePoint => ({
    x: centre.x + x * Math.cos(turn) - y * Math.sin(turn),
    y: centre.y + x * Math.sin(turn) + y * Math.cos(turn),
  });
  const [x, y, radius] = [width / 2, height / 2, Math.min(width, height) / 2];
  const corners = [offset(-x, -y), offset(x, -y), offset(x, y), offset(-x, y)];
  const path =
    shape.kind === "square"
      ? `${pathThrough(corners)}z`
      : roundPath(offset(radius - x, radius - y), radius, offset(x - radius, y - radius));
  const isMark = Math.max(width, height) < WIDEST_MARK * CELL;
  const stroke = onOurPaper(shape.color ?? (shape.fill ? undefined : "#000"));
  // A dot that the setter calls black or white stays so in the dark.
  const isDot = radius < 11 && stroke && stroke !== "paper";
  const fill = isDot
    ? { fill: shape.fill }
    : isMark
      ? { fill: onOurPaper(shape.fill) }
      : thinned(onOurPaper(shape.fill));
  const [parts, cells] = [[{ path, stroke, width: 1.5, ...fill }], [...new Set(cellsUnder(shape))]];
  const boxes = [boxAround(centre, width + 2, height + 2)];
  if (!isMark) return { depth: "tint", parts, boxes };
  const isBetweenCells = distance(middleOf(cells), centre) < 3;
  return { ...markAmong(cells, radius, isBetweenCells ? Math.min(0.6 * radius, 8) : 0, parts), boxes };
}

function drawText({ at, text, size = 0.4, angle, color }: Extract<ClueShape, { kind: "text" }>): ClueLayer {
  const [centre, height] = [pointAt(at), size * CELL];
  return {
    depth: "mark",
    parts: [{ text, at: centre, size: height, angle, fill: onOurPaper(color) ?? "ink" }],
    boxes: [boxAround(centre, Math.min(0.62 * height * text.length + 4, GRID), height + 2)],
  };
}

function drawShape(shape: Outline): ClueLayer[] {
  if (shape.kind === "cage") return [];
  return ["points" in shape ? drawStroke(shape) : shape.kind === "text" ? drawText(shape) : drawOutline(shape)];
}

/** The cells that a shape touches. One outside the grid counts for the nearest. */
function cellsUnder(shape: Outline): number[] {
  if (shape.kind === "cage") return shape.cells;
  const lines = (at: number) => [at - 0.05, at + 0.05].map((edge) => Math.max(0, Math.min(Math.floor(edge), 8)));
  const spots = "points" in shape ? shape.points : [shape.at];
  return spots.flatMap(([x, y]) => lines(y).flatMap((row) => lines(x).map((column) => row * 9 + column)));
}

/** Clues that are only drawn. They may borrow the look of one of these rules. */
export function shapesLike(drawn: readonly Rule[]): Rule<ClueShape> {
  const ruleOf = (field: unknown) => drawn.find((rule) => rule.field === field);
  const isBorrowed = shapedExactly({
    kind: isOneOf("clue"),
    rule: (field) => Boolean(ruleOf(field)),
    clue: () => true,
  });
  return {
    field: "shapes",
    form: '[{ kind: "line" | "arrow" | "circle" | "square" | "text" | "cage", … }, …]',
    isClue(value) {
      const { rule, clue } = Object(value);
      return isBorrowed(value) ? Boolean(ruleOf(rule)?.isClue(clue)) : FORMS.some((fits) => fits(value));
    },
    cells: (shape) => (shape.kind === "clue" ? (ruleOf(shape.rule)?.cells(shape.clue) ?? []) : cellsUnder(shape)),
    keywords: { shape: jsonKeyword('{"kind":"circle","at":[0.5,0.5],"width":0.8}') },
    write: (clues) => clues.map((shape) => `shape ${safeJson(shape)}`),
    draw: (shapes) => [
      ...shapes.flatMap((shape) => (shape.kind === "clue" ? [] : drawShape(shape))),
      ...drawCages(
        shapes.flatMap((shape) => (shape.kind === "cage" ? { ...shape, color: onOurPaper(shape.color) } : [])),
      ),
      ...drawn.flatMap(({ field, draw }) => {
        const clues = shapes.flatMap((shape) => (shape.kind === "clue" && shape.rule === field ? [shape.clue] : []));
        return (clues.length && draw?.(clues)) || [];
      }),
    ],
    heard(shape, cell, index) {
      if (shape.kind === "clue") return ruleOf(shape.rule)?.heard?.(shape.clue, cell, index) ?? "";
      const text = "text" in shape && shape.text && words.heardText({ text: shape.text });
      return commas(shape.kind !== "text" && words.heard({ kind: shape.kind }), text);
    },
  };
}
