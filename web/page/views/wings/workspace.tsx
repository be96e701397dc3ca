import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useSmallScreen } from "../../../slides/pages";
import { useSay } from "../../../words/context";
import { shownTitle } from "../../storage/titles";

type Props = {
  board: ComponentChildren;
  /** Buttons under the board. */
  tools: ComponentChildren;
  title?: string;
  /** What stands above the board on a phone, and at the top of the side on a wide screen. */
  top?: ComponentChildren;
  /** It replaces another workspace at the player's own word. */
  takesFocus?: boolean;
  children: ComponentChildren;
};

/** The board, with everything else beside or below it. */
export function Workspace({ board, tools, title, top, takesFocus, children }: Props) {
  const say = useSay();
  // Beside the tools, a phone has no room for it.
  const isSmall = useSmallScreen();
  const caption = title && <span class="muted stage-title">{say(shownTitle(title))}</span>;
  const root = useRef<HTMLDivElement>(null);

  // When the button that had the focus is gone, the board takes it, so that a keyboard user keeps their place.
  const hadFocus = document.activeElement;
  const inherits = takesFocus && !root.current;
  useLayoutEffect(() => {
    const isLost = !hadFocus?.isConnected && document.activeElement === document.body;
    if (!isLost && !inherits) return;
    const first = (selector: string) => root.current?.querySelector<HTMLElement>(selector);
    (first('[role=gridcell][tabindex="0"]') ?? first(".stage-board"))?.focus({ preventScroll: true });
  });

  return (
    <div class="workspace" ref={root}>
      {top && <div class="workspace-top">{top}</div>}
      <div class="stage">
        <div class="stage-board" tabIndex={-1}>
          {board}
        </div>
        <div class="row stage-tools">
          {!isSmall && caption}
          {tools}
        </div>
      </div>
      <div class="side">
        {children}
        {isSmall && caption}
      </div>
    </div>
  );
}

/** On a screen too short to keep the board in view, a button that changes it can be far below it. */
export function showBoard(): void {
  const stage = document.querySelector(".stage");
  if (stage && stage.getBoundingClientRect().top < -1) stage.scrollIntoView();
}

/** After a move, the news of it and the next step are to be read from their start, with the board in view. */
export function showTop(): void {
  const top = document.querySelector(".workspace")?.getBoundingClientRect().top ?? 0;
  if (top < 0) scrollBy(0, top);
}
