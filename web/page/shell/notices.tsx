import { Button } from "../../controls/buttons";
import * as words from "../../generated/words/page";
import { useSay } from "../../words/context";
import { usePage } from "../session/context";
import type { Notice } from "../session/state";

export function StorageWarning() {
  const { storageProblem } = usePage();
  const say = useSay();
  return (
    <div role="status">
      {storageProblem && <p class="callout warning storage-warning">{say(words.storageProblems[storageProblem])}</p>}
    </div>
  );
}

/** It comes unasked, so it lies over the header, where it neither moves the board nor covers a key. */
export function UpdateNotice() {
  const { updateReady, session } = usePage();
  const say = useSay();
  return (
    <div role="status">
      {updateReady && (
        <p class="toast update-notice">
          <span>{say(words.updateReady)}</span>
          <Button onPress={() => location.reload()}>{say(words.reload)}</Button>
          <Button kind="quiet" onPress={() => session.update({ updateReady: false })}>
            {say(words.later)}
          </Button>
        </p>
      )}
    </div>
  );
}

export function Toast({ notice }: { notice: Notice | null }) {
  const { notify } = usePage().session;
  const say = useSay();
  const act = () => {
    notify(null);
    notice?.action?.run();
  };
  return (
    <div role="alert" class="toasts">
      {notice && (
        <div class={notice.tone === "error" ? "toast error" : "toast"}>
          <p>{say(notice.text)}</p>
          {notice.progress !== undefined && <progress aria-hidden="true" value={notice.progress} />}
          {notice.action && <Button onPress={act}>{say(notice.action.label)}</Button>}
          {notice.progress === undefined && (
            <Button kind="quiet" onPress={() => notify(null)}>
              {say(words.dismiss)}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
