import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../controls/buttons";
import * as words from "../../generated/words/page";
import type { Message } from "../../words";
import { useSay } from "../../words/context";
import { usePage } from "../session/context";
import { Toast } from "./notices";

type Props = { kind: string; title: Message; children: ComponentChildren };

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ kind, title, children }: Props) {
  const { session, notice } = usePage();
  const onClose = session.closeDialog;
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const say = useSay();

  useLayoutEffect(() => {
    const dialog = ref.current as HTMLDialogElement;
    const opener = document.activeElement as HTMLElement | null;
    // Safari has had modal dialogs only since 15.4.
    if (typeof dialog.showModal === "function") dialog.showModal();
    else dialog.setAttribute("open", "");
    return () => {
      dialog.close?.();
      opener?.focus({ preventScroll: true });
    };
  }, []);

  /** A press beside the dialog closes it, and mustn't then take the focus from the button that opened it. */
  function onPress(event: MouseEvent) {
    if (event.target !== ref.current) return;
    event.preventDefault();
    onClose();
  }

  function onClosedByBrowser() {
    // The event comes late, and a dialog that has made way for another must not close that one.
    if (!ref.current?.isConnected) return;
    if (session.closeGuard) ref.current.showModal();
    onClose();
  }

  return (
    <dialog
      ref={ref}
      class={`dialog dialog-${kind}`}
      aria-labelledby={titleId}
      onClose={onClosedByBrowser}
      onMouseDown={onPress}
    >
      <div class="dialog-bar">
        <h2 id={titleId}>{say(title)}</h2>
        <Button kind="quiet" onPress={onClose}>
          {say(words.close)}
        </Button>
      </div>
      <div class="stack dialog-body">
        <Toast notice={notice} />
        {children}
      </div>
    </dialog>
  );
}
