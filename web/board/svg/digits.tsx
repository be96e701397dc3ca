// Everything that is written on the board.

import { CELLS, DIGITS } from "../../common/grid";
import { symbolOf } from "../../explain";
import { type Box, CELL, placeOf } from "../../rules/plane";
import { type Notation, rowLabel } from "../../words";
import { badgeAt } from "../scene/scene";
import { type Character, Characters, type LayerProps } from "./characters";
import { PaperEdges } from "./clues";
import { glyphOf } from "./glyphs";
import { CANDIDATE_LOOKS, LookShape } from "./looks";

const SIZES = { value: 35, candidate: 17, badge: 16, coordinate: 13 };
/** How strongly digits show while they step back. */
const FADED = { given: 0.48, entry: 0.55, candidate: 0.8 };
const ORIGIN = { x: 0, y: 0 };
const SECONDS_A_FACT = 0.3;
const LONGEST_PLAY_SECONDS = 3;

const OverClues = (layer: LayerProps & { characters: Character[] }) => (
  <>
    {layer.scene.position.rules && <PaperEdges {...layer} />}
    <Characters {...layer} />
  </>
);

export function Values(layer: LayerProps) {
  const { scene, palette } = layer;
  const { position, focus, frames } = scene;
  const wrong = frames.filter(({ look }) => look === "wrong").map(({ cell }) => cell);
  const characters = CELLS.filter((cell) => position.values[cell]).map((cell) => {
    const given = position.givens?.[cell] ?? true;
    const ink = {
      fill: palette[wrong.includes(cell) ? "remove" : given ? "ink" : "accent"],
      "fill-opacity": focus && !focus.has(cell) ? FADED[given ? "given" : "entry"] : undefined,
      "font-weight": given ? 600 : undefined,
    };
    return { text: symbolOf(position, position.values[cell] ?? 0), at: placeOf(cell), size: SIZES.value, ink };
  });
  return <OverClues {...layer} characters={characters} />;
}

export function Candidates(layer: LayerProps) {
  const { scene, glyphs, palette } = layer;
  const { position, focus } = scene;
  const characters = glyphs.flatMap((inCell, cell) => {
    const ink = {
      fill: palette[(focus ? focus.has(cell) : position.sketch) ? "ink" : "muted"],
      "fill-opacity": focus && !focus.has(cell) ? FADED.candidate : undefined,
    };
    return inCell
      .filter(({ digit }) => !badgeAt(scene, cell, digit))
      .map((at) => ({ text: symbolOf(position, at.digit), at, size: SIZES.candidate * at.scale, ink }));
  });
  return <OverClues {...layer} characters={characters} />;
}

/** With `playing`, a case's facts appear one by one, and afresh whenever it changes. */
export function Badges({ scene, glyphs, palette, playing }: LayerProps & { playing: number | null | undefined }) {
  const badges = [...scene.badges.values()];
  const pace = Math.min(SECONDS_A_FACT, LONGEST_PLAY_SECONDS / Math.max(...badges.map(({ order }) => order ?? 0), 1));
  return (
    <g font-weight="700">
      {badges.map(({ cell, digit, look, order }) => {
        const drawn = CANDIDATE_LOOKS[look];
        const { x, y, scale } = glyphOf(glyphs, cell, digit);
        const ink = { fill: palette[drawn?.text ?? "ink"] };
        // Preact sets a style object through the CSSOM, which a strict Content-Security-Policy allows.
        const timing =
          typeof playing === "number" && order
            ? { class: "sw-fact", style: { animationDelay: `${order * pace}s` } }
            : {};
        return (
          <g
            key={`${playing} ${cell} ${digit}`}
            data-candidate={look}
            transform={`translate(${x} ${y}) scale(${scale})`}
            {...timing}
          >
            {drawn && <LookShape look={drawn} palette={palette} opaque />}
            <Characters characters={[{ text: symbolOf(scene.position, digit), at: ORIGIN, size: SIZES.badge, ink }]} />
          </g>
        );
      })}
    </g>
  );
}

export function Coordinates({ around, notation, palette, joined }: LayerProps & { around: Box; notation?: Notation }) {
  const look = { size: SIZES.coordinate, ink: { fill: palette.muted } };
  const characters = DIGITS.flatMap((number) => [
    { ...look, text: `${number}`, at: { x: (number - 0.5) * CELL, y: around.y - 11 } },
    { ...look, text: rowLabel(number - 1, notation), at: { x: around.x - 11, y: (number - 0.5) * CELL } },
  ]);
  return <Characters characters={characters} joined={joined} />;
}
