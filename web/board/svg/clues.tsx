// Draws what the rules give as plain data, without knowing any one of them.
import type { CluePart } from "../../rules/pen";
import { type Box, GRID } from "../../rules/plane";
import type { RuleLayer } from "../../rules/show";
import type { Colour, Palette } from "../theme";
import { Characters } from "./characters";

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
