// A page's tree as it is drawn, through open shadow roots and slots.
import type { ScreenPoint } from "./rects";

// `instanceof` would fail for the nodes of a frame.
export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;
export const isSvg = (element: Element): element is SVGGraphicsElement => "ownerSVGElement" in element;

export const drawnParent = (node: Element | Text): Element | null =>
  node.assignedSlot ?? node.parentElement ?? (node.parentNode as ShadowRoot | null)?.host ?? null;

export function forDrawnChildren(element: Element, visit: (node: Node) => void): void {
  const slotted = element.localName === "slot" ? (element as HTMLSlotElement).assignedNodes() : [];
  if (slotted.length) slotted.forEach(visit);
  else for (let node = (element.shadowRoot ?? element).firstChild; node; node = node.nextSibling) visit(node);
}

/** The same without text, which is much quicker. */
export function forDrawnElements(element: Element, visit: (child: Element) => void): void {
  const slotted = element.localName === "slot" && (element as HTMLSlotElement).assignedElements();
  if (slotted && slotted.length > 0) slotted.forEach(visit);
  else
    for (let child = (element.shadowRoot ?? element).firstElementChild; child; child = child.nextElementSibling)
      visit(child);
}

/** The element, and then all that it is drawn inside. */
export function lineage(element: Element): Element[] {
  const line = [];
  for (let next: Element | null = element; next; next = drawnParent(next)) line.push(next);
  return line;
}

export function commonAncestor([first, ...others]: readonly Element[]): Element {
  let line = lineage(first as Element);
  for (let other of others) {
    while (!line.includes(other)) other = drawnParent(other) as Element;
    line = line.slice(line.indexOf(other));
  }
  return line[0] as Element;
}

/** The one element that we add to a page. Nothing in it is read. */
export const OWN_TAG = "sudoku-wings-hints";

/** What is inside these is not drawn where it stands. */
export const NOT_DRAWN = /^(head|script|style|defs|mask|clipPath|pattern|symbol|title|desc|sudoku-wings-hints)$/;

export function elementAt({ x, y }: ScreenPoint, root: DocumentOrShadowRoot = document): Element | undefined {
  const element = root.elementFromPoint(x, y) ?? undefined;
  const inner =
    element?.shadowRoot && element.shadowRoot !== root ? elementAt({ x, y }, element.shadowRoot) : undefined;
  return inner ?? element;
}
