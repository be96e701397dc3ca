import { useEffect, useState } from "preact/hooks";
import { Button } from "../../../controls/buttons";
import * as words from "../../../generated/words/page-open";
import { SET_ASIDE } from "../../../store/store";
import { useSay } from "../../../words/context";
import { FileButton } from "../../input/file-button";
import { usePage } from "../../session/context";
import { backupOf } from "../../storage/backup";
import { download } from "../share/files";

const downloadJson = (name: string, text: string) =>
  download(`sudoku-wings-${name}.json`, new Blob([text], { type: "application/json" }));

/** How safe the saved games are, and the way to keep them elsewhere. */
export function Backups() {
  const { store, storageProblem } = usePage();
  const say = useSay();
  const [persistent, setPersistent] = useState(false);
  useEffect(() => {
    navigator.storage?.persisted?.().then(setPersistent, () => {});
  }, []);
  const setAside = store.texts(SET_ASIDE);
  const count = Object.keys(setAside).length;
  const today = new Date().toISOString().slice(0, 10);
  return (
    <>
      <h3>{say(words.keeping)}</h3>
      <p class="muted">{say(storageProblem ? words.notKept : persistent ? words.keptForGood : words.keptForNow)}</p>
      <div class="row">
        <Button onPress={() => downloadJson(today, backupOf(store))}>{say(words.exportAll)}</Button>
        <FileButton label={words.importAll} />
      </div>
      {count > 0 && (
        <p class="callout row">
          {say(words.setAside({ count }))}
          <Button kind="quiet" onPress={() => downloadJson("set-aside", JSON.stringify(setAside, null, 2))}>
            {say(words.download)}
          </Button>
        </p>
      )}
    </>
  );
}
