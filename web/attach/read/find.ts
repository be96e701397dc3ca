// Finds the boards of a page by where things stand, whatever its markup.

import { columnOf, rowOf } from "../../common/grid";
import { geometryOf } from "../../engine/position/geometry";
import { type CellContents, contentsOf } from "./cells";
import { latticesAmong } from "./lattice";
import { areaOf, around, covers, hasPoint, middleX, middleY, ninthsOf, type Rect, rectOf } from "./rects";
import { commonAncestor, drawnParent, forDrawnElements, isSvg, lineage, NOT_DRAWN } from "./tree";
import { type Writing, writingIn } from "./writing";

export type PageBoard = {
  /** The 81 cells, row by row, or the one element that frames them where they are only drawn. */
  parts: Element[];
  /** It holds all that is written on the board. */
  scope: Element;
  contents: CellContents[];
};

type Placed = { element: Element; rect: Rect };

const SMALLEST_CELL = 12;
/** A board's layers may stand in a wrapper this much larger than it. */
const WRAPPER = 1.7;
/** Without cells to go by, a board needs this many digits, and each this near the middle of its cell. */
const [FEWEST_LOOSE_DIGITS, LOOSE_FIT] = [8, 0.14];

const placed = (element: Element): Placed => ({ element, rect: rectOf(element) });

const isFrame = ({ rect: { width, height } }: Placed): boolean =>
  width >= 9 * SMALLEST_CELL && Math.abs(width / height - 1) < 0.1;

/** Where the cells are now, in the viewport of their own document. */
export function cellsOf(parts: readonly Element[]): Rect[] {
  const rects = parts.map(rectOf);
  return rects.length === 81 ? rects : ninthsOf(around(rects));
}

export const valuesOf = (contents: readonly CellContents[]): number[] =>
  contents.map(({ digit }) => Number(digit?.text ?? 0));

/** The squarish elements under a root, by their depth, since a board's cells are all equally deep. */
function survey(root: Element) {
  const levels: Placed[][] = [];
  const frames: Element[] = [];
  function visit(element: Element, depth: number) {
    if (NOT_DRAWN.test(element.localName)) return;
    const rect = rectOf(element);
    const { width, height } = rect;
    if (!width && !height && element.firstElementChild && getComputedStyle(element).display === "none") return;
    if (Math.min(width, height) >= Math.max(SMALLEST_CELL, width / 3, height / 3)) {
      levels[depth] ??= [];
      levels[depth].push({ element, rect });
    }
    const inner = element.localName === "iframe" && width ? (element as HTMLIFrameElement).contentDocument : null;
    if (inner?.documentElement) frames.push(inner.documentElement);
    forDrawnElements(element, (child) => visit(child, depth + 1));
  }
  visit(root, 0);
  return { levels: levels.filter(Boolean), frames };
}

/** Groups of 81 or more, each in the smallest wrapper that has so many. Boards that stand side by side so stay apart. */
function inWrappers(level: readonly Placed[]): Placed[][] {
  const full: Placed[][] = [];
  let groups = new Map(level.map((item) => [item.element, [item]]));
  while (groups.size > 1) {
    const merged = new Map<Element, Placed[]>();
    for (const [element, items] of groups) {
      const parent = drawnParent(element) as Element;
      if (!merged.get(parent)?.push(...items)) merged.set(parent, items);
    }
    for (const [parent, items] of merged) if (items.length >= 81 && merged.delete(parent)) full.push(items);
    groups = merged;
  }
  return full;
}

/** The widest wrapper that is little more than the board, or a drawing as a whole. */
function scopeOf(parts: readonly Placed[]): Element {
  const area = areaOf(around(parts.map(({ rect }) => rect)));
  const [own, ...outer] = lineage(commonAncestor(parts.map(({ element }) => element)));
  const end = outer.findIndex((element) => !isSvg(element) && areaOf(rectOf(element)) > area * WRAPPER);
  return outer[(end < 0 ? outer.length : end) - 1] ?? (own as Element);
}

function boardOf(parts: readonly Placed[]): PageBoard {
  const elements = parts.map(({ element }) => element);
  const read = (scope: Element) => ({
    parts: elements,
    scope,
    contents: contentsOf(cellsOf(elements), writingIn(scope)),
  });
  const board = read(scopeOf(parts));
  // The digits may be a layer beside the cells, in a wrapper of any size.
  const wider = lineage(board.scope)[1];
  return wider && !valuesOf(board.contents).some(Boolean) ? read(wider) : board;
}

const repeatsOn = ({ contents }: PageBoard): number => geometryOf(undefined).conflicts(valuesOf(contents)).length;

/** Of the ways to fit 9×9 into a lattice: the one of like cells, with the fewest repeats. */
function bestFit(fits: Placed[][]): PageBoard {
  if (fits.length === 1) return boardOf(fits.flat());
  const rated = fits.map((fit) => {
    const board = boardOf(fit);
    const looks = fit.map(({ element }) => {
      const { borderLeftStyle, borderTopStyle } = getComputedStyle(element);
      return `${element.localName} ${borderLeftStyle === "none" && borderTopStyle === "none"}`;
    });
    const odd = looks.filter((look) => look !== looks[40]).length;
    const labels = fit.filter(({ element }) => /^\s*\p{L}\s*$/u.test(element.textContent ?? "")).length;
    return { board, cost: odd + labels + 2 * repeatsOn(board) };
  });
  return rated.reduce((best, next) => (next.cost < best.cost ? next : best)).board;
}

/** How far the digits stand from the middles of a frame's ninths, or Infinity if they don't fill it like a board's. */
function misfit(frame: Rect, writing: readonly Writing[]): number {
  const digits = contentsOf(ninthsOf(frame), writing).flatMap(({ digit }, cell) => (digit ? [{ ...digit, cell }] : []));
  const spread = (lineOf: (cell: number) => number) => new Set(digits.map(({ cell }) => lineOf(cell))).size;
  if (digits.length < FEWEST_LOOSE_DIGITS || spread(rowOf) < 5 || spread(columnOf) < 5) return Infinity;
  const across = digits.map(({ x, cell }) => ((x - frame.left) * 9) / frame.width - columnOf(cell) - 0.5);
  const down = digits.map(({ y, cell }) => ((y - frame.top) * 9) / frame.height - rowOf(cell) - 0.5);
  // Text is seldom centred up and down, but all of it is off by the same.
  const worst = Math.max(...across.map(Math.abs), Math.max(...down) - Math.min(...down));
  return worst < LOOSE_FIT ? worst : Infinity;
}

/** Boards that have no element for a cell: a square frame, on which loose digits stand in rows and columns. */
function drawnBoards(elements: readonly Placed[]): PageBoard[] {
  const writings = new Map<Element, Writing[]>();
  const frames = elements.flatMap((frame) => {
    // In a drawing, the digits stand beside the lines that frame them.
    const holder = (isSvg(frame.element) && frame.element.ownerSVGElement) || frame.element;
    if ((holder.textContent?.match(/\d/g)?.length ?? 0) < FEWEST_LOOSE_DIGITS) return [];
    const scope = scopeOf([frame]);
    const writing = writings.get(scope) ?? writingIn(scope);
    writings.set(scope, writing);
    const cost = misfit(frame.rect, writing);
    return cost < Infinity ? [{ frame, cost }] : [];
  });
  return frames.sort((a, b) => a.cost - b.cost).map(({ frame }) => boardOf([frame]));
}

const digitsOn = ({ contents }: PageBoard): number => contents.filter(({ digit }) => digit).length;

function isShown({ parts: [part] }: PageBoard): boolean {
  if (!part || getComputedStyle(part).visibility !== "visible") return false;
  const { left, width, top, height } = rectOf(part);
  const view = part.ownerDocument.defaultView as Window;
  const isOffPage = left + 9 * width + view.scrollX <= 0 || top + 9 * height + view.scrollY <= 0;
  return !isOffPage && lineage(part).every((element) => getComputedStyle(element).opacity !== "0");
}

function boardsUnder(root: Element): PageBoard[] {
  const { levels, frames } = survey(root);
  const found: { board: PageBoard; outline: Rect; digits: number }[] = [];
  const isNew = (rect: Rect) => !found.some(({ digits, outline }) => digits && covers(outline, rect));
  function add(board: PageBoard) {
    const [outline, digits] = [around(cellsOf(board.parts)), digitsOn(board)];
    if (!isShown(board) || !isNew(outline)) return;
    const blank = found.findIndex((other) => covers(other.outline, outline));
    if (blank < 0) found.push({ board, outline, digits });
    else if (digits && covers(outline, found[blank]?.outline as Rect)) found[blank] = { board, outline, digits };
  }
  // From the outside in, so that what lies in a board's cells is never taken for another board.
  const isFree = ({ rect }: Placed) =>
    !found.some(({ digits, outline }) => digits && hasPoint(outline, middleX(rect), middleY(rect)));
  for (const level of levels) {
    const groups = level.length < 81 ? [] : inWrappers(level.filter(isFree));
    for (const fits of groups.flatMap(latticesAmong)) add(bestFit(fits));
  }
  drawnBoards(levels.flat().filter((frame) => isFrame(frame) && isFree(frame))).forEach(add);
  return [...found.map(({ board }) => board), ...frames.flatMap(boardsUnder)];
}

/** The boards in or at an element. Empty ones count only if there is no other, and a minesweeper's never does. */
export function findBoards(root: Element): PageBoard[] {
  const isMinefield = (board: PageBoard) =>
    Math.max(...valuesOf(board.contents)) < 7 && repeatsOn(board) > Math.max(digitsOn(board) / 2, 6);
  const boards = boardsUnder(root).filter((board) => !isMinefield(board));
  return boards.some(digitsOn) ? boards.filter(digitsOn) : boards;
}

/** The same board as it is now, if its cells are still on the page. */
export function readAgain({ parts }: PageBoard): PageBoard | undefined {
  const now = parts.map(placed);
  if (!now.every(({ rect }) => areaOf(rect))) return undefined;
  // A game may move its cells about.
  const [fit] = parts.length === 81 ? (latticesAmong(now)[0] ?? []) : [now];
  const board = fit && boardOf(fit);
  return board && isShown(board) ? board : undefined;
}

/** The first of these elements that is square and holds digits, taken as nine rows of nine on someone's word. */
export function framedBoard(elements: readonly Element[]): PageBoard | undefined {
  const frames = elements.map(placed).filter(isFrame);
  return frames.map((frame) => boardOf([frame])).find((board) => digitsOn(board) >= FEWEST_LOOSE_DIGITS);
}
