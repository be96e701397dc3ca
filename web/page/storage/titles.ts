// The titles that the page gives to games are stored in English, and shown in the reader's language.
import * as page from "../../generated/words/page";
import * as words from "../../generated/words/page-open";
import { type Message, say, type Value } from "../../words";

const FIXED = [page.example, ...Object.values(words.levelTitles)];

export const storedTitle = (title: Message): string => say(title);

export const collectionTitle = (number: string, name?: string): Message =>
  name ? words.puzzleOfFile({ number, name }) : words.puzzleOfText({ number });

/** The date, if the title is that of a wing of the day. */
export function dayOfTitle(title = ""): string | undefined {
  const day = title.slice(-10);
  return Date.parse(day) && title === storedTitle(page.dailyTitle({ day })) ? day : undefined;
}

/** Any other title is its author's own text. */
export function shownTitle(title: string): Value {
  const day = dayOfTitle(title);
  if (day) return page.dailyTitle({ day });
  const [, number, name] =
    [undefined, "(.+)"]
      .map((name) => new RegExp(`^${storedTitle(collectionTitle("(\\d+)", name))}$`).exec(title))
      .find(Boolean) ?? [];
  return number ? collectionTitle(number, name) : (FIXED.find((fixed) => storedTitle(fixed) === title) ?? title);
}
