// The one way in, for whatever is pasted, typed, dropped or chosen as a file.

import { isCancellation } from "../../coach";
import { COLLECTION_LIMIT, collectionTooLarge } from "../../formats/limits";
import { readShareLink } from "../../formats/share-link";
import { importedGame, newGame } from "../../game";
import * as pageWords from "../../generated/words/page";
import * as words from "../../generated/words/page-open";
import { sentences, type Value, wordsOf } from "../../words";
import type { Services } from "../context";
import { readPuzzles } from "../jobs/read-puzzles";
import { isBackup, restoreBackup } from "../storage/backup";
import { askAboutChain, openPost } from "./post";

/** From about here, reading takes long enough to show its progress. */
const LONG_INPUT = 200_000;

type Host = Pick<Services, "session" | "jobs" | "store">;
type Input = string | File;

/** The slow read that is under way, which the next input replaces. */
let reading: AbortController | undefined;

function openBackup({ session, store }: Host, text: string): void {
  const { added, known, unreadable, hasPractice } = restoreBackup(store, text);
  const report = sentences(
    words.restored({ count: added }),
    known > 0 && words.alreadyHere({ count: known }),
    unreadable > 0 && words.notRestored({ count: unreadable }),
    hasPractice && words.restoredPractice,
  );
  session.followStore();
  session.update({ dialog: "open", notice: { text: report } });
}

async function readWithProgress({ session, jobs }: Host, contents: string | Uint8Array) {
  if (contents.length <= LONG_INPUT) return jobs.run(readPuzzles, [contents]);
  const run = new AbortController();
  reading = run;
  const action = { label: pageWords.cancel, run: () => run.abort() };
  const onProgress = (progress: number) => session.notify({ text: words.reading, progress, action });
  return jobs.run(readPuzzles, [contents], { signal: run.signal, onProgress }).finally(() => session.notify(null));
}

async function openPuzzles(host: Host, contents: string | Uint8Array, name?: string): Promise<void> {
  const found = await readWithProgress(host, contents);
  if ("values" in found) return openPost(host, importedGame({ title: name, ...found }), contents);
  const collection = { puzzles: { ...found, contents }, name, chosen: -1 };
  host.session.update({ collection, dialog: "collection", notice: null });
}

async function openText(host: Host, text: string): Promise<void> {
  if (isBackup(text)) return openBackup(host, text);
  const link = readShareLink(text);
  if (link) return host.session.start(newGame(link.position, "auto", link.drawing), link);
  await openPuzzles(host, text).catch((error) => {
    if (error.code !== "no-puzzle" || !askAboutChain(host, text)) throw error;
  });
}

async function openFile(host: Host, file: File): Promise<void> {
  if (file.type.startsWith("image/")) return host.session.update({ picture: file, dialog: "picture", notice: null });
  if (file.size > COLLECTION_LIMIT) throw collectionTooLarge();
  if (isBackup(await file.slice(0, 100).text())) return openBackup(host, await file.text());
  return openPuzzles(host, new Uint8Array(await file.arrayBuffer()), file.name);
}

/** Opens what a text or file holds. Resolves to what is wrong with it, or null, and on a failure changes nothing. */
export async function bring(host: Host, input: Input): Promise<Value | null> {
  reading?.abort();
  try {
    await (typeof input === "string" ? openText(host, input) : openFile(host, input));
    return null;
  } catch (error) {
    if (isCancellation(error)) return words.readingCancelled;
    const reason = wordsOf(error);
    return typeof input === "string" ? words.badText({ reason }) : words.badFile({ name: input.name, reason });
  }
}

/** For an input that has no place of its own for an error. */
export async function bringOrTell(host: Host, input: Input): Promise<void> {
  const text = await bring(host, input);
  if (text) host.session.notify({ tone: "error", text });
}
