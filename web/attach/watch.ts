// Tells when a game may have changed or moved. Only events and observers do the telling, so an idle page costs nothing.
import { forDrawnElements } from "./read/tree";

/** A field's value and a canvas change with no mutation, but after one of these. */
const ACTIONS = ["input", "change", "click", "keyup", "pointerup"];
const ENDS = ["transitionend", "animationend"];
const CHANGES = { subtree: true, childList: true, characterData: true, attributes: true };
/** Time for the game to answer an event, and for a burst of changes to end. */
const SETTLE_MS = 60;

type Callbacks = { isOurs(event: Event): boolean; onChange(): void; onMove(hasResized: boolean): void };

function shadowRootsIn(element: Element, roots: ShadowRoot[] = []): ShadowRoot[] {
  if (element.shadowRoot) roots.push(element.shadowRoot);
  forDrawnElements(element, (child) => shadowRootsIn(child, roots));
  return roots;
}

export function createWatch({ isOurs, onChange, onMove }: Callbacks) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let watched: { home?: Element; isOpen: boolean; stop: AbortController } | undefined;

  function changed(): void {
    timer ??= setTimeout(() => {
      timer = undefined;
      onChange();
    }, SETTLE_MS);
  }
  const mutations = new MutationObserver(changed);
  const sizes = new ResizeObserver(() => onMove(true));

  function stop(): void {
    watched?.stop.abort();
    mutations.disconnect();
    sizes.disconnect();
    clearTimeout(timer);
    [watched, timer] = [undefined, undefined];
  }

  /** A board's insides are watched only while a hint is open. */
  function follow(home: Element | undefined, isOpen: boolean): void {
    if (watched && watched.home === home && watched.isOpen === isOpen) return;
    stop();
    watched = { home, isOpen, stop: new AbortController() };
    const options = { capture: true, passive: true, signal: watched.stop.signal };
    const around = new Set<Node>([document]);
    for (let node: Node | undefined = home; node; node = (node.getRootNode() as ShadowRoot).host) {
      around.add(node.getRootNode());
    }
    for (const root of around) root.addEventListener("scroll", (event) => isOurs(event) || onMove(false), options);
    for (const view of new Set([window, home?.ownerDocument.defaultView ?? window])) {
      view.addEventListener("resize", () => onMove(true), options);
      for (const type of ACTIONS) view.addEventListener(type, (event) => isOurs(event) || changed(), options);
    }
    for (const element of [document.documentElement, document.body, home]) if (element) sizes.observe(element);
    if (!home || !isOpen) return;
    matchMedia("(prefers-color-scheme:dark)").addEventListener("change", changed, options);
    for (const type of ENDS) home.addEventListener(type, changed, options);
    for (const root of [home, ...shadowRootsIn(home)]) mutations.observe(root, CHANGES);
    // What the board is in may be hidden, given another theme, or have the board replaced.
    for (let outer = home.parentElement; outer; outer = outer.parentElement) {
      mutations.observe(outer, { attributes: true, childList: true });
    }
  }

  return { follow, stop };
}
