// Versioned records in the browser's storage. docs/contributing.md describes them.

export const SET_ASIDE = "set-aside:";

/** A kind of record, with a version of its own. */
export type RecordKind<T> = {
  format: number;
  /** By format: each turns that format's data into the next one's. A bare value, with no format, is format 0. */
  migrations?: Record<number, (data: unknown) => unknown>;
  /** Throws for bad data. */
  decode(data: unknown): T;
};

export type StorageProblem = "blocked" | "full";

function reach(open: () => Storage | null): Storage | null {
  try {
    return open() ?? null;
  } catch {
    return null;
  }
}

function upgraded(kind: RecordKind<unknown>, text: string): unknown {
  const record = JSON.parse(text);
  let { format, data } = "format" in record ? record : { format: 0, data: record };
  while (format !== kind.format) {
    const migrate = kind.migrations?.[format++];
    if (!migrate) throw new TypeError("unknown format");
    data = migrate(data);
  }
  return data;
}

const isFromLaterRelease = (kind: RecordKind<unknown>, text: string): boolean =>
  Number(/^\{"format":(\d+)/.exec(text)?.[1]) > kind.format;

/** A write that the browser has refused so far. */
type Waiting = {
  text: string;
  /** What was stored when it was made. */
  replaces: string | null;
  /** Makes the change afresh, if another tab writes the record first. */
  redo(): void;
};

/** It never throws. What the browser refuses to keep stays in memory, until `retry` or a later write gets it through. */
export class Store {
  private readonly storage: Storage | null;
  /** By name, in the order in which they must be saved. */
  private readonly waiting = new Map<string, Waiting>();
  private refused = false;
  /** Whether this tab has met a record that it couldn't read. */
  foundUnreadable = false;

  constructor(
    open: () => Storage | null,
    private readonly prefix = "sudoku-wings:",
  ) {
    this.storage = reach(open);
  }

  /** A store in memory, with these texts by name. */
  static of(texts: Record<string, unknown>): Store {
    const store = new Store(() => null);
    for (const [name, text] of Object.entries(texts))
      store.waiting.set(name, { text: String(text), replaces: null, redo() {} });
    return store;
  }

  /** Why changes aren't being saved, if they aren't. */
  get problem(): StorageProblem | null {
    if (!this.storage || this.refused) return "blocked";
    return this.waiting.size ? "full" : null;
  }

  /** A record that can't be read is set aside. A later format's record is left where it is. */
  read<T>(kind: RecordKind<T>, name: string): T | null {
    const text = this.textOf(name);
    if (text === null || isFromLaterRelease(kind, text)) return null;
    try {
      return kind.decode(upgraded(kind, text));
    } catch {
      this.setAside(name, text);
      return null;
    }
  }

  /** Changes what is stored now, so that the changes of two tabs add up, even if one of them has to wait for room. */
  update<T>(kind: RecordKind<T>, name: string, change: (data: T | null) => T): T {
    this.retry();
    const earlier = this.waiting.get(name)?.redo;
    const data = change(this.read(kind, name));
    this.write(kind, name, data, () => {
      earlier?.();
      this.update(kind, name, change);
    });
    return data;
  }

  /** If this has to wait, and another tab writes the record meanwhile, it is dropped and `redo` is called. */
  write<T>(kind: RecordKind<T>, name: string, data: T, redo = () => {}): void {
    const old = this.textOf(name);
    if (old !== null && isFromLaterRelease(kind, old)) this.setAside(name, old);
    this.waiting.delete(name);
    this.waiting.set(name, { text: JSON.stringify({ format: kind.format, data }), replaces: this.stored(name), redo });
    this.retry();
  }

  remove(name: string): void {
    this.waiting.delete(name);
    this.attempt((storage) => storage.removeItem(this.prefix + name));
    this.retry();
  }

  /** Saves what is waiting. It stops at the first refusal, so that no record is saved ahead of those that it refers to. */
  retry(): void {
    for (const [name, { replaces, redo }] of this.waiting) {
      if (this.stored(name) === replaces) continue;
      this.waiting.delete(name);
      redo();
    }
    this.attempt((storage) => {
      for (const [name, { text }] of this.waiting) {
        storage.setItem(this.prefix + name, text);
        this.waiting.delete(name);
        this.refused = false;
      }
    });
  }

  names(start: string): string[] {
    const keys = this.attempt((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index)));
    const ours = (keys ?? []).flatMap((key) => (key?.startsWith(this.prefix) ? [key.slice(this.prefix.length)] : []));
    return [...new Set([...ours, ...this.waiting.keys()])].filter((name) => name.startsWith(start));
  }

  /** The exact text of each record whose name starts so. */
  texts(start: string): Record<string, string> {
    return Object.fromEntries(this.names(start).map((name) => [name, this.textOf(name) ?? ""]));
  }

  private stored(name: string): string | null {
    return this.attempt((storage) => storage.getItem(this.prefix + name)) ?? null;
  }

  private textOf(name: string): string | null {
    return this.waiting.get(name)?.text ?? this.stored(name);
  }

  private setAside(name: string, text: string): void {
    this.foundUnreadable = true;
    // The original goes only once its copy is safe.
    this.attempt((storage) => {
      storage.setItem(`${this.prefix}${SET_ASIDE}${Date.now()}:${name}`, text);
      storage.removeItem(this.prefix + name);
    });
  }

  private attempt<T>(action: (storage: Storage) => T): T | undefined {
    try {
      return this.storage ? action(this.storage) : undefined;
    } catch (error) {
      if (!/quota/i.test((error as Error).name)) this.refused = true;
      return undefined;
    }
  }
}

/** Calls back when another tab may have stored something. A page that comes back from the cache has missed the news. */
export function watchStorage(onChange: () => void): () => void {
  const events = ["storage", "pageshow", "visibilitychange"];
  for (const event of events) addEventListener(event, onChange);
  return () => {
    for (const event of events) removeEventListener(event, onChange);
  };
}
