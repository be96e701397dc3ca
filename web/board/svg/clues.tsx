// Draws what the rules give as plain data, without knowing any one of them.
import type { Clearance, CluePart } from "../../rules/pen";
import { type Box, CELL, cellAt, GRID, placeOf } from "../../rules/plane";
import type { RuleLayer } from "../../rules/show";
import type { Scene } from "../scene/scene";
import type { Colour, Palette } from "../theme";
import { type Character, Characters, type Glyph, type LayerProps } from "./characters";

function Part({ part, palette }: { part: CluePart; palette: Palette }) {
  const paint = (colour?: string) => palette[colour as Colour] ?? colour;
  if ("path" in part) {
    const { path, stroke, width, dashes, fill, fillOpacity } = part;
    return (
      <path
        d={path}
        fill={paint(fill)}
        fill-opacity={fill && fillOpacity}
        stroke={paint(stroke)}
        stroke-width={width}
        stroke-dasharray={dashes}
      />
    );
  }
  const { at, angle, fill } = part;
  return (
    <g transform={angle ? `rotate(${angle} ${at.x} ${at.y})` : undefined}>
      <Characters characters={[{ ...part, ink: { fill: paint(fill), "font-weight": 600 } }]} />
    </g>
  );
}

type CluesProps = { layers: RuleLayer[]; depth: RuleLayer["depth"]; palette: Palette; faded?: boolean };

export function Clues({ layers, depth, palette, faded }: CluesProps) {
  const own = layers.filter((layer) => layer.depth === depth);
  if (!own.length) return null;
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round" opacity={faded ? 0.6 : undefined}>
      {own.map(({ field, opacity, parts }, index) => (
        <g key={index} data-rule={field} opacity={opacity}>
          {parts.map((part, index) => (
            <Part key={index} part={part} palette={palette} />
          ))}
        </g>
      ))}
    </g>
  );
}

/** The grid, and the clues that stand outside it. */
export function extentOf(layers: RuleLayer[]): Box {
  const boxes = layers.flatMap(({ boxes = [] }) => boxes);
  const least = (edge: (box: Box) => number) => Math.floor(boxes.reduce((at, box) => Math.min(at, edge(box)), 0));
  const most = (edge: (box: Box) => number) => Math.ceil(boxes.reduce((at, box) => Math.max(at, edge(box)), GRID));
  const [x, y] = [least((box) => box.x), least((box) => box.y)];
  return { x, y, width: most((box) => box.x + box.width) - x, height: most((box) => box.y + box.height) - y };
}

/** Candidates draw together, and away from the sides of their cell where a clue is. */
export function clearOfClues({ clues }: Scene, cell: number, glyphs: Glyph[]): Glyph[] {
  const own = clues.flatMap(({ clearances = [] }) => clearances).filter((clearance) => clearance.cell === cell);
  if (!own.length) return glyphs;
  const from = (side: Exclude<keyof Clearance, "cell">) => Math.max(...own.map((clearance) => clearance[side] ?? 0));
  const [top, right, bottom, left] = [from("top"), from("right"), from("bottom"), from("left")];
  const [across, down] = [1 - (left + right) / CELL, 1 - (top + bottom) / CELL];
  const centre = placeOf(cell);
  return glyphs.map(({ x, y, digit, scale }) => ({
    x: centre.x + (x - centre.x) * across + (left - right) / 2,
    y: centre.y + (y - centre.y) * down + (top - bottom) / 2,
    digit,
    scale: scale * Math.min(across, down),
  }));
}

/** The characters that a clue's line runs behind, wider and in paper. Not every renderer knows `paint-order`. */
export function PaperEdges({ characters, scene, palette, joined }: LayerProps & { characters: Character[] }) {
  const crossed = new Set(scene.clues.flatMap(({ crosses = [] }) => crosses));
  const edge = { fill: palette.paper, stroke: palette.paper, "stroke-width": 3 };
  const edges = characters
    .filter(({ at }) => crossed.has(cellAt(at) ?? -1))
    .map((character) => ({ ...character, ink: { ...character.ink, ...edge } }));
  if (!edges.length) return null;
  return (
    <g stroke-linejoin="round" stroke-opacity="0.65">
      <Characters characters={edges} joined={joined} />
    </g>
  );
}
