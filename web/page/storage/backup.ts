// Everything that the page keeps, as one file. It holds the records as they are, so it shares their migrations.
import * as words from "../../generated/words/page-open";
import { originalOf, type SavedGame } from "../../store/games";
import { SET_ASIDE, Store } from "../../store/store";
import { WordedError } from "../../words";
import { mergeFinishes } from "./finishes";
import { isSameGame, Library } from "./library";
import { mergeProgress, readProgress } from "./progress";
import { mergeSettings } from "./settings";

const FORMAT = 2;

export type Restored = { added: number; known: number; unreadable: number; hasPractice: boolean };

export const backupOf = (store: Store): string =>
  JSON.stringify({ sudokuWingsBackup: FORMAT, records: store.texts("") }, null, 1);

/** The start of the text is enough to tell. */
export const isBackup = (text: string): boolean => /^\s*\{\s*"sudokuWingsBackup"/.test(text);

function recordsIn(text: string): Record<string, unknown> {
  if (Number(/\d+/.exec(text)) > FORMAT) throw new WordedError(words.backupIsNewer);
  try {
    return Object.fromEntries(Object.entries(JSON.parse(text.trim()).records));
  } catch {
    throw new WordedError(words.backupIsDamaged);
  }
}

/** Adds a backup to what is here, and replaces nothing: a game that differs from its namesake becomes a copy. */
export function restoreBackup(store: Store, text: string): Restored {
  const backup = Store.of(recordsIn(text));
  const [from, to] = [new Library(backup), new Library(store)];
  const present = to.games.ids();
  const isKnown = ({ id, game }: SavedGame) =>
    present.some((other) => {
      const saved = originalOf(other) === originalOf(id) && to.games.load(other);
      return saved && isSameGame(saved.game, game);
    });

  const ids = from.games.ids();
  const games = ids.flatMap((id) => from.games.load(id) ?? []);
  const added = games.filter((saved) => !isKnown(saved));
  for (const saved of added) to.restore(saved);
  mergeProgress(store, backup);
  mergeSettings(store, backup);
  mergeFinishes(store, backup);
  const unreadable = ids.length - games.length + backup.names(SET_ASIDE).length;
  const hasPractice = Object.keys(readProgress(backup)).length > 0;
  return { added: added.length, known: games.length - added.length, unreadable, hasPractice };
}
