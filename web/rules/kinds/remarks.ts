import { isText } from "../../common/forms";
import { flagRule } from "../common";
import type { Keyword, Rule } from "../rule";

/**
 * JSON that stays whole in a line of rules. Only letters, single spaces and plain punctuation stand for themselves
 * in its strings, since text is tidied on its way to the parser, and may be searched for links and markup.
 */
export const safeJson = (value: unknown): string =>
  JSON.stringify(value).replace(/"(?:[^"\\]|\\.)*"/g, (string) =>
    string.replace(/(\\\\|\\u[\da-f]{4})|\\"| (?= )|[^\w .,'!?()#+\-"\\]/gu, (letter, kept) => {
      if (kept || (/\p{L}/u.test(letter) && letter.normalize("NFKC") === letter)) return letter;
      const units = letter === '\\"' ? ['"'] : letter.split("");
      return units.map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`).join("");
    }),
  );

/** A keyword that takes one JSON value. */
export const jsonKeyword = <Clue>(example: string): Keyword<Clue> => ({
  example,
  read(words) {
    try {
      return [JSON.parse(words.join(" "))];
    } catch {
      return undefined;
    }
  },
});

export const unconfirmed = flagRule("unconfirmed", "unconfirmed");

export const unread: Rule<string> = {
  field: "unread",
  form: '["id", …]',
  isClue: isText,
  cells: () => [],
  keywords: { unread: { example: "fog", read: (words) => (words.length ? words : undefined) } },
  write: (ids) => [`unread ${ids.map((id) => id.replace(/[^\w+-]/g, "_") || "_").join(" ")}`],
};

export const setterText: Rule<string> = {
  field: "text",
  single: true,
  form: '"…"',
  isClue: isText,
  cells: () => [],
  keywords: { text: jsonKeyword('"The rules, in words"') },
  write: ([text]) => [`text ${safeJson(text)}`],
};
