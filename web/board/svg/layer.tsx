// What a step adds to a board, be it ours or another program's.
import { geometryOf } from "../../engine/position/geometry";
import type { LinkEnd } from "../../engine/step";
import { cellBox, outlineOf, placeOf } from "../../rules/plane";
import type { CellLook, Scene } from "../scene/scene";
import type { Colour } from "../theme";
import { LIVE_PALETTE } from "../theme";
import { FONT, type LayerProps } from "./characters";
import { Badges, Candidates } from "./digits";
import { glyphOf, glyphsOf } from "./glyphs";
import { cellLook, LookShape, Stroke } from "./looks";
import { pathOf, routesOf } from "./routes";
import { CellTags } from "./tags";

/** These hide the tint of a house, which would muddy their own. */
const OPAQUE: CellLook[] = ["pivot", "pincer", "pattern", "fin", "target"];

const HOUSE_COLOURS: Record<Scene["houses"][number]["role"], Colour> = {
  base: "accent",
  where: "accent",
  cover: "pivot",
  wrong: "remove",
};

export function Houses({ scene, palette }: LayerProps) {
  const { cellsOf } = geometryOf(scene.position.rules);
  return (
    <g>
      {scene.houses.map(({ house, role }) => (
        <path
          key={`${role}${house}`}
          data-house={role}
          d={outlineOf(cellsOf(house))}
          fill={palette[HOUSE_COLOURS[role]]}
          fill-opacity={role === "cover" ? 0.06 : role === "base" ? 0.08 : 0.12}
          stroke={palette[HOUSE_COLOURS[role]]}
          stroke-width={role === "base" ? 1.5 : role === "cover" ? 2.5 : 6}
          stroke-opacity="0.7"
          stroke-dasharray={role === "cover" ? "3 5" : undefined}
        />
      ))}
    </g>
  );
}

export function Frames({ scene, palette, opaque }: LayerProps & { opaque?: boolean }) {
  return (
    <g>
      {scene.frames.map(({ cell, look, order }, index) => {
        const drawn = cellLook(look, order);
        return (
          <g key={index} data-frame={look}>
            {drawn && (
              <LookShape look={drawn} at={placeOf(cell)} palette={palette} opaque={opaque && OPAQUE.includes(look)} />
            )}
          </g>
        );
      })}
    </g>
  );
}

/** The links, and a band under each group of candidates that a link treats as one. */
export function Links({ scene, glyphs, palette }: LayerProps) {
  const { housesOf, cellsOf } = geometryOf(scene.position.rules);
  const isGroup = ({ cells }: LinkEnd): boolean =>
    cells.length > 1 &&
    housesOf(cells[0] ?? 0).filter((house) => cells.every((cell) => cellsOf(house).includes(cell))).length > 1;
  const bands = scene.lines
    .flatMap(({ from, to }) => [from, to])
    .filter(isGroup)
    .map(({ cells, digit }) => cells.map((cell) => glyphOf(glyphs, cell, digit)));
  return (
    <g>
      {bands.length > 0 && (
        <path d={pathOf(bands)} fill="none" stroke={palette.pattern} stroke-opacity="0.2" stroke-width="16" />
      )}
      {routesOf(scene, glyphs).map(
        ({ line, runs }, index) =>
          runs.length > 0 && <Stroke key={index} path={pathOf(runs)} look={line.look} palette={palette} />,
      )}
    </g>
  );
}

type StepLayerProps = { scene: Scene; covered?: readonly number[]; playing?: number | null };

/** A scene without its grid, digits and clues, to lie over a board that shows those. `covered` cells get our paper. */
export function StepLayer({ scene, covered = [], playing }: StepLayerProps) {
  const layer = { scene, palette: LIVE_PALETTE, glyphs: glyphsOf(scene), joined: true };
  return (
    <g font-family={FONT} font-weight="400" text-anchor="middle" stroke="none">
      {covered.map((cell) => (
        <rect key={cell} {...cellBox(cell, 1.5)} fill={LIVE_PALETTE.paper} />
      ))}
      <Houses {...layer} />
      <Frames {...layer} />
      <Links {...layer} />
      <Candidates {...layer} />
      <Badges {...layer} playing={playing} />
      {scene.tags.length > 0 && <CellTags {...layer} />}
    </g>
  );
}
