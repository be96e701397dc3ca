// <sudoku-wings>. It replays what was drawn inside it by itself, and loads the parts for anything else.
import { inTurn } from "../coach/jobs";
import type { Position } from "../engine/position";
import { camelCased, type Drawn, FLAG_SETTINGS, modeNamed, SETTINGS } from "../post/attributes";
import { type Locale, requireWording } from "../words";
import { type Due, dueTime } from "./due";
import { Frame } from "./frame";
import { hasFlag, isDrawn, langOf, readsText, slidesIn, sourceOf, watchLang } from "./host";
import { type CorePart, type Display, type ElementLink, type ElementState, positionShown, stepShown } from "./state";
import type { ElementHint } from "./types";
import { ElementView, loadDrawingOf } from "./view";

const TAG = "sudoku-wings";

/** Node has no HTMLElement, and a server-rendered site imports this module too. */
const Base = globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement);

async function replayed(json: string, before?: Display): Promise<Display> {
  if (before?.boards.origin === json) return before;
  const { slides, voice: wording }: Drawn = JSON.parse(json);
  await loadDrawingOf(slides);
  return { boards: { origin: json }, slides, wording };
}

class WingsElement extends Base {
  static observedAttributes = [...SETTINGS, ...FLAG_SETTINGS, "position", "data-drawn"];
  static cores: CorePart[];
  static stylesUrl?: string;

  #state: ElementState = { index: 0 };
  /** The latest change, on its way to the screen. It cancels the one before. */
  #update?: { control: AbortController; done: Promise<void> };
  #due?: Due;
  #frame?: Frame;
  #lang?: string;
  readonly #langs = new MutationObserver(() => this.#followLang());
  readonly #link: ElementLink = {
    host: this,
    cores: WingsElement.cores,
    emit: (name, detail) => this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true })),
    change: (changes) => this.#change(changes),
  };

  get position(): Position | null {
    const fed = this.#state.fed?.position;
    return positionShown(this.#state) ?? (typeof fed === "object" ? fed : null);
  }

  set position(position: Position | string | null) {
    // A site that mirrors `sudoku-change` back would otherwise start the game afresh on every move.
    const text = typeof position === "string" ? position : JSON.stringify(position);
    if (position && this.#state.shown?.boards.game && text === JSON.stringify(this.position)) return;
    this.#change({ fed: position ? { position } : undefined });
  }

  get locale(): Locale | null {
    return this.#state.locale ?? null;
  }

  set locale(locale: Locale | null) {
    requireWording({ locale: locale ?? undefined });
    if ((locale ?? null) !== this.locale) this.#change({ locale: locale ?? undefined, isReworded: true });
  }

  get step() {
    return stepShown(this.#state);
  }

  get ready(): Promise<void> {
    this.#start().now();
    // The observer would tell of a change only after this returns.
    if (this.#langs.takeRecords().length) this.#followLang();
    const update = this.#update;
    return Promise.resolve(update?.done).then(() => (update === this.#update ? undefined : this.ready));
  }

  async hint(): Promise<ElementHint> {
    await this.ready;
    const position = positionShown(this.#state);
    if (!position) throw this.#state.failure?.error ?? new Error("the element has no puzzle");
    return (await import("./live")).hintOn(this.#link, position, this.#state.locale);
  }

  connectedCallback(): void {
    // A property that was set before the script ran hides its accessor.
    for (const [name, value] of Object.entries(this)) {
      if (name in WingsElement.prototype && Reflect.deleteProperty(this, name)) Reflect.set(this, name, value);
    }
    watchLang(this, this.#langs);
    this.#followLang();
    if (!this.#update) this.#change({});
    this.#draw();
  }

  disconnectedCallback(): void {
    this.#langs.disconnect();
  }

  adoptedCallback(): void {
    this.#frame?.watchSize();
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (before === now) return;
    if (name === "position") this.position = now;
    else this.#change(name === "puzzle" && !this.hasAttribute("position") ? { fed: undefined } : {});
  }

  /** Whether what was drawn inside still says what the element should. */
  get #isDrawn(): boolean {
    return !this.#state.fed && !this.#state.isReworded && isDrawn(this);
  }

  #followLang(): void {
    const before = this.#lang;
    this.#lang = langOf(this);
    if (before !== undefined && before !== this.#lang) this.#change({ isReworded: true });
  }

  #start(): Due {
    if (!this.#due) {
      // What was drawn reads well as it is, so no part is fetched for a reader who never gets that far.
      this.#due = dueTime(this, () => isDrawn(this) && !slidesIn(this));
      const onText = () => (this.dataset.drawn || readsText(this)) && this.#change({});
      new MutationObserver(onText).observe(this, { childList: true, characterData: true, subtree: true });
    }
    return this.#due;
  }

  /** The one way from any change to the screen. */
  #change(changes: Partial<ElementState>): void {
    this.#state = { ...this.#state, ...changes };
    this.#update?.control.abort();
    const control = new AbortController();
    const { signal } = control;
    const done = this.#bringUp(signal).catch((error) => signal.aborted || this.#fail({ error }));
    this.#update = { control, done: done as Promise<void> };
  }

  async #bringUp(signal: AbortSignal): Promise<void> {
    await this.#start().promise;
    // With a script that is not deferred, the element exists before it has a `lang` to inherit, or any content.
    const needsContent = !this.#state.fed && (readsText(this) || this.dataset.drawn);
    if (document.readyState === "loading" && (!this.isConnected || needsContent))
      await new Promise((parsed) => document.addEventListener("readystatechange", parsed, { once: true }));
    if (signal.aborted) return;

    const json = this.#isDrawn && slidesIn(this);
    const present = (next: Pick<ElementState, "shown" | "failure">) => {
      if (signal.aborted) return;
      if (next.failure) this.#fail(next.failure);
      else this.#show(next.shown);
    };
    if (json) {
      const shown = await replayed(json, this.#state.shown);
      return inTurn(async () => present({ shown }));
    }
    // A diagram's core is fetched beside the code that will ask for it.
    if (/diagram/i.test(modeNamed(sourceOf(this)))) WingsElement.cores[0]?.().catch(() => {});
    await (await import("./live")).goLive(this.#link, this.#state, signal, present);
  }

  #show(shown: Display | undefined): void {
    const isNew = shown?.boards !== this.#state.shown?.boards;
    this.#state = { ...this.#state, shown, failure: undefined, index: isNew ? 0 : this.#state.index };
    this.#draw();
    const position = positionShown(this.#state);
    if (isNew && position) this.#link.emit("sudoku-ready", { position, step: this.step });
  }

  #fail(failure: NonNullable<ElementState["failure"]>): void {
    this.#state = { ...this.#state, failure };
    this.#draw();
    this.#link.emit("sudoku-error", { message: Object(failure.error).message ?? String(failure.error) });
  }

  readonly #turn = (index: number): void => {
    this.#state = { ...this.#state, index };
    this.#draw();
    const position = positionShown(this.#state);
    if (position) this.#link.emit("sudoku-turn", { index, position, step: this.step });
  };

  #draw(): void {
    const { shown, failure } = this.#state;
    // What was drawn is worth more to a reader than a wait or an error.
    if (!this.#frame && (!shown || failure) && !this.#state.fed && isDrawn(this)) return;
    const drawn = this.#isDrawn;
    const isStill = !/quiz|play/i.test(modeNamed(sourceOf(this)));
    this.#frame ??= new Frame(this, WingsElement.stylesUrl);
    const view = (paged: boolean) => (
      <ElementView {...this.#state} paged={paged} lang={this.#lang ?? ""} onTurn={this.#turn} />
    );
    this.#frame.show(view, {
      lang: (failure ?? shown)?.wording?.locale?.lang ?? "en",
      theme: this.getAttribute("theme")?.trim().toLowerCase() || "auto",
      height: hasFlag(this, "expand") ? "growing" : this.dataset.drawn && isStill ? "snug" : "fixed",
      drawn,
      replayed: drawn && isStill,
    });
  }
}

function reflect(name: string, get: (host: HTMLElement) => unknown, textOf: (value: unknown) => string | false): void {
  Object.defineProperty(WingsElement.prototype, camelCased(name), {
    get() {
      return get(this);
    },
    set(value) {
      const text = textOf(value);
      if (text === false) this.removeAttribute(name);
      else this.setAttribute(name, text);
    },
  });
}

/** Defines <sudoku-wings>, once, if there is a DOM. `stylesUrl` is for browsers that can style it in no other way. */
export function defineElement(cores: CorePart[], stylesUrl?: string): void {
  if (typeof customElements === "undefined" || customElements.get(TAG)) return;
  for (const name of SETTINGS) {
    const isGiven = (value: unknown) => Boolean(value) || (name === "candidates" && value === false);
    reflect(
      name,
      (host) => host.getAttribute(name) ?? "",
      (value) => isGiven(value) && String(value),
    );
  }
  for (const name of FLAG_SETTINGS) {
    // Some frameworks set a bare attribute as the empty string.
    reflect(
      name,
      (host) => hasFlag(host, name),
      (value) => (value === "" || (Boolean(value) && value !== "false")) && "",
    );
  }
  customElements.define(TAG, Object.assign(WingsElement, { cores, stylesUrl }));
}
