// All that we add to a page: one element of no size, whose shadow root holds the drawing, the button and the card.
import { render } from "preact";
import type { Hint } from "../../coach/coach";
import { guardDoubleTaps } from "../../controls/double-taps";
import * as words from "../../generated/words/attach";
import * as hintWords from "../../generated/words/play-hint";
import { say, type Wording } from "../../words";
import { WordingContext } from "../../words/context";
import { boundsOf, type FoundBoard } from "../found-board";
import { backdropOf, isDark } from "../read/colours";
import type { ScreenPoint } from "../read/rects";
import { areaOf, around, type Rect } from "../read/rects";
import { lineage, OWN_TAG } from "../read/tree";
import type { HintObstacle } from "../types";
import { type CardActions, HintsCard } from "./card";
import { HintOverlay } from "./overlay";
import { createPlaces, makeRoomFor, unclipped } from "./places";
import { HINTS_CSS } from "./styles";

export type ScreenState = {
  /** The board, or all that it might be. */
  boards: FoundBoard[];
  shown: Hint | HintObstacle | null;
  proofCase: number | null;
  canApply: boolean;
  isPointing: boolean;
};

export type ScreenActions = CardActions & { choose(board: FoundBoard): void; pointAt(point: ScreenPoint): void };

/** Our element has this width, by which we measure the page's `zoom`. */
const RULER = 100;
const HOST_STYLE = `all:initial;position:absolute;top:0;left:0;width:${RULER}px;height:0;z-index:2147483647`;
const CORNER = { position: "fixed", right: 16, bottom: 16 };
const OWN_KEYS = /^(Enter| |Tab|Escape|Arrow.*|Page.*)$/;
const PRESSES = ["click", "dblclick", "pointerdown", "pointerup", "mousedown", "mouseup", "touchstart", "touchend"];

/** A policy that blocks <style> allows a constructed sheet. Safari before 16.4 has none. */
function addStyles(root: ShadowRoot): void {
  try {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(HINTS_CSS);
    root.adoptedStyleSheets = [sheet];
  } catch {
    root.append(Object.assign(document.createElement("style"), { textContent: HINTS_CSS }));
  }
}

/** Nothing outside a modal dialog or a full-screen element can be seen or pressed. */
function parentFor(board: FoundBoard | undefined): Element {
  const isOnTop = (element: Element) =>
    (element === document.fullscreenElement && element.localName !== "canvas") || element.matches("dialog[open]");
  const outer = board?.home.ownerDocument === document ? lineage(board.home) : [];
  return outer.find(isOnTop) ?? document.documentElement;
}

export function createScreen(actions: ScreenActions, wording: Wording, parts: { button: boolean; card: boolean }) {
  const host = document.createElement(OWN_TAG);
  host.style.cssText = HOST_STYLE.replace(/;|$/g, "!important;");
  const root = host.attachShadow({ mode: "open" });
  addStyles(root);
  guardDoubleTaps(root);
  const box = root.appendChild(document.createElement("div"));
  const places = createPlaces();
  let colours: (ReturnType<FoundBoard["colours"]> & { of?: FoundBoard }) | undefined;

  // The game hears nothing of our controls, and a press on them leaves the focus in its cell.
  for (const type of PRESSES) host.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
  box.addEventListener("mousedown", (event) => (event.target as Element).closest("button") && event.preventDefault());
  for (const type of ["keydown", "keypress", "keyup"] as const) {
    host.addEventListener(type, (event) => OWN_KEYS.test(event.key) && event.stopPropagation());
  }
  const onKey = ({ key }: KeyboardEvent) =>
    key === "Escape" && box.querySelector(".sw-card, .sw-veil") && actions.close();
  document.addEventListener("keydown", onKey, true);

  function view({ boards, shown, proofCase, canApply, isPointing }: ScreenState, afresh: boolean) {
    const origin = host.getBoundingClientRect();
    const zoom = origin.width / RULER || 1;
    const placed = ({ left, top, width, height }: Rect, from = { left: 0, top: 0 }) => ({
      left: (left - from.left) / zoom,
      top: (top - from.top) / zoom,
      width: width / zoom,
      height: height / zoom,
    });
    const [first] = boards;
    const cells = first?.cells() ?? [];
    const outline = first && areaOf(around(cells)) ? around(cells) : undefined;
    const frame = first && outline && unclipped(outline, first.home);
    const isSeen = frame && areaOf(frame) > 0;
    if (afresh || !colours || first !== colours.of) {
      colours = { of: first, ...(first?.colours() ?? { dark: isDark(backdropOf(document.body)) }) };
    }
    const { paper, dark } = colours;

    const button = root.querySelector(".sw-ask")?.getBoundingClientRect();
    const spot = places.forButton(isSeen ? frame : undefined, button, afresh);
    const kept = boards.length > 1 ? around(boards.map(boundsOf)) : frame;
    const isProof = shown && "view" in shown && !shown.more && shown.step && !shown.step.placements.length;
    const room = shown ? placed(places.forCard(kept, spot, Boolean(isProof), afresh)) : places.forgetCard();

    return (
      <div class="sw-theme" data-theme={dark ? "dark" : "light"} lang={wording.locale?.lang ?? "en"}>
        {isSeen && shown && "view" in shown && (
          <div class="sw-over" style={{ ...placed(frame, origin), "--sw-paper": paper && `rgba(${paper})` }}>
            <HintOverlay hint={shown} {...{ cells, frame, proofCase }} />
          </div>
        )}
        {parts.button && (
          <button
            type="button"
            class="sw-main sw-ask"
            style={spot ? { ...placed(spot, origin), width: undefined, height: undefined } : CORNER}
            onClick={() => {
              if (!shown && first && outline && boards.length === 1) makeRoomFor(boundsOf(first));
              actions.next();
            }}
          >
            {say(hintWords.title, wording)}
          </button>
        )}
        {shown?.kind === "several-boards" &&
          boards.map((board, index) => (
            <button
              key={index}
              type="button"
              class="sw-choice"
              style={placed(boundsOf(board), origin)}
              onClick={() => actions.choose(board)}
            >
              <span>{say(words.board({ number: index + 1 }), wording)}</span>
            </button>
          ))}
        {isPointing && (
          <div class="sw-veil" aria-hidden="true" onClick={({ clientX: x, clientY: y }) => actions.pointAt({ x, y })} />
        )}
        {parts.card && shown && room && (
          <section
            class={`sw-card sw-${shown.kind}-card`}
            aria-label={say(hintWords.title, wording)}
            style={{ left: room.left, top: room.top, width: room.width, maxHeight: room.height }}
          >
            <HintsCard values={first?.values} {...{ shown, canApply, proofCase, actions }} />
          </section>
        )}
        {parts.card && (
          <div class="sw-unseen" role="status">
            {shown?.message}
          </div>
        )}
      </div>
    );
  }

  return {
    host,
    /** `afresh` also looks again for free places, after the page's layout has changed. */
    draw(state: ScreenState, afresh = false): void {
      const parent = parentFor(state.boards[0]);
      if (host.parentNode !== parent) parent.append(host);
      const focused = root.activeElement;
      render(<WordingContext.Provider value={wording}>{view(state, afresh)}</WordingContext.Provider>, box);
      if (focused && !focused.isConnected) {
        const heir = root.querySelector<HTMLElement>(".sw-card button") ?? root.querySelector<HTMLElement>(".sw-ask");
        heir?.focus({ preventScroll: true });
      }
    },
    async unobstructed<Result>(work: () => Promise<Result>): Promise<Result> {
      box.className = places.coversBoard() ? "sw-without-all" : "sw-without-drawing";
      // The second frame starts once the first is on the screen.
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      return work().finally(() => box.removeAttribute("class"));
    },
    remove(): void {
      document.removeEventListener("keydown", onKey, true);
      render(null, box);
      host.remove();
    },
  };
}
