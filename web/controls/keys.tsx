import * as words from "../generated/words/play-keys";
import type { Value } from "../words";
import { useSay } from "../words/context";

type Key = Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey">;

/**
 * The digit on a key, and whether it asks for the other kind of entry. With Shift held, `key` is a symbol that depends
 * on the layout, so the key's place decides. Layouts that need Shift for digits work the other way round.
 */
export function digitOfKey({ key, code, ctrlKey, metaKey, altKey }: Key): { digit: number; other: boolean } | null {
  if (ctrlKey || metaKey || altKey) return null;
  if (/^\d$/.test(key)) return { digit: Number(key), other: false };
  const place = /^Digit([1-9])$/.exec(code);
  return place ? { digit: Number(place[1]), other: true } : null;
}

/** A key as "h", "escape" or "mod+shift+z", where `mod` is Ctrl or Command. */
export function nameOfKey({ key, shiftKey, ctrlKey, metaKey, altKey }: Key): string {
  const mod = ctrlKey || metaKey;
  return `${altKey ? "alt+" : ""}${mod ? "mod+" : ""}${mod && shiftKey ? "shift+" : ""}${key.toLowerCase()}`;
}

export type KeyActions = Record<string, (() => void) | false | undefined>;

/** Runs the action for a key, if it has one. Every other key is left to the page. */
export function handleKey(event: KeyboardEvent, action: KeyActions[string]): void {
  if (!action) return;
  event.preventDefault();
  event.stopPropagation();
  action();
}

export type KeyRow = readonly [keys: Value, meaning: Value];

/** Even with `open`, it starts folded on a phone. */
export function KeyList({ rows, open }: { rows: readonly KeyRow[]; open?: boolean }) {
  const say = useSay();
  return (
    <details class="sw-more" open={open && matchMedia("(min-width: 50em)").matches}>
      <summary>{say(words.keys)}</summary>
      <dl class="sw-keys">
        {rows.map(([keys, meaning]) => (
          <div key={say(keys)}>
            <dt>
              <kbd>{say(keys)}</kbd>
            </dt>
            <dd>{say(meaning)}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
