// Tells apart what the player gives: an export, a link, a picture, a chain, one puzzle or several. It loads at first use.
import type { Work } from "../../coach/jobs";
import type { Engine } from "../../engine/engine";
import type { Position } from "../../engine/position";
import { COLLECTION_LIMIT, collectionTooLarge } from "../../formats/limits";
import { readShareLink } from "../../formats/share-link";
import { importedGame, newGame } from "../../game";
import * as pageWords from "../../generated/words/page";
import * as words from "../../generated/words/page-open";
import { parse } from "../../import";
import { indexPuzzles, type PuzzleIndex } from "../../import/collection";
import { sentences } from "../../words";
import type { Services } from "../session/context";
import { isBackup, restoreBackup } from "../storage/backup";
import { askAboutChain, openPost } from "./forum-post";

/** From about here, reading takes long enough to show its progress. */
const LONG_INPUT = 200_000;

/** The slow read that is under way, which the next input replaces. */
let reading: AbortController | undefined;

function openBackup({ session, store }: Services, text: string): void {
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

/** The one puzzle, or the index of a collection, or it throws. Unlike `parseAll`, it reports progress and can be cancelled. */
export function* readPuzzles(_: Engine, input: string | Uint8Array): Work<Position | PuzzleIndex> {
  const index = yield* indexPuzzles(input);
  return index.lines.length > (index.faulty ? 0 : 1) ? index : parse(input);
}

async function readWithProgress({ session, jobs }: Services, contents: string | Uint8Array) {
  if (contents.length <= LONG_INPUT) return jobs.run(readPuzzles, [contents]);
  const run = new AbortController();
  reading = run;
  const action = { label: pageWords.cancel, run: () => run.abort() };
  const onProgress = (progress: number) => session.notify({ text: words.reading, progress, action });
  return jobs.run(readPuzzles, [contents], { signal: run.signal, onProgress }).finally(() => session.notify(null));
}

async function openPuzzles(host: Services, contents: string | Uint8Array, name?: string): Promise<void> {
  const found = await readWithProgress(host, contents);
  if ("values" in found) return openPost(host, importedGame({ title: name, ...found }), contents);
  const collection = { puzzles: { ...found, contents }, name, chosen: -1 };
  host.session.update({ collection, dialog: "collection", notice: null });
}

async function openText(host: Services, text: string): Promise<void> {
  if (isBackup(text)) return openBackup(host, text);
  const link = readShareLink(text);
  if (link) return host.session.start(newGame(link.position, "auto", link.drawing), link);
  await openPuzzles(host, text).catch((error) => {
    if (error.code !== "no-puzzle" || !askAboutChain(host, text)) throw error;
  });
}

async function openFile(host: Services, file: File): Promise<void> {
  if (file.type.startsWith("image/")) return host.session.update({ picture: file, dialog: "picture", notice: null });
  if (file.size > COLLECTION_LIMIT) throw collectionTooLarge();
  if (isBackup(await file.slice(0, 100).text())) return openBackup(host, await file.text());
  return openPuzzles(host, new Uint8Array(await file.arrayBuffer()), file.name);
}

export function openAnything(host: Services, input: string | File): Promise<void> {
  reading?.abort();
  return typeof input === "string" ? openText(host, input) : openFile(host, input);
}
