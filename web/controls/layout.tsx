import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

type Props = {
  class?: string;
  board: ComponentChildren;
  children: ComponentChildren;
  onKey?: (event: KeyboardEvent) => void;
  /** Also takes the keys that are pressed elsewhere on the page, dialogs and text fields aside. */
  ownsPage?: boolean;
  /** It replaces another layout at the player's own word, and so takes over the focus. */
  takesFocus?: boolean;
};

const TEXT_FIELDS = "textarea, select, input:not([type=checkbox], [type=radio]), [contenteditable]";

export const bringIntoView = (element?: Element | null): void => element?.scrollIntoView({ block: "nearest" });

/** A board that is played, with a panel beside or under it. */
export function Layout({ class: kind, board, children, onKey, ownsPage, takesFocus }: Props) {
  const root = useRef<HTMLDivElement>(null);

  // When the button that had the focus is gone, the board takes it, or keys would stop working.
  const inherits = takesFocus && !root.current;
  const hadFocus = root.current?.querySelector(":focus");
  useLayoutEffect(() => {
    if (!inherits && (!hadFocus || root.current?.querySelector(":focus") || hadFocus.isConnected)) return;
    root.current?.querySelector<SVGElement>('[role=gridcell][tabindex="0"]')?.focus({ preventScroll: true });
  });

  useLayoutEffect(() => {
    if (!ownsPage) return;
    function listener(event: KeyboardEvent) {
      if (!(event.target as Element).closest(`.sw-layout, dialog, ${TEXT_FIELDS}`)) onKey?.(event);
    }
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  });

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only gathers the keys that bubble from its controls
    <div
      ref={root}
      class={kind ? `sw-layout ${kind}` : "sw-layout"}
      onKeyDown={(event) => (event.target as Element).matches(TEXT_FIELDS) || onKey?.(event)}
    >
      <div class="sw-main">{board}</div>
      <div class="sw-side">{children}</div>
    </div>
  );
}
