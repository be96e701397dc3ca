import { useEffect, useRef, useState } from "preact/hooks";
import * as words from "../../generated/words/page";
import type { Message } from "../../words";
import { useSay } from "../../words/context";
import { usePage } from "../session/context";
import type { DialogName } from "../session/state";
import { assetUrl } from "../site";
import type { View } from "../storage/settings";

function Views() {
  const { session, view: gameView, learnRoute } = usePage();
  const say = useSay();
  const current = learnRoute === null ? gameView : learnRoute.startsWith("practice") ? "practice" : "learn";
  const view = (name: View, label: Message) => (
    <button type="button" aria-current={current === name ? "page" : undefined} onClick={() => session.showView(name)}>
      {say(label)}
    </button>
  );
  const link = (name: "learn" | "practice", label: Message) => (
    <a href={`#${name}`} aria-current={current === name ? "page" : undefined}>
      {say(label)}
    </a>
  );
  return (
    <nav class="views" aria-label={say(words.views)}>
      {view("wings", words.wings)}
      {view("play", words.play)}
      {link("learn", words.learn)}
      {link("practice", words.practice)}
    </nav>
  );
}

/** The buttons that open dialogs. On a phone they fold into a menu, which leaves the screen to the board. */
function Actions() {
  const { session, learnRoute } = usePage();
  const say = useSay();
  const [isOpen, setOpen] = useState(false);
  const menu = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    function dismiss(event: Event) {
      const isInside = menu.current?.parentNode?.contains(event.target as Node);
      if (!isInside || (event as KeyboardEvent).key === "Escape") setOpen(false);
    }
    // The header lives as long as its document, so these are never removed.
    for (const type of ["pointerdown", "keyup"]) addEventListener(type, dismiss);
  }, []);

  const action = (dialog: DialogName, label: Message) => (
    <button
      type="button"
      class="sw-button sw-quiet"
      aria-haspopup="dialog"
      onClick={({ currentTarget }) => {
        // Safari gives a clicked button no focus, and the dialog would have nowhere to return it to.
        (isOpen ? menu.current : currentTarget)?.focus({ preventScroll: true });
        setOpen(false);
        session.update({ dialog });
      }}
    >
      {say(label)}
    </button>
  );
  return (
    <div class="header-end">
      <button
        ref={menu}
        type="button"
        class="sw-button sw-quiet menu"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {say(words.menu)}
      </button>
      <div class="header-actions">
        {action("new", words.newPuzzle)}
        {action("open", words.open)}
        {learnRoute === null && action("share", words.share)}
        {action("settings", words.settings)}
      </div>
    </div>
  );
}

export const Header = () => (
  <header class="header">
    <h1>
      <img class="header-logo" src={assetUrl("icon-192.png")} alt="" width={28} height={28} />
      <span class="header-name">Sudoku Wings</span>
    </h1>
    <Views />
    <Actions />
  </header>
);
