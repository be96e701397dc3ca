// `attach` itself: it checks what it is given, and waits for the page, the engine and the language.
import { positionSeen } from "../coach/coach";
import { refuse, requireOptions } from "../engine/arguments";
import type { Engine } from "../engine/engine";
import { loadLateModules } from "../parts";
import { loadLocale } from "../words/languages";
import type { Rect } from "./read/rects";
import { lineage } from "./read/tree";
import { type Camera, startHints } from "./session";
import type { AttachedHints, AttachOptions } from "./types";

const CALLBACKS = ["read", "place", "remove", "onHint"] as const;
const SETTINGS = ["rect", "rules", "lang", "locale", "notation", "techniques", "uniqueness", "button", "card"] as const;

/** `target` is the board or something that it is in. Without one, the whole page is searched. */
export type Attach = (target?: Element | string | null, options?: AttachOptions) => Promise<AttachedHints>;

function requireAttachOptions(options: AttachOptions): void {
  requireOptions(options, [...CALLBACKS, ...SETTINGS]);
  for (const name of CALLBACKS) {
    if (options[name] !== undefined && typeof options[name] !== "function") refuse(name, "a function", options[name]);
  }
  const { rect } = options;
  const isRect = (value: Rect) => [value.left, value.top, value.width, value.height].every(Number.isFinite);
  if (rect && typeof rect !== "function" && !isRect(rect)) refuse("rect", "{ left, top, width, height }", rect);
}

const pageIsParsed = () =>
  document.readyState === "loading" &&
  new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed, { once: true }));

/** Loads once, unless that fails. */
function once(load: () => Promise<Engine>): () => Promise<Engine> {
  let loading: Promise<Engine> | undefined;
  return () => {
    loading ??= load();
    loading.catch(() => (loading = undefined));
    return loading;
  };
}

/** `classic` is an engine that will do where there are no `rules`. */
type AttachHost = { engine(): Promise<Engine>; classic?: () => Promise<Engine>; camera?: Camera };

export function createAttach(host: AttachHost): Attach {
  const whole = once(host.engine);
  const classic = host.classic ? once(host.classic) : whole;
  return async (target, options = {}) => {
    requireAttachOptions(options);
    const { rules } = options;
    const [engine] = await Promise.all([rules ? whole() : classic(), rules && loadLateModules(), pageIsParsed()]);
    // Bad rules are refused before a board is read by them.
    positionSeen(".".repeat(81), rules);

    const named = () => (typeof target === "string" ? document.querySelector(target) : target) ?? undefined;
    let root = named();
    if (target != null && !root?.getBoundingClientRect) {
      refuse("the target", "an element, or a selector that matches one", target);
    }
    const spoken = lineage(root ?? document.documentElement).find((element) => element.hasAttribute("lang"));
    const locale = options.locale ?? (await loadLocale(options.lang ?? spoken?.getAttribute("lang") ?? ""));
    // A game may replace the element that a selector names.
    return startHints(engine, () => (root = named() ?? root), { ...options, locale }, host.camera);
  };
}
