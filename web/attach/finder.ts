// Knows which board of the page the hints are for, and reads it whenever it is asked.

import { boardFromPage, boardFromSite, boundsOf, type FoundBoard, hasDigits } from "./found-board";
import { findBoards, framedBoard, readAgain } from "./read/find";
import { areaOf, covers, hasPoint, ninthsOf, placeIn, type Rect, type ScreenPoint } from "./read/rects";
import { elementAt, lineage } from "./read/tree";
import type { AttachOptions } from "./types";

/** `target` gives the element to look in, if the site has named one. */
export function createBoardFinder(target: () => Element | undefined, { read, rect, rules }: AttachOptions) {
  let chosen: FoundBoard | undefined;
  /** Where the player's choice among several stood in the page, since a game may draw its board afresh. */
  let place: Rect | undefined;

  const inPage = ({ left, top, width, height }: Rect) => ({ left: left + scrollX, top: top + scrollY, width, height });
  const found = (root: Element) => findBoards(root).map((board) => boardFromPage(board, rules));

  function told(read: NonNullable<AttachOptions["read"]>): FoundBoard[] {
    const root = target();
    const part = () => (typeof rect === "function" ? rect() : rect);
    const lattices = rect || root?.localName === "canvas" ? [] : found(root ?? document.documentElement);
    const onLattice = ({ home, cells, colours }: FoundBoard) => ({
      ...boardFromSite(read(), home, cells, rules),
      colours,
    });
    if (lattices.length) return lattices.map(onLattice);
    const homes = root?.localName === "canvas" ? [] : [...(root ?? document).querySelectorAll("canvas")];
    // A game may lay several canvases on each other, and have small ones beside.
    const [largest] = homes.sort((a, b) => areaOf(b.getBoundingClientRect()) - areaOf(a.getBoundingClientRect()));
    const home = (root && rect ? root : largest) ?? root;
    return home ? [boardFromSite(read(), home, () => ninthsOf(placeIn(home, part())), rules)] : [];
  }

  function candidates(): FoundBoard[] {
    if (read) return told(read);
    const again = chosen?.board && readAgain(chosen.board);
    const same = again && boardFromPage(again, rules);
    if (same && (place || hasDigits(same))) return [same];
    const root = target();
    const boards = found(root ?? document.documentElement);
    const framed = root && !boards.length && framedBoard([root]);
    return framed ? [boardFromPage(framed, rules)] : boards;
  }

  function choose(board: FoundBoard): void {
    chosen = board;
    place = inPage(boundsOf(board));
  }

  return {
    /** The one board, or else all that it might be. */
    look(): FoundBoard[] {
      const all = candidates();
      const stayed = all.filter((one) => place && covers(inPage(boundsOf(one)), place));
      const boards = stayed.length ? stayed : all;
      chosen = boards.length === 1 ? boards[0] : undefined;
      return boards;
    },
    choose,
    /** Takes whatever is like a board at a point, though it wouldn't have been found unaided. */
    pointAt(point: ScreenPoint): boolean {
      const lattice = found(document.documentElement).find((one) => hasPoint(boundsOf(one), point.x, point.y));
      const element = elementAt(point);
      const framed = element && framedBoard(lineage(element));
      const board = lattice ?? (framed && boardFromPage(framed, rules));
      if (board) choose(board);
      return Boolean(board);
    },
  };
}
