import { useLayoutEffect } from "preact/hooks";
import { handleKey, type KeyActions, KeyList, nameOfKey } from "../../../controls/keys";
import * as words from "../../../generated/words/page-wings";
import { useSay } from "../../../words/context";

/** The Wings view's keys, and their list. */
export function Keys({ actions }: { actions: KeyActions }) {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (!(event.target as Element).closest("dialog, textarea, select")) handleKey(event, actions[nameOfKey(event)]);
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });
  const say = useSay();
  const rows = [
    ["← →", say(words.keyTurn)],
    ["A", say(words.keyApply)],
    [say(words.historyKeys), say(words.keyHistory)],
    [say(words.pasteKeys), say(words.keyPaste)],
  ] as const;
  return (
    <div class="with-mouse">
      <KeyList rows={rows} />
    </div>
  );
}
