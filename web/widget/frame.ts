// The box that an element draws in. Its size is that of what was drawn inside the element, or else depends on its
// width alone, so nothing in it can shift the page.
import { type ComponentChild, render } from "preact";
import { guardDoubleTaps } from "../controls/double-taps";
import { BOX_CSS, PANEL_CSS } from "../generated/styles/viewer";
import { loadModuleOf } from "../parts";
import { useProofPages } from "../slides/pages";

/** These match box.css. */
const SIDE_BY_SIDE_FROM = 600;
const PANEL_HEIGHT = 320;
const PADDING = 20;

/** In the order of the cascade. The parts that have styles of their own fill them in. */
export const SHADOW_STYLES = { panel: PANEL_CSS, play: "", box: BOX_CSS, live: "" };

export const isNarrow = (box: HTMLElement): boolean => box.offsetWidth < SIDE_BY_SIDE_FROM;

type Look = {
  lang: string;
  theme: string;
  /** The box has a fixed height, or grows from that with its text, or is just as tall as its text. */
  height: "fixed" | "growing" | "snug";
  /** What was drawn inside the element stays there, unseen, and gives the box its height. */
  drawn: boolean;
  /** All that shows was drawn there too, with every step, so that is what gets printed. */
  replayed: boolean;
};

/** A constructed sheet serves only the document that made it. */
const sheets = new WeakMap<Document, { text: string; sheet: CSSStyleSheet }>();

/** A Content-Security-Policy blocks <style>, but neither a constructed sheet nor a file from the page's own origin. */
function setStyles(root: ShadowRoot, text: string, url?: string): void {
  const home = root.ownerDocument;
  if (root.adoptedStyleSheets && home.defaultView) {
    const { sheet, text: before } = sheets.get(home) ?? { sheet: new home.defaultView.CSSStyleSheet() };
    if (before !== text) sheet.replaceSync(text);
    sheets.set(home, { text, sheet });
    if (root.adoptedStyleSheets[0] !== sheet) root.adoptedStyleSheets = [sheet];
    return;
  }
  const before = root.querySelector("style, link");
  if (before?.localName === "link" || before?.textContent === text) return;
  before?.remove();
  const style = root.appendChild(Object.assign(home.createElement("style"), { textContent: text }));
  if (!style.sheet && style.isConnected && url)
    style.replaceWith(Object.assign(home.createElement("link"), { rel: "stylesheet", href: url }));
}

const addBox = (parent: Node, className: string): HTMLElement =>
  parent.appendChild(Object.assign(document.createElement("div"), { className }));

export class Frame {
  readonly #root: ShadowRoot;
  readonly #frame: HTMLElement;
  readonly #spacer: HTMLElement;
  readonly #slot = document.createElement("slot");
  readonly #content: HTMLElement;
  readonly #stylesUrl?: string;
  #sizes?: ResizeObserver;
  #canPage = false;
  #view?: (paged: boolean) => ComponentChild;

  constructor(host: HTMLElement, stylesUrl?: string) {
    this.#stylesUrl = stylesUrl;
    this.#root = host.attachShadow({ mode: "open" });
    guardDoubleTaps(this.#root);
    this.#frame = addBox(this.#root, "sw-frame");
    this.#spacer = addBox(this.#frame, "sw-spacer");
    this.#content = addBox(this.#frame, "sw-content sw-theme");
    this.watchSize();
  }

  /** Call it again in another document, whose layout the old observer doesn't follow. */
  watchSize(): void {
    this.#sizes?.disconnect();
    this.#sizes = new (this.#root.ownerDocument.defaultView ?? window).ResizeObserver(() => {
      const { offsetWidth: width, offsetHeight: height } = this.#spacer;
      const sideBySide = width >= SIDE_BY_SIDE_FROM;
      const room = sideBySide
        ? Math.min(0.58 * width, height)
        : Math.min(width, Math.max(height - PANEL_HEIGHT, 0.58 * height));
      const hasTurned = this.#content.classList.contains("sw-side-by-side") !== sideBySide;
      this.#content.classList.toggle("sw-side-by-side", sideBySide);
      if (hasTurned) this.#render();
      this.#content.style.setProperty("--sw-board-size", `${Math.floor(room) - PADDING}px`);
    });
    this.#sizes.observe(this.#spacer);
  }

  /** `paged` is whether the box is too small for a whole proof under the board. */
  show(view: (paged: boolean) => ComponentChild, { lang, theme, height, drawn, replayed }: Look): void {
    setStyles(this.#root, Object.values(SHADOW_STYLES).join(""), this.#stylesUrl);
    this.#content.lang = lang;
    this.#content.dataset.theme = theme;
    this.#content.classList.toggle("sw-flow", height !== "fixed");
    this.#content.classList.toggle("sw-boxed", height === "fixed");
    this.#frame.classList.toggle("sw-snug", height === "snug");
    this.#frame.classList.toggle("sw-replayed", replayed);
    if (!drawn) this.#slot.remove();
    else if (!this.#slot.parentNode) this.#frame.append(this.#slot);
    this.#view = view;
    this.#render();
  }

  #render(): void {
    const wantsPages = this.#content.classList.contains("sw-boxed") && isNarrow(this.#spacer);
    render(this.#view?.(wantsPages && this.#canPage), this.#content);
    if (!wantsPages || this.#canPage) return;
    // Until that part has come, or if it never does, the proof scrolls.
    loadModuleOf(useProofPages).then(
      () => {
        this.#canPage = true;
        this.#render();
      },
      () => {},
    );
  }
}
