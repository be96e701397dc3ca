// How each role is drawn. Roles differ by shape, so that none depends on colour alone.
import type { Paint } from "../../engine/position/drawing";
import type { PlanePoint } from "../../rules/plane";
import type { CandidateLook, CellLook, SceneLine } from "../scene/scene";
import type { Colour, Palette } from "../theme";

/** An outline around the origin, how strongly it is filled, and the width and dashes of its edge. */
export type LookStyle = {
  shape: string;
  colour: Colour;
  fill: number;
  edge?: number;
  dashes?: string;
  /** The colour of the digit inside, if not ink. */
  text?: Colour;
  struck?: boolean;
};

/** A square of half-width `half`, with corners that are rounded, or cut straight. */
function square(half: number, corner = 0, cut = false): string {
  const side = 2 * (half - corner);
  const turn = (x: number, y: number) => `${cut ? "l" : `a${corner} ${corner} 0 0 1 `}${x * corner} ${y * corner}`;
  return `M${corner - half} ${-half}h${side}${turn(1, 1)}v${side}${turn(-1, 1)}h${-side}${turn(-1, -1)}v${-side}${turn(1, -1)}z`;
}

const DISC = square(9, 9);
const TILE = square(8.5, 2.5);
const WHOLE_CELL = square(30);
const DIAMOND = "M0-11 10 0 0 11-10 0z";
const HEXAGON = "M0-10 9-5V5L0 10-9 5V-5z";

const paintedCell = (colour: Paint, dashes: string): LookStyle => ({
  shape: "M-27.5-27.5h55v55h-55z",
  colour,
  fill: 0.2,
  edge: 4,
  dashes,
});
const paintedCandidate = (colour: Paint, shape: string): LookStyle => ({ shape, colour, fill: 0.36, edge: 1.7 });

const CELL_LOOKS: Partial<Record<CellLook, LookStyle>> = {
  pivot: { shape: square(27.5), colour: "pivot", fill: 0.24, edge: 3 },
  pincer: { shape: square(28, 11), colour: "pincer", fill: 0.17, edge: 2 },
  pattern: { shape: square(28, 3), colour: "pattern", fill: 0.13, edge: 1.3 },
  fin: { shape: square(28, 3), colour: "pivot", fill: 0.2, edge: 2, dashes: "7 4" },
  wrong: { shape: square(27.5, 6, true), colour: "remove", fill: 0.13, edge: 2.5 },
  selected: { shape: square(28.5), colour: "accent", fill: 0.15, edge: 1.5 },
  pair: { shape: square(27, 8), colour: "place", fill: 0.11, edge: 1.3, dashes: "1 3" },
  target: { shape: square(28.5), colour: "remove", fill: 0.09 },
  lit: { shape: WHOLE_CELL, colour: "accent", fill: 0.06 },
  shaded: { shape: WHOLE_CELL, colour: "muted", fill: 0.17 },
  where: { shape: WHOLE_CELL, colour: "accent", fill: 0.2 },
  highlight: { shape: square(23, 23), colour: "pivot", fill: 0.3 },
  // A paint's pattern is in its edge, where it crosses no digit: corners, bars above, bars beside, and so on.
  blue: paintedCell("blue", "14 27 14 0"),
  orange: paintedCell("orange", "55"),
  green: paintedCell("green", "0 55 55 0"),
  purple: paintedCell("purple", "5"),
  red: paintedCell("red", "0 15 25 15"),
  yellow: paintedCell("yellow", "0 110 110 0"),
};

const SET_COLOURS: Colour[] = ["pattern", "place", "accent", "pivot"];
const SET_DASHES = [undefined, "10 3", "2 3", "10 3 2 3"];

export function cellLook(look: CellLook, order = 0): LookStyle | undefined {
  if (look !== "set") return CELL_LOOKS[look];
  const [colour = "pincer", dashes] = [SET_COLOURS[order % 4], SET_DASHES[order % 4]];
  return { shape: square(28, 7, true), colour, fill: 0.15, edge: 1.8, dashes };
}

export const CANDIDATE_LOOKS: Partial<Record<CandidateLook, LookStyle>> = {
  z: { shape: DISC, colour: "accent", fill: 0.06, edge: 2, text: "accent" },
  link: { shape: TILE, colour: "pattern", fill: 0.16, edge: 1.2 },
  pattern: { shape: DISC, colour: "pattern", fill: 1, text: "paper" },
  fin: { shape: DIAMOND, colour: "pivot", fill: 0.35, edge: 1 },
  extra: { shape: HEXAGON, colour: "pivot", fill: 0.3, edge: 1.2 },
  "color-a": { shape: TILE, colour: "accent", fill: 1, text: "paper" },
  "color-b": { shape: square(9, 4.5, true), colour: "pivot", fill: 0.4, edge: 1.5 },
  highlight: { shape: DISC, colour: "pivot", fill: 0.4 },
  removed: { shape: DISC, colour: "remove", fill: 0.1, text: "remove", struck: true },
  placed: { shape: square(10, 7), colour: "place", fill: 1, text: "paper" },
  assumed: { shape: TILE, colour: "accent", fill: 1, edge: 1, text: "paper" },
  true: { shape: DISC, colour: "place", fill: 1, edge: 1, text: "paper" },
  maybe: { shape: DISC, colour: "place", fill: 0.15, edge: 1.8, dashes: "4 2.3" },
  false: { shape: DISC, colour: "muted", fill: 0, text: "muted", struck: true },
  wrong: { shape: square(9, 4, true), colour: "remove", fill: 0.1, edge: 1.5, text: "remove" },
  blue: paintedCandidate("blue", DISC),
  orange: paintedCandidate("orange", square(8.5)),
  green: paintedCandidate("green", DIAMOND),
  purple: paintedCandidate("purple", HEXAGON),
  red: paintedCandidate("red", "M-10-8.5H10L5 9H-5z"),
  yellow: paintedCandidate("yellow", "M-5-9H5L10 8.5H-10z"),
};

type ShapeProps = { look: LookStyle; at?: PlanePoint; palette: Palette; opaque?: boolean };

/** An opaque shape has paper under it, so that its digit reads the same on any cell. */
export function LookShape({ look, at, palette, opaque }: ShapeProps) {
  const colour = palette[look.colour];
  return (
    <g transform={at && `translate(${at.x} ${at.y})`}>
      {opaque && look.fill > 0 && <path d={look.shape} fill={palette.paper} />}
      <path
        d={look.shape}
        fill={colour}
        fill-opacity={look.fill}
        stroke={look.edge ? colour : undefined}
        stroke-width={look.edge}
        stroke-dasharray={look.dashes}
      />
      {look.struck && <path d="M-8.5-4 8.5 4" stroke={colour} stroke-width="1.3" stroke-linecap="round" />}
    </g>
  );
}

const DASHES = { strong: undefined, weak: "4 5", blind: "0.1 5", arrow: undefined };

export function Stroke({ path, look, palette }: { path: string; look: SceneLine["look"]; palette: Palette }) {
  return (
    <path
      data-link={look}
      d={path}
      fill="none"
      stroke={palette[look === "blind" ? "remove" : look === "arrow" ? "accent" : "pattern"]}
      stroke-width={look === "weak" || look === "arrow" ? 2 : 2.6}
      stroke-dasharray={DASHES[look]}
      stroke-linecap="round"
      stroke-linejoin="round"
    />
  );
}
