// Every flag, with how its value is read and what the help says of it.

import { VARIANTS, WING_KINDS } from "../engine/engine";
import type { Level } from "../engine/results";
import { isTechniqueId, type TechniqueId } from "../engine/techniques";
import { parseChain } from "../formats/chain";
import { FORMAT_NAMES } from "../formats/write/format";
import { LANGUAGES } from "../generated/languages";
import { LEVELS } from "../generated/names";
import { readShow } from "../post/settings";
import type { Locale } from "../words";
import { ownLanguage } from "../words/languages";
import { CommandFailure } from "./failure";

/** A flag without `read` is a switch. `read` gives nothing for a bad value, which is then said to need `expects`. */
type Flag = { help: string; short?: string; value?: string; expects?: string; read?: (text: string) => unknown };

function whole(least: number, most = 2 ** 31 - 1) {
  const read = (text: string) => (/^\d+$/.test(text) && +text >= least && +text <= most ? +text : undefined);
  return { value: "N", expects: `a whole number from ${least} to ${most}`, read };
}

function oneOf<const Name extends string>(names: readonly Name[]) {
  const read = (text: string) => names.find((name) => name === text);
  return { value: "NAME", expects: `one of ${names.join(", ")}`, read };
}

function technique(text: string): TechniqueId {
  if (isTechniqueId(text)) return text;
  throw new CommandFailure(`unknown technique ${JSON.stringify(text)}: --list-techniques shows them all`);
}

/** A reader whose errors are wrong usage. */
const strictly =
  <Value>(read: (text: string) => Value) =>
  (text: string): Value => {
    try {
      return read(text);
    } catch (error) {
      throw new CommandFailure((error as Error).message);
    }
  };

const difficulty = (text: string): Level | number | undefined =>
  LEVELS.find((level) => level === text) ?? (+text >= 1 && +text <= 11 ? +text : undefined);

export const FLAGS = {
  json: { help: "one line of JSON for each puzzle" },
  lang: {
    value: "TAG",
    expects: `one of en, ${LANGUAGES.join(", ")}`,
    read: (text) => (/^en(?![a-z])/i.test(text) ? "en" : ownLanguage(text)),
    help: `the language of the answers: en (the default), ${LANGUAGES.join(", ")}; help stays English`,
  },
  notation: { ...oneOf(["r1c1", "A1"]), help: "how cells are named: r1c1 (the default) or A1" },
  kinds: {
    ...oneOf(WING_KINDS),
    help: "classic (the default), or all: also letter wings, rings, transports and ALS wings",
  },
  "max-size": { ...whole(3, 9), help: "the most cells in a wing, from 3 to 9" },
  limit: { ...whole(1, 10 ** 9), help: "stop after this many wings (5000 by default)" },
  advance: { help: "first play easier steps until there is a wing" },
  sort: { ...oneOf(["size", "unlocks"]), help: "size (the default), or unlocks: the most cells opened first" },
  goal: {
    ...oneOf(["easiest", "shortest", "digit"]),
    help: "easiest or shortest, with the basics folded, or digit: just to the next one",
  },
  basics: { help: "with --goal, list each basic step too" },
  chain: { value: "TEXT", read: strictly(parseChain), help: 'a chain, such as "(5=7)r3c9 - r3c1 = (7-4)r5c1 = r5c9"' },
  techniques: {
    value: "IDS",
    read: (text) => text.split(",").map(technique),
    help: "use only these, joined by commas",
  },
  "confirm-rules": { help: "take a variant's clues in their usual meaning, whatever its setter's text says" },
  "complete-marks": { help: "take pencil marks as the candidates, even if they look like partial notes" },
  "no-uniqueness": { help: "leave out the techniques that assume one solution" },
  to: { ...oneOf(FORMAT_NAMES), help: `the format to write: ${FORMAT_NAMES.join(", ")}` },
  technique: { value: "ID", read: technique, help: "the technique to draw, or that a new puzzle must need" },
  show: {
    value: "STEP",
    read: strictly((text) => readShow(text, "--show")),
    help: 'the step to draw, such as "w-wing r4c4 r8c9"',
  },
  marks: { value: "TEXT", read: (text): string => text, help: 'your own marks, such as "blue r1c1; 5r1c2 = r1c7"' },
  "no-step": { help: "draw the board alone" },
  "no-candidates": { help: "leave out the candidates, as for a puzzle on paper" },
  theme: { ...oneOf(["light", "dark", "print"]), help: "light (the default), dark or print" },
  size: { ...whole(1, 100_000), help: "the width in pixels" },
  caption: { help: "write the explanation under the board" },
  variant: { ...oneOf(VARIANTS), help: `the rules of a new puzzle: ${VARIANTS.join(", ")}` },
  difficulty: {
    value: "LEVEL",
    expects: `a rating from 1 to 11, or one of ${LEVELS.join(", ")}`,
    read: difficulty,
    help: `${LEVELS.join(", ")}, or a rating from 1 to 11`,
  },
  seed: { value: "TEXT", read: (text): string => text, help: "the same seed gives the same puzzles" },
  count: { ...whole(1), help: "how many puzzles to make" },
  attempts: { ...whole(1), help: "how many to try for each, before giving up" },
  "list-techniques": { help: "list the technique ids" },
  help: { short: "h", help: "show this help, or a command's" },
  version: { short: "v", help: "show the version" },
} satisfies Record<string, Flag>;

export type FlagName = keyof typeof FLAGS;

/** With the locale that `lang` names, they are also the reader's wording. */
export type Options = { locale?: Locale } & {
  [Name in FlagName]?: (typeof FLAGS)[Name] extends { read: (text: string) => infer Value } ? NonNullable<Value> : true;
};

/** How the input is to be taken. */
export const INPUT_FLAGS = ["confirm-rules", "complete-marks"] as const;

/** The flags that go with any command, or with none. */
export const GENERAL_FLAGS: FlagName[] = ["json", "lang", ...INPUT_FLAGS, "list-techniques", "help", "version"];

export const flagOf = (name: FlagName): Flag => FLAGS[name];
