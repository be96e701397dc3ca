// The one reading of an author's settings, for the element, `toHtml` and Markdown alike.

import { isRecord } from "../common/forms";
import { requirePosition } from "../engine/arguments";
import type { Chain } from "../engine/chain";
import type { SearchOptions } from "../engine/engine";
import type { Position, Rules } from "../engine/position";
import { underRules } from "../engine/position/evidence";
import { withPartialMarksAside } from "../engine/position/partial-marks";
import { chainIn, parseChain } from "../formats/chain";
import { withMoreRules } from "../formats/draft";
import { attempt } from "../formats/error";
import { parseJson } from "../formats/json-values";
import { parseOwn } from "../formats/own/parse";
import { readRules, requireWellFormed } from "../formats/rules";
import { readStepName, type StepName, techniqueNamed, wordsIn } from "../formats/step-name";
import { readSteps, type WrittenStep } from "../formats/walkthrough";
import * as words from "../generated/words/post";
import { parse } from "../import";
import { type Notation, type Value, WordedError, wordsOf } from "../words";
import { isDaily, modeNamed, type SettingName, type SettingSource } from "./attributes";

const MODES = ["diagram", "quiz", "play", "walkthrough"] as const;
const PLAIN_SHOWS = ["hint", "none", "basics"] as const;

export type Mode = (typeof MODES)[number];

/** Where a fault lies, so that a build can name its line. `line` is within the setting's own text. Both count from 1. */
export type SettingPlace = { setting: SettingName; line?: number; step?: number };

export type PlacedError = Error & { place?: SettingPlace };

export function placed(error: unknown, place: SettingPlace): PlacedError {
  const { step } = place;
  const told = step ? new WordedError(words.inStep({ number: step, cause: wordsOf(error) })) : (error as Error);
  return Object.assign(told, { place });
}

/** Whatever `read` throws is put down to the place. */
export function at<T>(place: SettingPlace, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw placed(error, place);
  }
}

export type Show = StepName | (typeof PLAIN_SHOWS)[number];

/** `setting` is what an error calls it. */
export const readShow = (text: string, setting: string): Show =>
  PLAIN_SHOWS.find((word) => word === text.toLowerCase()) ?? readStepName(text, setting);

/** One board that the author asks for. */
export type BoardRequest = {
  /** Undefined if the author names nothing. */
  show?: Show;
  chain?: Chain;
  /** Why the chain in a pasted post can't be read. Its grid is shown all the same. */
  unreadChain?: Value;
  /** They are read once the board is known, which may have letters. */
  marks: string;
  prose: string[];
  /** `index` counts the lines of a part that has several. */
  placeOf(part: "show" | "chain" | "marks", index?: number): SettingPlace;
};

export type PostSettings = {
  mode: Mode;
  /** One, or in a walkthrough any number. */
  requests: BoardRequest[];
  caption: string;
  notation: Notation;
  theme: "auto" | "light" | "dark";
  candidates: boolean;
  search: SearchOptions;
  /** The author vouches that the clues have their usual meaning, whatever the setter's text says. */
  confirmRules: boolean;
  tools: boolean;
  /** The puzzle is a shared board, so a step is looked for on that very board, and its notes stay as they are. */
  isExact: boolean;
};

function readRequest(
  { show = "", chain = "", marks = "", text = "" }: WrittenStep,
  placeOf: BoardRequest["placeOf"],
): BoardRequest {
  const place = placeOf("show");
  if (show && chain) throw placed(new WordedError(words.showAndChain), placeOf("chain"));
  const paragraphs = text.split(/\n\n+/).map((paragraph) => paragraph.replace(/\n/g, " ").trim());
  return {
    show: show ? at(place, () => readShow(show, place.step ? "step" : "show")) : undefined,
    chain: chain ? at(placeOf("chain"), () => parseChain(chain)) : undefined,
    marks,
    prose: paragraphs.filter(Boolean),
    placeOf,
  };
}

type PostChain = { chain?: string; unreadChain?: Value };

function chainInPost(text: string): PostChain {
  // Every link has one, and most puzzles are spared the search.
  const chain = text.includes("=") ? chainIn(text) : undefined;
  const read = chain && attempt(() => parseChain(chain));
  return read instanceof Error ? { unreadChain: wordsOf(read) } : { chain };
}

function readRequests(source: SettingSource, mode: Mode): BoardRequest[] {
  const own = { show: source("show").trim(), chain: source("chain").trim(), marks: source("marks").trim() };
  const { chain, unreadChain } =
    mode === "diagram" && !own.show && !own.chain ? chainInPost(source("puzzle")) : (own as PostChain);
  const ownPlace: BoardRequest["placeOf"] = (setting, index) => (index ? { setting, line: index + 1 } : { setting });
  const first: BoardRequest[] =
    mode !== "walkthrough" || Object.values(own).some(Boolean)
      ? [{ ...readRequest({ ...own, chain }, ownPlace), unreadChain }]
      : [];
  const steps = mode === "walkthrough" ? readSteps(source("steps")) : [];
  return first.concat(
    steps.map((step, index) =>
      readRequest(step, (part, within = 0) => ({
        setting: "steps",
        line: (part !== "show" && step.lines[part][within]) || step.lines.step,
        step: first.length + index + 1,
      })),
    ),
  );
}

const isShared = (source: SettingSource): boolean => /^\s*#s=/.test(source("puzzle"));

/** Throws an error that names a bad setting, and has its `place`. */
export function readPostSettings(source: SettingSource): PostSettings {
  function oneOf<T extends string>(
    setting: SettingName,
    choices: readonly T[],
    value = source(setting).trim() || `${choices[0]}`,
  ): T {
    const choice = choices.find((choice) => choice.toLowerCase() === value.toLowerCase());
    if (choice) return choice;
    throw placed(new WordedError(words.notAChoice({ setting, choices: { or: choices }, value })), { setting });
  }

  const techniques = wordsIn(source("techniques")).map((word) => {
    const technique = techniqueNamed(word);
    if (technique) return technique;
    throw placed(new WordedError(words.unknownTechnique({ word })), { setting: "techniques" });
  });
  const mode = oneOf("mode", MODES, modeNamed(source));
  return {
    mode,
    requests: readRequests(source, mode),
    caption: source("caption").trim(),
    notation: oneOf("notation", ["r1c1", "A1"]),
    theme: oneOf("theme", ["auto", "light", "dark"]),
    candidates: oneOf("candidates", ["true", "false"]) === "true",
    search: techniques.length ? { techniques } : {},
    confirmRules: Boolean(source("confirm-rules")),
    tools: Boolean(source("tools")),
    isExact: isShared(source),
  };
}

/** A page's own position, as an object or as JSON, with the author's rules added to its own. */
function fedPuzzle(fed: Position | string, rules: Rules | undefined): Position {
  const position = (typeof fed === "string" ? parseJson(fed) : fed) as Position;
  if (!isRecord(position)) throw new WordedError(words.positionNotJson);
  requirePosition(position);
  const { rules: all } = withMoreRules({ kind: "game", entries: [], rules: position.rules }, rules);
  return rules ? underRules(position, all) : position;
}

/** The engine makes the day's puzzle, and in a blank one the reader types the givens. */
export type AskedPuzzle = Position | "daily" | "blank";

/** `fed` takes the place of `puzzle`. */
export function readPuzzle(source: SettingSource, mode: Mode, fed?: Position | string): AskedPuzzle {
  const written = source("rules").replace(/\s+/g, " ").trim();
  const rules = written ? at({ setting: "rules" }, () => readRules(written)) : undefined;
  if (rules) at({ setting: "rules" }, () => requireWellFormed(rules));
  if (fed) return fedPuzzle(fed, rules);
  if (isDaily(source) && !rules) return "daily";
  const text = source("puzzle");
  if (!text.trim() && !rules) {
    if (mode === "play") return "blank";
    throw placed(new WordedError(words.noPuzzle), { setting: "puzzle" });
  }
  const position = at({ setting: "puzzle" }, () => parseOwn(text, { rules }) ?? parse(text, { rules }));
  // A game sets such marks aside itself, and says so.
  return mode === "play" || isShared(source) ? position : withPartialMarksAside(position);
}
