// Messages as text, in the reader's wording: alone, in runs, and as errors.
import format from "icu-minify/format";
import * as common from "../generated/words/common";
import { formatters, grammarOf, listOf } from "./intl";
import { fingerprintOf, type Message, type Value } from "./message";
import { cellName, type Wording } from "./wording";

const FIRST_LETTER = /^(?!r\d)./u;

/** `lang` is that of the sentence in which the value stands. */
function textOf(value: Value, wording: Wording, lang: string): string {
  const list = (items: readonly Value[], type: "conjunction" | "disjunction") =>
    listOf(
      items.map((item) => textOf(item, wording, lang)),
      type,
      lang,
    );
  if (typeof value !== "object") return String(value);
  if ("english" in value) return sayWith(value, wording).join("");
  if ("cell" in value) return cellName(value.cell, wording.notation);
  if ("capital" in value)
    return textOf(value.capital, wording, lang).replace(FIRST_LETTER, (first) => first.toUpperCase());
  return "or" in value ? list(value.or, "disjunction") : list(value, "conjunction");
}

/** What to make of each `<tag>…</tag>` in a sentence. */
type Tags<Part> = Record<string, (children: (string | Part)[]) => Part>;

/** A sentence that has tags, as its runs of text and what the tags made. */
export function sayWith<Part>(message: Message, wording: Wording, tags?: Tags<Part>): (string | Part)[] {
  const translated = wording.locale?.messages[fingerprintOf(message)];
  const lang = grammarOf(translated === undefined ? undefined : wording.locale);
  const filled: Record<string, unknown> = { ...tags };
  for (const [name, value] of Object.entries(message.values ?? {})) {
    filled[name] = typeof value === "number" ? value : textOf(value, wording, lang);
  }
  return [format((translated ?? message.english) as never, lang, filled as never, { formatters })].flat() as (
    | string
    | Part
  )[];
}

export const say = (value: Value, wording?: Wording): string =>
  textOf(value, wording ?? {}, grammarOf(wording?.locale));

type Parts = readonly (Value | false | null | undefined)[];

/** With the stops and spaces that the reader's language puts between them. Empty parts are left out. */
export const joined = (pair: (parts: { first: Value; second: Value }) => Value, parts: Parts): Value =>
  parts.reduce<Value>((first, second) => (first && second ? pair({ first, second }) : second || first), "");

export const sentences = (...parts: Parts): Value => joined(common.sentences, parts);

/** "a, b, c", with no "and". */
export const commas = (...parts: Parts): Value => joined(common.commas, parts);

export const semicolons = (...parts: Parts): Value => joined(common.semicolons, parts);

/** An error that a reader may meet. Its `message` is English, and its `words` can be said in any language. */
export class WordedError extends Error {
  readonly words: Message;

  constructor(words: Message) {
    super(say(words));
    this.words = words;
  }
}

/** What to tell a reader of anything that was thrown. A copy from a worker keeps its `words`, but not its class. */
export function wordsOf(error: unknown): Message | string {
  const { words, message, missingFile } = Object(error) as Partial<WordedError & { missingFile: string }>;
  return missingFile ? common.notLoaded({ file: missingFile }) : (words ?? message ?? String(error));
}
