import { type ComponentChildren, createContext, type RefObject } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../controls/buttons";
import * as words from "../../generated/words/page";
import type { Message } from "../../words";
import { useSay } from "../../words/context";

/** Is called in place of closing. It asks the player, and calls `close` if they agree. */
export type CloseGuard = (close: () => void) => void;

const GuardContext = createContext<RefObject<CloseGuard>>({ current: null });

/** For a panel that has something to lose, however its dialog is closed. */
export function useCloseGuard(guard: CloseGuard | null): void {
  const slot = useContext(GuardContext);
  useLayoutEffect(() => {
    slot.current = guard;
    return () => {
      slot.current = null;
    };
  });
}

type Props = {
  kind: string;
  title: Message;
  /** Where the panel leaves its guard, for `onClose` to ask. */
  guard: RefObject<CloseGuard>;
  onClose(): void;
  children: ComponentChildren;
};

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ kind, title, guard, onClose, children }: Props) {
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
    if (guard.current) ref.current.showModal();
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
      <div class="dialog-body">
        <GuardContext.Provider value={guard}>{children}</GuardContext.Provider>
      </div>
    </dialog>
  );
}
