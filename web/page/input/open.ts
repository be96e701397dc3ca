// The one way in, for whatever is pasted, typed, dropped or chosen as a file.
import { isCancellation } from "../../coach/jobs";
import * as pageWords from "../../generated/words/page";
import * as words from "../../generated/words/page-open";
import { type Value, wordsOf } from "../../words";
import type { Services } from "../session/context";

/** Opens what a text or file holds. Resolves to what is wrong with it, or null, and on a failure changes nothing. */
export async function tryToOpen(page: Services, input: string | File): Promise<Value | null> {
  const reader = await import("./recognise").catch(() => null);
  if (!reader) return pageWords.partMissing;
  try {
    await reader.openAnything(page, input);
    return null;
  } catch (error) {
    if (isCancellation(error)) return words.readingCancelled;
    const reason = wordsOf(error);
    return typeof input === "string" ? words.badText({ reason }) : words.badFile({ name: input.name, reason });
  }
}

/** For an input that has no place of its own for an error. */
export async function openOrTell(page: Services, input: string | File): Promise<void> {
  const text = await tryToOpen(page, input);
  if (text) page.session.notify({ tone: "error", text });
}
