// The key to a picture: each shape that it uses, with its name.
import type { JSX } from "preact";
import type { Paint } from "../../engine/position/drawing";
import type { Step } from "../../engine/step";
import * as words from "../../generated/words/board";
import { useSay } from "../../words/context";
import type { Scene } from "../scene/scene";
import { CANDIDATE_LOOKS, cellLook, LookShape, Stroke } from "../svg/looks";
import { LIVE_PALETTE as palette } from "../theme";
import { lookName } from "./labels";

export function Key({ scene, step }: { scene: Scene; step?: Step | null }) {
  const say = useSay();
  const samples = new Map<string, JSX.Element>();
  for (const frame of [...scene.frames.filter(({ look }) => look === "pivot"), ...scene.frames]) {
    const [look, name] = [cellLook(frame.look, frame.order), lookName(frame.look, step, frame.order)];
    if (!look || !name) continue;
    samples.set(
      say(name),
      <g transform="scale(.34)">
        <LookShape look={{ ...look, edge: 1.6 * (look.edge ?? 0) }} palette={palette} />
      </g>,
    );
  }
  for (const badge of scene.badges.values()) {
    const [look, name] = [CANDIDATE_LOOKS[badge.look], say(lookName(badge.look, step) ?? "")];
    if (look && name && !samples.has(name)) samples.set(name, <LookShape look={look} palette={palette} />);
  }
  for (const { look } of scene.lines.filter(({ look }) => look !== "blind")) {
    const name = say(look === "arrow" ? words.arrow : look === "strong" ? words.strongLink : words.weakLink);
    samples.set(
      name,
      <Stroke path={look === "arrow" ? "M-10 0h20m-6-4 6 4-6 4" : "M-10 0h21"} look={look} palette={palette} />,
    );
  }
  return (
    <ul class="sw-key" aria-label={say(words.key)}>
      {[...samples].map(([name, sample]) => (
        <li key={name}>
          <svg viewBox="-11 -11 22 22" width="20" height="20" aria-hidden="true">
            {sample}
          </svg>
          {name}
        </li>
      ))}
    </ul>
  );
}

/** A paint as it looks on a cell and on a candidate, for a button that chooses it. */
export function Swatch({ colour }: { colour: Paint }) {
  const [cell, candidate] = [cellLook(colour), CANDIDATE_LOOKS[colour]];
  return (
    <svg class="sw-swatch" viewBox="-31 -31 62 62" width="28" height="28" aria-hidden="true">
      {cell && <LookShape look={{ ...cell, edge: 7 }} palette={palette} />}
      <g transform="scale(1.5)">{candidate && <LookShape look={candidate} palette={palette} />}</g>
    </svg>
  );
}
