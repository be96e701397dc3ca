// Messages as text, in the reader's voice.
import format from "icu-minify/format";
import { fingerprintOf } from "./fingerprint";
import { formatters, listOf, rulesOf } from "./intl";
import type { Message, Value } from "./message";
import { cellName, type Voice } from "./voice";

const FIRST_LETTER = /^(?!r\d)./u;

/** `lang` is that of the sentence in which the value stands. */
function textOf(value: Value, voice: Voice, lang: string): string {
  const list = (items: readonly Value[], type: "conjunction" | "disjunction") =>
    listOf(
      items.map((item) => textOf(item, voice, lang)),
      type,
      lang,
    );
  if (typeof value !== "object") return String(value);
  if ("english" in value) return sayWith(value, voice).join("");
  if ("cell" in value) return cellName(value.cell, voice.notation);
  if ("capital" in value)
    return textOf(value.capital, voice, lang).replace(FIRST_LETTER, (first) => first.toUpperCase());
  return "or" in value ? list(value.or, "disjunction") : list(value, "conjunction");
}

/** What to make of each `<tag>…</tag>` in a sentence. */
export type Tags<Part> = Record<string, (children: (string | Part)[]) => Part>;

/** A sentence that has tags, as its runs of text and what the tags made. */
export function sayWith<Part>(message: Message, voice: Voice, tags?: Tags<Part>): (string | Part)[] {
  const translated = voice.locale?.messages[fingerprintOf(message)];
  const lang = rulesOf(translated === undefined ? undefined : voice.locale);
  const filled: Record<string, unknown> = { ...tags };
  for (const [name, value] of Object.entries(message.values ?? {})) {
    filled[name] = typeof value === "number" ? value : textOf(value, voice, lang);
  }
  return [format((translated ?? message.english) as never, lang, filled as never, { formatters })].flat() as (
    | string
    | Part
  )[];
}

export const say = (value: Value, voice?: Voice): string => textOf(value, voice ?? {}, rulesOf(voice?.locale));
