// The board in words, for those who don't see it.

import type { Position } from "../../engine/position";
import { type Drawing, heldIn } from "../../engine/position/drawing";
import type { Role, Step } from "../../engine/step";
import { isWing } from "../../engine/techniques";
import { explain, setLetter, symbolOf } from "../../explain";
import * as words from "../../generated/words/board";
import { nameRules } from "../../rules";
import { digitsOf } from "../../rules/grid";
import { cluesHeardAt } from "../../rules/variants";
import { commas, type Message, say, sentences, type Value, type Wording } from "../../words";
import { badgeKey, type CandidateLook, type CellLook, type Scene } from "../scene/scene";
import { describeDrawing } from "./drawing-text";

type Look = CellLook | CandidateLook;

/** The looks that are not a step's roles. Those with no words are heard in other ways. */
const LOOK_NAMES: Record<Exclude<Look, Role>, Message | null> = {
  ...words.looks,
  ...words.paints,
  target: null,
  pair: null,
  lit: null,
  where: null,
  highlight: null,
  selected: null,
};

/** Only wings have pincers: a chain has ends. */
function roleName(step: Step, role: Role, order = 0): Message {
  if (role === "set") return words.set({ letter: setLetter(order) });
  const hasPincers = isWing(step) || step.marks.some((mark) => mark.role === "pivot");
  return role === "pincer" && !hasPincers ? words.chainEnd : words.roles[role];
}

/** What the key and a screen reader call a look. */
export function lookName(look: Look, step: Step | null | undefined, order?: number): Message | null {
  if (look in LOOK_NAMES) return LOOK_NAMES[look as keyof typeof LOOK_NAMES];
  return step ? roleName(step, look as Role, order) : null;
}

function contentOf(scene: Scene, cell: number, step: Step | null | undefined): Value {
  const { position } = scene;
  const value = position.values[cell];
  if (value) {
    const digit = symbolOf(position, value);
    return position.givens?.[cell] ? words.given({ digit }) : digit;
  }
  const named = (candidate: number) => {
    const badge = scene.badges.get(badgeKey(cell, candidate));
    const [digit, look] = [symbolOf(position, candidate), badge && lookName(badge.look, step)];
    return look ? words.markedCandidate({ digit, look }) : digit;
  };
  const listed = (mask: number, phrase: typeof words.candidates) => {
    const digits = digitsOf(mask).map(named);
    return digits.length > 0 && phrase({ count: digits.length, digits: commas(...digits) });
  };
  const corner = scene.marks?.corner[cell] ?? 0;
  const centre = (scene.shown[cell] ?? 0) & ((scene.marks?.centre[cell] ?? 0) | ~corner);
  return commas(listed(centre, words.candidates), listed(corner, words.cornerMarks)) || words.empty;
}

/** "r3c7, candidates 1, 5, 9, pivot". */
export function cellLabel(scene: Scene, cell: number, step: Step | null | undefined, wording: Wording): string {
  const roles = scene.frames
    .filter((frame) => frame.cell === cell)
    .map(({ look, order }) => say(lookName(look, step, order) ?? "", wording));
  const { rules } = scene.position;
  const clues = rules ? cluesHeardAt(rules, cell) : [];
  const tags = scene.tags.filter((tag) => tag.cell === cell).map(({ text }) => text);
  return say(commas({ cell }, contentOf(scene, cell, step), ...new Set(roles), ...tags, ...clues), wording);
}

/** What a picture of the board shows, to stand in for it. */
export function altText(
  position: Position,
  step: Step | null | undefined,
  wording: Wording,
  drawing?: Drawing | null,
): string {
  const picture = step
    ? words.stepPicture(explain(position, step, wording))
    : words.plainPicture({ count: position.values.filter(Boolean).length });
  return say(
    sentences(picture, nameRules(position.rules), drawing && describeDrawing(position, heldIn(position, drawing))),
    wording,
  );
}
