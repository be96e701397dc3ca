// The saved games of the page and of the element. docs/contributing.md describes their records.
import { type Game, readGame } from "../game";
import { randomName, readMoves, removePages, writeMoves } from "./moves";
import type { RecordKind, Store } from "./store";

export type SavedGame = {
  id: string;
  game: Game;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** New at each change, and empty before the first save. */
  revision: string;
};

/** Its game is unchecked, and holds only the moves that follow those in the pages. */
type GameRecord = Omit<SavedGame, "id"> & { pages: { past: string[]; future: string[] } };

const NO_PAGES = { past: [], future: [] };
const COPY = /:copy:\w+$/;

const GAME: RecordKind<GameRecord> = {
  format: 3,
  migrations: {
    // The element stored bare games.
    0: (game) => ({ savedAt: 0, revision: "bare", game }),
    1: (record) => ({ ...(record as object), pages: NO_PAGES }),
    // Only the number is new. It keeps a tab of an older release from taking a game with newer rules for a damaged one.
    2: (record) => record,
  },
  decode(data) {
    const { savedAt, revision, pages } = data as GameRecord;
    const isDated = typeof savedAt === "number" && !Number.isNaN(new Date(savedAt).getTime());
    if (!isDated || typeof revision !== "string" || ![pages.past, pages.future].every(Array.isArray)) {
      throw new TypeError("the saved game's record is damaged");
    }
    return data as GameRecord;
  },
};

const pagesOf = (record?: GameRecord | null): string[] =>
  record ? [...record.pages.past, ...record.pages.future] : [];

export const unsavedGame = (game: Game, id = randomName()): SavedGame => ({ id, game, savedAt: 0, revision: "" });

/** The id of the game that this one is a copy of, or else its own. */
export const originalOf = (id: string): string => id.replace(COPY, "");

/** Each game is a record of its own, so two tabs never write over each other. */
export class Games {
  constructor(
    private readonly store: Store,
    private readonly prefix: string,
  ) {}

  ids(): string[] {
    return this.store.names(this.prefix).map((name) => name.slice(this.prefix.length));
  }

  /** The game and its copies, in a lasting order. */
  copiesOf(id: string): string[] {
    return this.ids()
      .filter((other) => originalOf(other) === originalOf(id))
      .sort();
  }

  load(id: string): SavedGame | null {
    return this.read(id, ({ game, pages }) => ({
      ...game,
      past: readMoves(this.store, { pages: pages.past, rest: game.past }),
      future: readMoves(this.store, { pages: pages.future, rest: game.future }),
    }));
  }

  /** A game with one move of history each way, which is quick to read. It is for looking at, and never for saving. */
  peek(id: string): SavedGame | null {
    return this.read(id, ({ game }) => ({ ...game, past: game.past.slice(-1), future: game.future.slice(-1) }));
  }

  /** What a tab that shows `saved` should show now: another tab's later moves, unless it has moves of its own. */
  follow(saved: SavedGame): SavedGame {
    const { id, own } = this.find(saved);
    if (!own) return this.load(id) ?? saved;
    return id === saved.id ? saved : { ...saved, id };
  }

  /** Saves what `before` has become. If another tab has saved it meanwhile, this goes on as a copy, with a new id. */
  save(before: SavedGame, game = before.game, savedAt = Date.now()): SavedGame {
    const { id: found, own, isTaken } = this.find(before);
    const id = isTaken ? `${originalOf(found)}:copy:${randomName()}` : found;
    const revision = (game === before.game && before.revision) || randomName();

    // A game that was migrated has other moves than those in its pages.
    const pages = own?.game?.version === game.version ? own.pages : NO_PAGES;
    const write = (list: "past" | "future") => writeMoves(this.store, game[list], before.game[list], pages[list]);
    const [past, future] = [write("past"), write("future")];
    const record = {
      savedAt,
      revision,
      game: { ...game, past: past.rest, future: future.rest },
      pages: { past: past.pages, future: future.pages },
    };
    const saved = { id, game, savedAt, revision };
    this.store.write(GAME, this.prefix + id, record, () => this.save(saved, game, savedAt));
    const kept = new Set(pagesOf(record));
    // If the new record didn't get through, the old one still needs its pages.
    const stale = this.store.problem ? [] : pagesOf(own).filter((page) => !kept.has(page));
    removePages(this.store, stale);
    return saved;
  }

  remove(id: string): void {
    const pages = pagesOf(this.store.read(GAME, this.prefix + id));
    this.store.remove(this.prefix + id);
    removePages(this.store, pages);
  }

  /** The record of this very state of a game. One that had to wait for room may have become a copy meanwhile. */
  private find({ id, revision }: SavedGame): { id: string; own?: GameRecord; isTaken?: boolean } {
    this.store.retry();
    const recordOf = (name: string) => this.store.read(GAME, this.prefix + name);
    const stored = recordOf(id);
    if (!stored) return { id };
    if (stored.revision === revision) return { id, own: stored };
    const copy = this.copiesOf(id).find((other) => recordOf(other)?.revision === revision);
    return copy ? { id: copy, own: recordOf(copy) as GameRecord } : { id, isTaken: true };
  }

  private read(id: string, gameOf: (record: GameRecord) => unknown): SavedGame | null {
    function decode(data: unknown): SavedGame {
      const record = GAME.decode(data);
      return { id, game: readGame(gameOf(record)), savedAt: record.savedAt, revision: record.revision };
    }
    return this.store.read({ ...GAME, decode }, this.prefix + id);
  }
}
