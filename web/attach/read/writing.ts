// The writing that a person can see inside an element: text, fields' values, generated content and named pictures.
import { backdropOf, colourDistance, laidOver, type Rgba, rgbaOf } from "./colours";
import { areaOf, middleX, middleY, overlap, type Rect } from "./rects";
import { forDrawnChildren, isElement, isSvg, lineage, NOT_DRAWN } from "./tree";

export type Writing = {
  /** One number, or several digits that are written together. */
  text: string;
  x: number;
  y: number;
  /** The font's size as it is drawn. */
  size: number;
  weight: number;
  ink: Rgba;
  element: Element;
};

/** What an element's ancestors do to it. The backdrop is unknown over a picture or a gradient. */
type Setting = { opacity: number; backdrop?: Rgba; clip?: Rect };

const FAINTEST_OPACITY = 0.06;
/** In one channel of 255. */
const FAINTEST_CONTRAST = 14;
const SMALLEST_SIZE = 3;
const NUMERALS = /^[\s,.·|/]*\d[\s,.·|/\d]*$/;
const NO_TEXT_FIELD = /^(hidden|checkbox|radio|range|color|password|file|image)$/;

/** Full-width and circled digits count, and marks of no width don't. */
const plain = (text: string): string => text.normalize("NFKC").replace(/\p{Cf}/gu, "");

function fieldValue(element: Element): string | undefined {
  const field = element as HTMLInputElement & HTMLSelectElement;
  if (element.localName === "select") return field.selectedOptions[0]?.label ?? "";
  if (element.localName === "input") return NO_TEXT_FIELD.test(field.type) ? "" : field.value;
  return element.localName === "textarea" ? field.value : undefined;
}

/** The digit that a picture is named for, as in `alt="5"` or `href="#digit-5"`. */
function pictureName(element: Element): string | undefined {
  if (!/^(img|svg|use|image)$/.test(element.localName) || element.querySelector("text")) return undefined;
  const label = element.getAttribute("alt") || element.getAttribute("aria-label");
  const address = element.getAttribute("src") ?? (element as SVGUseElement).href?.baseVal;
  return label?.match(/^\d$/)?.[0] ?? address?.match(/(?:^|[^\d])(\d)(?:\.\w+)?$/)?.[1];
}

/** How much transforms, zoom and a viewBox enlarge an element. */
function scaleOf(element: Element): number {
  const matrix = isSvg(element) && element.getScreenCTM();
  if (matrix) return Math.hypot(matrix.a, matrix.b);
  const { offsetHeight } = element as HTMLElement;
  return offsetHeight ? element.getBoundingClientRect().height / offsetHeight : 1;
}

function within(outer: Setting, element: Element, style: CSSStyleDeclaration): Setting {
  const fill = rgbaOf(style.backgroundColor);
  const under = outer.backdrop ?? (fill[3] === 1 ? fill : undefined);
  // A drawing's shapes lie behind its text without being its ancestors.
  const isPlain = style.backgroundImage === "none" && !isSvg(element);
  const clips = style.overflowX !== "visible" && !/^(inline|contents)$/.test(style.display) && !isSvg(element);
  const clip = clips ? element.getBoundingClientRect() : outer.clip;
  const isCutAway = /^rect\((0|1)px,? (0|1)px/.test(style.clip) || /^inset\((50|100)%/.test(style.clipPath);
  return {
    opacity: isCutAway ? 0 : outer.opacity * Number(style.opacity),
    backdrop: isPlain && under ? laidOver(fill, under) : undefined,
    clip: clip && outer.clip ? overlap(clip, outer.clip) : clip,
  };
}

export function writingIn(scope: Element): Writing[] {
  const found: Writing[] = [];
  const range = scope.ownerDocument.createRange();

  function add(text: string, rect: Rect, element: Element, style: CSSStyleDeclaration, setting: Setting, size = 0) {
    const { opacity, backdrop, clip } = setting;
    const isPicture = size > 0;
    if (style.visibility !== "visible" || !areaOf(rect)) return;
    if (clip && areaOf(overlap(clip, rect)) < areaOf(rect) / 4) return;
    const paint = isSvg(element) ? style.fill : style.webkitTextFillColor;
    // A gradient that is cut to the letters, or a shadow, shows text that has no colour itself.
    const isShownAnyway = () => style.backgroundClip === "text" || style.textShadow !== "none";
    const ink = rgbaOf(paint);
    const strength = opacity * (isSvg(element) ? Number(style.fillOpacity) : 1);
    const isFaint =
      ink[3] * strength < FAINTEST_OPACITY ||
      (backdrop && colourDistance(laidOver(ink, backdrop, strength), backdrop) < FAINTEST_CONTRAST);
    if (isFaint && !isPicture && !(ink[3] === 0 && isShownAnyway())) return;
    const drawn = size || Number.parseFloat(style.fontSize) * scaleOf(element);
    if (drawn < SMALLEST_SIZE) return;
    found.push({ text, x: middleX(rect), y: middleY(rect), size: drawn, weight: +style.fontWeight, ink, element });
  }

  function addText(node: Text, element: Element, style: CSSStyleDeclaration, setting: Setting) {
    if (!NUMERALS.test(plain(node.data))) return;
    for (const { 0: word, index } of node.data.matchAll(/\p{N}+/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      add(plain(word), range.getBoundingClientRect(), element, style, setting);
    }
  }

  function addGenerated(element: Element, setting: Setting) {
    for (const part of ["::before", "::after"]) {
      const style = getComputedStyle(element, part);
      // Firefox leaves `attr()` as it was written.
      const content = style.content.replace(/attr\(([\w-]+)\)/g, (_, name) => element.getAttribute(name) ?? "");
      const text = plain(content).replace(/"|\\a/g, " ");
      if (!NUMERALS.test(text) || style.display === "none") continue;
      add(text.replace(/\D/g, ""), element.getBoundingClientRect(), element, style, within(setting, element, style));
    }
  }

  function visit(element: Element, outer: Setting) {
    if (NOT_DRAWN.test(element.localName)) return;
    const style = getComputedStyle(element);
    if (style.display === "none") return;
    const setting = within(outer, element, style);
    if (setting.opacity < FAINTEST_OPACITY) return;
    const [value, name] = [fieldValue(element), pictureName(element)];
    if (value !== undefined || name) {
      const [text, rect] = [plain(name ?? value ?? ""), element.getBoundingClientRect()];
      if (NUMERALS.test(text)) add(text.replace(/\D/g, ""), rect, element, style, setting, name ? rect.height : 0);
      // Some games show an empty field's notes as its placeholder.
      const prompt = text ? "" : (element.getAttribute("placeholder") ?? "");
      if (/^[ ,]*([1-9][ ,]*){2,}$/.test(prompt)) add(prompt.replace(/\D/g, ""), rect, element, style, setting);
      return;
    }
    const before = found.length;
    forDrawnChildren(element, (node) => {
      if (isElement(node)) visit(node, setting);
      else if (node.nodeType === Node.TEXT_NODE) addText(node as Text, element, style, setting);
    });
    if (found.length === before && !isSvg(element)) addGenerated(element, setting);
  }

  const outside = lineage(scope).slice(1);
  const opacity = outside.reduce((product, ancestor) => product * Number(getComputedStyle(ancestor).opacity), 1);
  const isOnPicture = outside.some((ancestor) => getComputedStyle(ancestor).backgroundImage !== "none");
  visit(scope, { opacity, backdrop: isOnPicture ? undefined : backdropOf(outside[0] ?? scope) });
  return found;
}
