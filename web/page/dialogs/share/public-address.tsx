// Where readers find the page. A copy on the author's own device is of no use to them.
import { useId, useState } from "preact/hooks";
import * as words from "../../../generated/words/page-share";
import type { RecordKind } from "../../../store/store";
import type { Message } from "../../../words";
import { useSay } from "../../../words/context";
import { usePage } from "../../session/context";
import { isHosted, linkTo, SITE_FOLDER } from "../../site";

/** This device, or its own network. */
const LOCAL_HOST =
  /^([^.]*|.*\.(localhost|local|lan|internal)|(0|10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;

const isPublic = (address: string): boolean => /^https?:/.test(address) && !LOCAL_HOST.test(new URL(address).hostname);

/** The public folder that a typed address names, itself or by one of its files. Nothing if it names none. */
export function folderNamed(typed: string): string | undefined {
  const text = typed.trim();
  try {
    const { href, origin, pathname } = new URL(/^[a-z]+:(?!\d)/i.test(text) ? text : `https://${text}`);
    if (/\s/.test(text) || !isPublic(href)) return undefined;
    return origin + pathname.replace(/[^/]*\.(html?|png|js)$/i, "").replace(/\/*$/, "/");
  } catch {
    return undefined;
  }
}

const ADDRESS: RecordKind<string> = { format: 1, decode: String };

export function usePublicAddress() {
  const { store, session } = usePage();
  const isOnline = isPublic(SITE_FOLDER);
  const typed = isOnline ? "" : (store.read(ADDRESS, "address") ?? "");
  const chosen = folderNamed(typed);
  return {
    isOnline,
    typed,
    /** Whether readers can reach `page` and `folder`. */
    reaches: isOnline || Boolean(chosen),
    page: chosen ?? linkTo(""),
    folder: chosen ?? (isHosted ? SITE_FOLDER : ""),
    change(text: string) {
      store.write(ADDRESS, "address", text);
      session.followStore();
    },
  };
}

type FieldProps = { label: Message; example: string; value: string; onChange(value: string): void };

export function AddressField({ label, example, value, onChange }: FieldProps) {
  const [say, id] = [useSay(), useId()];
  // Half an address is no fault while it is being typed.
  const [isTyping, setTyping] = useState(false);
  const isBad = !isTyping && value.trim() !== "" && !folderNamed(value);
  return (
    <div class="stack share-field">
      <label for={id}>{say(label)}</label>
      <input
        {...{ id, value }}
        type="text"
        inputMode="url"
        spellcheck={false}
        placeholder={example}
        aria-invalid={isBad}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        onFocus={() => setTyping(true)}
        onBlur={() => setTyping(false)}
      />
      <p class="field-error" role="status">
        {isBad && say(words.notPublic)}
      </p>
    </div>
  );
}

/** Shown only by a copy that readers can't reach. */
export function PublicAddress() {
  const { isOnline, reaches, page, typed, change } = usePublicAddress();
  const say = useSay();
  if (isOnline) return null;
  return (
    <details class="share-address">
      <summary>{say(reaches ? words.linksLeadTo({ address: page }) : words.isLocal)}</summary>
      <p class="muted">{say(words.howToHost)}</p>
      <AddressField label={words.publicAddress} example="https://example.org/sudoku/" value={typed} onChange={change} />
    </details>
  );
}
