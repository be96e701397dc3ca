// The page's games, with an index, so that finding one doesn't mean reading them all.
import { flip, type Game, isSolved, puzzleOf, readGame } from "../../game";
import { puzzleKey } from "../../rules";
import { Games, type SavedGame, unsavedGame } from "../../store/games";
import type { RecordKind, Store } from "../../store/store";

type Standing = "empty" | "typing" | "fresh" | "played" | "solved";

/** `puzzle` is the fingerprint of the givens and rules. */
export type IndexEntry = { id: string; savedAt: number; standing: Standing; puzzle: string };

/** Entries are made from the games' own records, so a bad or old one is dropped and made again. */
const ENTRIES: RecordKind<IndexEntry[]> = {
  format: 3,
  migrations: { 2: () => [] },
  decode: (data) => (data as IndexEntry[]).filter((entry) => typeof entry?.id === "string" && entry.savedAt >= 0),
};

function standingOf(game: Game): Standing {
  if (game.entering) return game.rules || game.values.some(Boolean) ? "typing" : "empty";
  if (isSolved(game)) return "solved";
  return game.past.length ? "played" : "fresh";
}

export const entryOf = ({ id, game, savedAt }: SavedGame): IndexEntry => ({
  id,
  savedAt,
  standing: standingOf(game),
  // One that is being typed has none, or each digit would rewrite the index.
  puzzle: game.entering ? "" : puzzleKey(puzzleOf(game)),
});

/** With neither givens nor rules, a puzzle is the pencil marks that it starts with. */
function marksAtStart(game: Game): string {
  if (!game.about.sketch && (game.rules || game.givens.some(Boolean))) return "";
  return JSON.stringify([flip(game, game.past).struck, game.about.sketch]);
}

const isKept = ({ standing }: IndexEntry): boolean => standing !== "empty";

export const latestFirst = (entries: IndexEntry[]): IndexEntry[] => [...entries].sort((a, b) => b.savedAt - a.savedAt);

export const isSameGame = (one: Game, other: Game): boolean =>
  JSON.stringify(readGame(one)) === JSON.stringify(readGame(other));

export class Library {
  readonly games: Games;

  constructor(private readonly store: Store) {
    this.games = new Games(store, "game:");
  }

  /** The games that have anything on the board, the latest first. */
  recent(): IndexEntry[] {
    return this.index().filter(isKept);
  }

  latest(): SavedGame | undefined {
    return this.first(this.notedAsLatest().filter(isKept)) ?? this.first(this.recent());
  }

  /** Saves what `before` has become, as the latest game. Most moves leave the index alone. */
  save(before: SavedGame, game = before.game): SavedGame {
    const saved = this.games.save(before, game);
    const entry = entryOf(saved);
    const [noted] = this.notedAsLatest();
    if (noted?.id !== entry.id || noted.standing !== entry.standing) {
      this.store.update(ENTRIES, "index", (all) => [entry, ...(all ?? []).filter(({ id }) => id !== entry.id)]);
      this.store.write(ENTRIES, "latest", [entry]);
    }
    return saved;
  }

  /** Saves a game that was removed or comes from a file, in its own place in time. */
  restore(saved: SavedGame): SavedGame {
    return this.games.save(saved, saved.game, saved.savedAt);
  }

  /**
   * Saves a new game, unless the very same one is there already, as when a link is opened twice, or it is empty.
   * `inProgress` is the latest unfinished game of the same puzzle.
   */
  start(game: Game): { saved: SavedGame; inProgress?: SavedGame } {
    const unsaved = unsavedGame(game);
    const { standing, puzzle } = entryOf(unsaved);
    if (standing === "empty") return { saved: unsaved };
    const alike = this.index().filter((entry) => entry.puzzle === puzzle);
    const twins = alike.filter((entry) => entry.standing === standing);
    const twin = this.first(twins, (other) => isSameGame(other, game));
    const played = alike.filter((entry) => entry.standing === "played");
    const inProgress = this.first(played, (other) => marksAtStart(other) === marksAtStart(game));
    return { saved: this.save(twin ?? unsaved), inProgress };
  }

  /** The latest game of this puzzle, solved or not, that has this title too. */
  latestLike(game: Game): SavedGame | undefined {
    const { puzzle } = entryOf(unsavedGame(game));
    return this.first(
      this.index().filter((entry) => entry.puzzle === puzzle),
      ({ about }) => about.title === game.about.title,
    );
  }

  private first(entries: IndexEntry[], test: (game: Game) => boolean = () => true): SavedGame | undefined {
    for (const { id } of entries) {
      const saved = this.games.load(id);
      if (saved && test(saved.game)) return saved;
    }
    return undefined;
  }

  private notedAsLatest(): IndexEntry[] {
    return this.store.read(ENTRIES, "latest") ?? [];
  }

  /** It is held against the records' names, since an older release, or a race between tabs, can leave it behind. */
  private index(): IndexEntry[] {
    const unlisted = new Set(this.games.ids());
    const stored = this.store.read(ENTRIES, "index") ?? [];
    const listed = stored.filter(({ id }) => unlisted.delete(id));
    const added = [...unlisted].flatMap((id) => this.games.peek(id) ?? []).map(entryOf);
    const entries = latestFirst([...listed, ...added]);
    if (added.length || listed.length < stored.length) this.store.write(ENTRIES, "index", entries);
    return entries;
  }
}
