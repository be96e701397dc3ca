// The board in words, for those who don't see it.

import { digitsOf } from "../../common/grid";
import type { Position } from "../../engine/position";
import type { Drawing, Paint } from "../../engine/position/drawing";
import type { Step } from "../../engine/step";
import { isWing } from "../../engine/techniques";
import { type Explanation, setLetter, symbolOf } from "../../explain";
import * as words from "../../generated/words/board";
import { nameRules } from "../../rules";
import { cluesHeardAt } from "../../rules/variants";
import { commas, type Message, say, sentences, type Value, type Wording } from "../../words";
import { badgeAt, type CandidateLook, type CellLook, marksShown, type Scene } from "../scene/scene";
import { describeDrawing } from "./drawing-text";

type Look = CellLook | CandidateLook;

/** What the key calls a look. Those with no name need none. */
export function lookName(look: Look, step?: Step | null, order = 0): Message | undefined {
  if (look === "set") return words.set({ letter: setLetter(order) });
  // Only wings have pincers: a chain has ends.
  if (look === "pincer" && step && !isWing(step) && !step.marks.some(({ role }) => role === "pivot"))
    return words.chainEnd;
  const names: Partial<Record<Look, Message>> = { ...words.looks, ...(step && words.roles) };
  return names[look];
}

/** A paint needs no key, but has to be heard. */
const heardName = (look: Look, step?: Step | null, order?: number): Message | undefined =>
  words.paints[look as Paint] ?? lookName(look, step, order);

function contentOf(scene: Scene, cell: number, step: Step | null | undefined): Value {
  const { position } = scene;
  const value = position.values[cell];
  if (value) {
    const digit = symbolOf(position, value);
    return position.givens?.[cell] ? words.given({ digit }) : digit;
  }
  const named = (candidate: number) => {
    const badge = badgeAt(scene, cell, candidate);
    const [digit, look] = [symbolOf(position, candidate), badge && heardName(badge.look, step)];
    return look ? words.markedCandidate({ digit, look }) : digit;
  };
  const listed = (mask: number, phrase: typeof words.candidates) => {
    const digits = digitsOf(mask).map(named);
    return digits.length > 0 && phrase({ count: digits.length, digits: commas(...digits) });
  };
  const { centre, corner } = marksShown(scene, cell);
  return commas(listed(centre, words.candidates), listed(corner, words.cornerMarks)) || words.empty;
}

/** "r3c7, candidates 1, 5, 9, pivot". */
export function cellLabel(scene: Scene, cell: number, step: Step | null | undefined, wording: Wording): string {
  const roles = scene.frames
    .filter((frame) => frame.cell === cell)
    .map(({ look, order }) => say(heardName(look, step, order) ?? "", wording));
  const { rules } = scene.position;
  const clues = rules ? cluesHeardAt(rules, cell) : [];
  const tags = scene.tags.filter((tag) => tag.cell === cell).map(({ text }) => text);
  return say(commas({ cell }, contentOf(scene, cell, step), ...new Set(roles), ...tags, ...clues), wording);
}

/** What a picture of the board shows, to stand in for it. `told` explains its step. */
export function altText(position: Position, told: Explanation | null | undefined, drawing?: Drawing | null): Value {
  const picture = told
    ? words.stepPicture(told)
    : words.plainPicture({ count: position.values.filter(Boolean).length });
  return sentences(picture, nameRules(position.rules), drawing && describeDrawing(position, drawing));
}
