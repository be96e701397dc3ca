// What techniques and steps are called. The messages are for other sentences to hold.

import { unique } from "../common/grid";
import type { Step } from "../engine/step";
import { type TechniqueId, techniqueOf } from "../engine/techniques";
import * as words from "../generated/words/techniques";
import { type Message, say, type Wording } from "../words";
import { titleByClues } from "./clue-names";

/** An ICU selector can't hold a hyphen. */
const selectorOf = (id: TechniqueId): string => id.replace(/-/g, "_");

/** "XY-Wing". Wings of five or more cells have both of their names. */
export const nameOf = (id: TechniqueId): Message => words.names[id];

type Titled = Pick<Step, "technique" | "ring" | "variant" | "clues" | "clashes">;

function plainTitle({ technique, ring, variant }: Titled): Message {
  const { family } = techniqueOf(technique);
  const name = nameOf(technique);
  // The rings among the chain wings say so in their names.
  if (ring && family !== "chain-wings")
    return (family === "wings" ? words.ring : technique === "als-xz" ? words.doublyLinked : words.loop)({ name });
  if (!variant) return name;
  if (family === "uniqueness") return words.ofType({ name, type: variant });
  return (variant === 1 ? words.trap : words.wrap)({ name });
}

/** "XY-Chain, loop", or "Black Dot". */
export const titleOf = (step: Titled): Message =>
  step.clues ? titleByClues(step, plainTitle(step)) : plainTitle(step);

/** "an XY-Wing", or with a step's title for `name`, "an XY-Chain, loop". */
export const oneOf = (id: TechniqueId, name = nameOf(id)): Message => words.indefinite({ id: selectorOf(id), name });

/** "12 Hidden Singles and 1 Naked Pair". */
export function tallyOf(steps: readonly Pick<Step, "technique">[]): Message[] {
  const ids = steps.map((step) => step.technique);
  return unique(ids).map((id) =>
    words.counted({ id: selectorOf(id), name: nameOf(id), count: ids.filter((other) => other === id).length }),
  );
}

export const stepTitle = (step: Step, wording?: Wording): string => say(titleOf(step), wording);
