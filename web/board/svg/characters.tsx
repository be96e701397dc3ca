// Single characters, each centred on a point of the board.
import type { PlanePoint } from "../../rules/plane";
import type { Scene } from "../scene/scene";
import type { Palette } from "../theme";

export const FONT = "-apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif";

type Ink = { fill: string; "fill-opacity"?: number; "font-weight"?: number; stroke?: string; "stroke-width"?: number };

/** Where a candidate is written, and how large. */
export type Glyph = PlanePoint & { digit: number; scale: number };

/** What each layer of a picture is drawn from. */
export type LayerProps = { scene: Scene; glyphs: Glyph[][]; palette: Palette; joined?: boolean };

export type Character = { text: string; at: PlanePoint; size: number; ink: Ink };

/** Renderers disagree about baselines, so text is centred by hand. Small letters are shorter than digits. */
function baselineOf({ text, at, size }: Character): number {
  return at.y + size * (/^\p{Ll}$/u.test(text) ? 0.24 : 0.355);
}

const short = (length: number): number => +length.toFixed(1);

function inRuns(characters: Character[]): Character[][] {
  const runs = new Map<string, Character[]>();
  for (const character of characters) {
    const look = [character.size, ...Object.values(character.ink)].join();
    if (!runs.get(look)?.push(character)) runs.set(look, [character]);
  }
  return [...runs.values()];
}

/**
 * With `joined`, characters that look alike share one element with a list of places, which a browser draws much sooner.
 * Files don't, since librsvg ignores such lists.
 */
export function Characters({ characters, joined }: { characters: Character[]; joined?: boolean }) {
  const runs = joined ? inRuns(characters) : characters.map((character) => [character]);
  return (
    <>
      {runs.map((run, index) => (
        <text
          key={index}
          x={run.map(({ at }) => short(at.x)).join(" ")}
          y={run.map((character) => short(baselineOf(character))).join(" ")}
          font-size={short(run[0]?.size ?? 0)}
          {...run[0]?.ink}
        >
          {run.map(({ text }) => text).join("")}
        </text>
      ))}
    </>
  );
}
