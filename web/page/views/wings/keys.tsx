import { useLayoutEffect } from "preact/hooks";
import { handleKey, type KeyActions, KeyList, type KeyRow, nameOfKey } from "../../../controls/keys";
import * as words from "../../../generated/words/page-wings";
import * as keyWords from "../../../generated/words/play-keys";

const ROWS: KeyRow[] = [
  ["← →", words.keyTurn],
  ["A", words.keyApply],
  [keyWords.historyKeys, keyWords.history],
  [words.pasteKeys, words.keyPaste],
];

/** The Wings view's keys, and their list. */
export function Keys({ actions }: { actions: KeyActions }) {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (!(event.target as Element).closest("dialog, textarea, select")) handleKey(event, actions[nameOfKey(event)]);
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });

  return (
    <div class="with-mouse">
      <KeyList rows={ROWS} />
    </div>
  );
}
