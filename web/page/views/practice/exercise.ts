// An exercise, and its link: a kind of wing, and a position written as in a share link.

import type { Engine } from "../../../engine/engine";
import type { Position } from "../../../engine/position";
import type { Step } from "../../../engine/step";
import { nameOf } from "../../../explain";
import { readShareLink, shareFragment } from "../../../formats/share-link";
import * as words from "../../../generated/words/page-learn";
import { WordedError } from "../../../words";
import type { Drill } from "./drills";

export type Exercise = { position: Position; step: Step; fragment: string };

/** The same for one exercise, however its link is written. */
export const keyOf = ({ position, step }: Exercise): string => `${step.technique}:${position.values.join("")}`;

const SHARE_PREFIX = "#s=";

/** The engine finds the wing afresh, so a link can't ask for one that isn't there. */
export function exerciseOf(engine: Engine, drill: Drill, position: Position): Exercise {
  const isMixed = drill === "mixed";
  const [step] = isMixed
    ? engine.wings(position, { kinds: "all", limit: 1 })
    : engine.steps(position, { techniques: [drill] });
  if (!step) throw new WordedError(isMixed ? words.noWing : words.noSuchWing({ name: nameOf(drill) }));
  const payload = shareFragment({ position, step: null, view: "play" }).slice(SHARE_PREFIX.length);
  return { position, step, fragment: `#practice/${drill}/${payload}` };
}

/** Throws if the link is bad. */
export function readExercise(engine: Engine, drill: Drill, payload: string): Exercise {
  const shared = readShareLink(SHARE_PREFIX + payload);
  if (!shared) throw new WordedError(words.noPosition);
  return exerciseOf(engine, drill, shared.position);
}
