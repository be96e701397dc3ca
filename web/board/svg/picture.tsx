import { DIGITS } from "../../common/grid";
import type { Box } from "../../rules/plane";
import { CELL, cellBox, GRID, outlineOf } from "../../rules/plane";
import type { Notation } from "../../words";
import type { Scene } from "../scene/scene";
import type { Palette } from "../theme";
import { FONT } from "./characters";
import { Clues, extentOf } from "./clues";
import { Badges, Candidates, Coordinates, Values } from "./digits";
import { glyphsOf } from "./glyphs";
import { Frames, Houses, Links } from "./layer";
import { CellTags } from "./tags";

/** A legend's length times its font size, at which it fills the grid's width. */
const LEGEND_ROOM = 1000;

const gridLines = (every: number): string =>
  DIGITS.filter((index) => index % every === 0 && index < 9)
    .map((index) => `M${index * CELL} 0v${GRID}M0 ${index * CELL}h${GRID}`)
    .join("");

const drawnExtent = ({ position, clues }: Scene): Box =>
  position.rules ? extentOf(clues) : { x: 0, y: 0, width: GRID, height: GRID };

/** What a board takes up: the grid and its clues, and perhaps coordinates above and to the left, and a legend below. */
export function viewOf(scene: Scene, coordinates: boolean, legend = ""): Box {
  const { x, y, width, height } = drawnExtent(scene);
  const before = coordinates ? 20 : 2;
  return { x: x - before, y: y - before, width: width + before + 2, height: height + before + (legend ? 28 : 2) };
}

export type PictureProps = {
  scene: Scene;
  palette: Palette;
  coordinates: boolean;
  notation?: Notation;
  /** A line under the grid, for the rules that have nothing to draw. */
  legend?: string;
  cursor?: number | null;
  /** The case whose facts appear one by one. */
  playing?: number | null;
  /** It is drawn by a browser, and not saved as a file. */
  live?: boolean;
};

export function BoardPicture({ scene, palette, coordinates, notation, legend, cursor, playing, live }: PictureProps) {
  const layer = { scene, palette, glyphs: glyphsOf(scene), joined: live };
  const [clues, extent] = [{ layers: scene.clues, palette }, drawnExtent(scene)];
  const { rules } = scene.position;
  const borders = rules?.regions?.map((cells) => outlineOf(cells)).join("") ?? gridLines(3);
  return (
    <g font-family={FONT} font-weight="400" text-anchor="middle" stroke="none">
      {coordinates && <Coordinates {...layer} around={extent} notation={notation} />}
      <rect width={GRID} height={GRID} fill={palette.paper} />
      {rules && <Clues {...clues} depth="tint" faded={Boolean(scene.focus)} />}
      <path d={gridLines(1)} stroke={palette.line} stroke-width="1.2" />
      <Houses {...layer} />
      <path
        d={borders}
        fill="none"
        stroke={palette.ink}
        stroke-width={rules?.regions ? 3.2 : 2.4}
        stroke-opacity={scene.focus ? 0.7 : 0.85}
      />
      <rect width={GRID} height={GRID} rx="2" fill="none" stroke={palette.ink} stroke-width="3" />
      <Frames {...layer} opaque />
      {/* A step's proof may rest on these, so they lie over its frames and don't step back. */}
      {rules && <Clues {...clues} depth="line" />}
      {typeof cursor === "number" && (
        <rect class="sw-cursor" {...cellBox(cursor, 1.5)} rx="2" fill="none" stroke={palette.accent} stroke-width="4" />
      )}
      {rules && <Clues {...clues} depth="mark" />}
      <Links {...layer} />
      <Values {...layer} />
      <Candidates {...layer} />
      <Badges {...layer} playing={playing} />
      {scene.tags.length > 0 && <CellTags {...layer} />}
      {legend && (
        <text
          x={GRID / 2}
          y={extent.y + extent.height + 22}
          font-size={Math.min(18, LEGEND_ROOM / legend.length)}
          fill={palette.ink}
        >
          {legend}
        </text>
      )}
    </g>
  );
}
