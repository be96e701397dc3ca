// The script that a click on the extension runs in the tab: `attach`, with a camera for boards that are only pictures.
import { createAttach } from "../attach/attach";
import { boardFromSite } from "../attach/found-board";
import { areaOf, grown, middleX, middleY, ninthsOf, overlap, type Rect, viewport } from "../attach/read/rects";
import { elementAt } from "../attach/read/tree";
import type { Camera } from "../attach/session";
import type { AttachedHints } from "../attach/types";
import { load } from "../engine/package-load";
import * as words from "../generated/words/attach";
import { browser } from "./browser";

/** Around a picture, so that its outermost line is whole. */
const MARGIN = 6;

/** What the board was last seen in. Only that is read again, whatever else the page shows. */
let subject: Element | undefined;

/** The element that a grid is drawn on, and not some label that lies over its middle. */
function holderOf(grid: Rect): Element {
  let element = elementAt({ x: middleX(grid), y: middleY(grid) });
  while (element && areaOf(overlap(element.getBoundingClientRect(), grid)) < 0.9 * areaOf(grid)) {
    element = element.parentElement ?? undefined;
  }
  return element ?? document.documentElement;
}

const camera: Camera = async (unobstructed, at) => {
  subject = at ? elementAt(at) : subject?.getClientRects().length ? subject : undefined;
  const area = overlap(grown(subject?.getBoundingClientRect() ?? viewport(), MARGIN), viewport());
  const request = { area, viewportWidth: innerWidth };
  const reply = areaOf(area) ? await unobstructed(() => browser.runtime.sendMessage(request)) : undefined;
  if (!reply) {
    subject = undefined;
    return words.notInView;
  }
  const { board, givens, grid } = reply;
  const home = holderOf(grid);
  subject = home;
  // As shares of the picture, since that may scroll or grow before the next capture.
  const then = home.getBoundingClientRect();
  const place = (): Rect => {
    const now = home.getBoundingClientRect();
    const scale = now.width / then.width;
    const [x, y] = [now.left + (grid.left - then.left) * scale, now.top + (grid.top - then.top) * scale];
    return { left: x, top: y, width: grid.width * scale, height: grid.height * scale };
  };
  return { ...boardFromSite(board, home, () => ninthsOf(place()), board.rules), likely: givens ? [givens] : [] };
};

const attach = createAttach({ engine: load, camera });

/** The extension's own globals, which the page can't see, last from one click to the next. */
const tab = globalThis as { sudokuWingsHints?: Promise<AttachedHints> };
tab.sudokuWingsHints ??= attach(null, { lang: browser.i18n.getUILanguage() });
void tab.sudokuWingsHints.then((hints) => hints.next());
