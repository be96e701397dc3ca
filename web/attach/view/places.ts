// Where our button and card go: near the board, and off the game's own text and controls.
import { areaOf, grown, overlap, type Rect, viewport } from "../read/rects";
import { forDrawnChildren, isElement, lineage, NOT_DRAWN } from "../read/tree";

const GAP = 8;
const CARD = { narrowest: 200, widest: 380, lowest: 110, usualHeight: 220 };
const SOLID = /^(a|button|input|select|textarea|label|summary|img|svg|canvas|video|iframe)$/;

/** The text, pictures and controls in a zone, but for those on the board. */
function contentsOfZone(zone: Rect, board: Rect, withText = true): Rect[] {
  const found: Rect[] = [];
  const range = document.createRange();
  function visit(node: Node) {
    if (!isElement(node)) {
      if (!withText || node.nodeType !== Node.TEXT_NODE || !node.nodeValue?.trim()) return;
      range.selectNode(node);
      for (const line of range.getClientRects()) found.push(grown(line, GAP / 2));
      return;
    }
    if (NOT_DRAWN.test(node.localName)) return;
    const rect = node.getBoundingClientRect();
    const area = areaOf(rect);
    const isBeside = !areaOf(overlap(rect, zone)) && node !== document.body;
    if (area && (isBeside || areaOf(overlap(rect, grown(board, GAP))) > area - 1)) return;
    const { cursor, display, visibility } = getComputedStyle(node);
    if (display === "none" || visibility !== "visible") return;
    // A wrapper that is mostly the board may still hold a row of keys.
    if (!area || !(SOLID.test(node.localName) || cursor === "pointer")) forDrawnChildren(node, visit);
    else if (areaOf(overlap(rect, board)) < 0.8 * area) found.push(rect);
  }
  visit(document.body);
  return found;
}

/** The first spot that covers nothing, or else the one that covers least. */
function freest<Spot extends Rect>(spots: Spot[], taken: readonly Rect[]): Spot | undefined {
  const covered = (spot: Rect) => taken.reduce((sum, rect) => sum + areaOf(overlap(spot, rect)), 0);
  return spots.map((spot) => ({ spot, cost: covered(spot) })).sort((a, b) => a.cost - b.cost)[0]?.spot;
}

/** The button's place, from the board's top left corner. There is none if the board fills the page. */
function buttonOffset(board: Rect, width: number, height: number): { x: number; y: number } | undefined {
  const page = { ...viewport(), top: -scrollY, height: Math.max(document.documentElement.scrollHeight, innerHeight) };
  const [right, bottom] = [board.left + board.width, board.top + board.height];
  const spotsAt = (away: number) =>
    [
      [right - width, board.top - height - away],
      [right + away, board.top],
      [right - width, bottom + away],
      [board.left, board.top - height - away],
      [board.left - width - away, board.top],
      [board.left, bottom + away],
      [right + away, bottom - height],
      [board.left - width - away, bottom - height],
    ].map(([left = 0, top = 0]) => ({ left, top, width, height }));
  const distances = [0, 1, 2, 3, 4, 5].map((step) => GAP + (step * height * 2) / 3);
  const spots = distances.flatMap(spotsAt).filter((spot) => areaOf(overlap(spot, page)) > areaOf(spot) - 1);
  const spot = freest(spots, contentsOfZone(grown(board, 5 * height + width), board));
  return spot && { x: spot.left - board.left, y: spot.top - board.top };
}

type CardSide = "right" | "left" | "below" | "above" | "over";

/** The room that the card may grow into, on one side of the board. */
function cardRoom(board: Rect | undefined, side: CardSide): Rect {
  const screen = grown(viewport(), -GAP);
  const [right, bottom] = [screen.left + screen.width, screen.top + screen.height];
  const { left = 0, top = 0, width = 0, height = 0 } = board ? grown(board, GAP) : {};
  const within = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));
  if (side === "right" || side === "left") {
    const room = Math.min(side === "right" ? right - left - width - GAP : left - 2 * GAP, CARD.widest);
    const from = within(top + GAP, GAP, bottom - 2 * CARD.usualHeight);
    return {
      left: side === "right" ? left + width + GAP : left - GAP - room,
      top: from,
      width: room,
      height: bottom - from,
    };
  }
  const wide = Math.min(Math.max(width - 2 * GAP, CARD.widest), screen.width);
  const across = { left: board ? within(left + GAP, GAP, right - wide) : right - wide, width: wide };
  if (side === "above") {
    const height = Math.min(top, bottom, CARD.usualHeight + GAP) - GAP;
    return { ...across, top: Math.min(top, bottom) - height, height };
  }
  const from = side === "below" ? Math.max(top + height, GAP) : bottom - Math.min(CARD.usualHeight, screen.height / 3);
  return { ...across, top: from, height: bottom - from };
}

const fitsCard = ({ width, height }: Rect): boolean => width >= CARD.narrowest && height >= CARD.lowest;

/** Leaves our button free, where the card can do without that part of its room. */
function clearOf(button: Rect | undefined, room: Rect): Rect {
  if (!button || !areaOf(overlap(button, room))) return room;
  const under = button.top + button.height + GAP;
  const parts = [
    { ...room, top: under, height: room.top + room.height - under },
    { ...room, height: button.top - GAP - room.top },
  ];
  return parts.find(fitsCard) ?? room;
}

/** The part of the room below the game's own controls, where a short card fits there. */
function pastControls(room: Rect, board: Rect): Rect {
  const covered = contentsOfZone(room, board, false).filter((control) => areaOf(overlap(control, room)));
  const top = Math.max(room.top, ...covered.map((control) => control.top + control.height + GAP));
  const rest = { ...room, top, height: room.top + room.height - top };
  return fitsCard(rest) ? rest : room;
}

/** Beside the board if there is room, since a proof is long, and else where there is more. */
function cardSide(board: Rect | undefined): CardSide {
  if (!board) return "over";
  const roomsOn = (...sides: CardSide[]) => sides.map((side) => ({ side, ...cardRoom(board, side) })).filter(fitsCard);
  const beside = roomsOn("right", "left").map((room) => ({ ...room, height: 2 * CARD.usualHeight }));
  if (beside.length) return freest(beside, contentsOfZone(viewport(), board))?.side ?? "over";
  return roomsOn("below", "above").sort((a, b) => b.height - a.height)[0]?.side ?? "over";
}

/** Each keeps its place by the board as that moves, until it is to be found `afresh`. */
export function createPlaces() {
  let offset: ReturnType<typeof buttonOffset>;
  let side: CardSide | undefined;
  return {
    forButton(board: Rect | undefined, button: Rect | undefined, afresh: boolean): Rect | undefined {
      if (!button) return undefined;
      const { width, height } = button;
      if (afresh) offset = board && buttonOffset(board, width, height);
      return board && offset && { width, height, left: board.left + offset.x, top: board.top + offset.y };
    },
    /** A proof needs all the room. After anything shorter, the player reaches for the game's keys. */
    forCard(board: Rect | undefined, button: Rect | undefined, isProof: boolean, afresh: boolean): Rect {
      if (afresh || !side || side === "over" || !fitsCard(cardRoom(board, side))) side = cardSide(board);
      const room = clearOf(button, cardRoom(board, side));
      return board && side === "below" && !isProof ? pastControls(room, board) : room;
    },
    forgetCard: () => (side = undefined),
    coversBoard: () => side === "over",
  };
}

/** Scrolls the page, if that lets the whole board and the card be seen together. */
export function makeRoomFor(board: Rect): void {
  const spare = innerHeight - board.height;
  const isInView = board.top >= 0 && board.top <= spare;
  if (spare < 0 || (isInView && cardSide(board) !== "over")) return;
  scrollBy({ top: board.top - (spare > CARD.usualHeight + 7 * GAP ? 7 * GAP : 0), behavior: "instant" });
}

/** What the boxes that a board scrolls in leave of a rectangle. */
export function unclipped(rect: Rect, home: Element): Rect {
  const frame = home.ownerDocument === document ? null : home.ownerDocument.defaultView?.frameElement;
  if (frame) return unclipped(overlap(rect, frame.getBoundingClientRect()), frame);
  const scrolls = (element: Element) =>
    element !== document.documentElement &&
    (element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1) &&
    /auto|scroll/.test(getComputedStyle(element).overflow) &&
    (element !== document.body || getComputedStyle(document.documentElement).overflow !== "visible");
  return lineage(home)
    .filter(scrolls)
    .reduce((rest, element) => overlap(rest, element.getBoundingClientRect()), rect);
}
