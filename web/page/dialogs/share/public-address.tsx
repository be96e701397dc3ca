// Where readers find the page. A copy on the author's own device is of no use to them.

import { useId, useState } from "preact/hooks";
import * as words from "../../../generated/words/page-share";
import type { RecordKind } from "../../../store/store";
import type { Message } from "../../../words";
import { useSay } from "../../../words/context";
import { usePage } from "../../session/context";
import { isHosted, linkTo, SITE_FOLDER } from "../../site";
import { folderNamed, isPublic } from "./addresses";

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
