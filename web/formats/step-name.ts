// The name of a step, as `show`, links, lessons and the command have it: words that each narrow down which is meant.
import type { Chain } from "../engine/chain";
import type { Candidate } from "../engine/position";
import type { Step } from "../engine/step";
import { isTechniqueId, type TechniqueId } from "../engine/techniques";
import * as sentences from "../generated/words/formats-step-name";
import { cellName, WordedError } from "../words";
import { readCell } from "./cell-names";

/** With no part, any wing is meant. A W-Wing's pair is enough for its `cells`. A whole `Step` is its own name. */
export type StepName = Partial<Pick<Step, "technique" | "cells" | "eliminations" | "placements">> & {
  /** Only in a link: the step's own links, which are checked in place of a search. */
  chain?: Chain;
};

const ALIASES = new Map<string, TechniqueId>([
  ["y-wing", "xy-wing"],
  ["bent-quad", "wxyz-wing"],
]);

export const wordsIn = (text: string): string[] => text.toLowerCase().match(/[^\s,;]+/g) ?? [];

export const techniqueNamed = (word: string): TechniqueId | undefined =>
  isTechniqueId(word) ? word : ALIASES.get(word);

/** A cell, alone or with "!=2", "<>2" or "=2". */
const CELL_WORD = /^(\w+)(?:(<>|!?=)([1-9]))?$/;

/** Reads "w-wing r4c4 r8c9 r4c9!=5". Throws an error that says what `subject` takes. */
export function readStepName(text: string, subject = "show"): StepName {
  const words = wordsIn(text);
  const whole = techniqueNamed(words.join("-"));
  if (whole) return { technique: whole };

  const name: StepName = {};
  for (const word of words) {
    const [, place = "", sign, digit] = CELL_WORD.exec(word) ?? [];
    const cell = readCell(place);
    if (cell === undefined) {
      if (name.technique) throw new WordedError(sentences.secondTechnique({ subject, word }));
      name.technique = techniqueNamed(word);
      if (!name.technique) throw new WordedError(sentences.unknownWord({ subject, word }));
    } else if (sign) {
      const effect = sign === "=" ? "placements" : "eliminations";
      name[effect] = [...(name[effect] ?? []), { cell, digit: Number(digit) }];
    } else name.cells = [...new Set(name.cells).add(cell)];
  }
  return name;
}

/** Two steps can share their cells, and one target is enough to tell them apart. */
export function writeStepName({ technique, cells, eliminations = [], placements = [] }: StepName): string {
  const written = (sign: string) => (target: Candidate) => `${cellName(target.cell)}${sign}${target.digit}`;
  const [target] = [...eliminations.map(written("!=")), ...placements.map(written("="))];
  return [technique, ...[...new Set(cells)].map((cell) => cellName(cell)), target].filter(Boolean).join(" ");
}
