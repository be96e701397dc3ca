import { useState } from "preact/hooks";
import { isIn } from "../../coach/hint-marks";
import { heldIn, PAINTS, type Paint } from "../../engine/position/drawing";
import type { LinkEnd } from "../../engine/step";
import { type Action, type DrawnLink, type Game, type MarkKind, sameEnd, shownPosition } from "../../game";

/** What a digit's key does: it enters the digit, marks it, colours that candidate, or makes it a link's end. */
export type Pen = "digit" | MarkKind | DrawingPen;
type DrawingPen = Paint | "strong" | "weak";

export const isPaint = (pen: Pen | null): pen is Paint => PAINTS.includes(pen as Paint);
const isLink = (pen: Pen | null): boolean => pen === "strong" || pen === "weak";
const linkPen = (strong: boolean) => (strong ? "strong" : "weak");

/**
 * What was done with a drawing pen. `pen` and `start` were chosen when the game's moves were `past`. After any other
 * move, the pen is wherever those of its `links` that are still on the board lead.
 */
type Stroke = { pen: DrawingPen; past: Game["past"]; start: LinkEnd | null; links: DrawnLink[]; missed?: number };

/** The pen in the player's hand. The game holds the pen for notes, and only candidates on screen can be drawn on. */
export function usePen(game: Game, act: (action: Action) => void) {
  const [stroke, setStroke] = useState<Stroke | null>(null);
  const shown = shownPosition(game);
  const onBoard = heldIn(shown, game.drawing).links;
  const isOnBoard = ({ strong, from, to }: DrawnLink) =>
    onBoard.some((link) => link.strong === strong && sameEnd(link.from, from) && sameEnd(link.to, to));
  const gone = stroke?.links.findIndex((link) => !isOnBoard(link)) ?? -1;
  const links = stroke?.links.slice(0, gone < 0 ? undefined : gone) ?? [];
  const last = links[links.length - 1];
  const isAsLeft = stroke?.past === game.past;
  const from = last?.to ?? (isAsLeft ? stroke.start : null);

  function penNow(): Pen {
    if (!stroke) return game.noting && game.noteStyle === "auto" ? "centre" : (game.noting ?? "digit");
    // A chain's links are strong and weak by turns, so each goes on from the last as the other kind.
    const [first] = stroke.links;
    return isAsLeft || !first ? stroke.pen : linkPen(last ? !last.strong : first.strong);
  }
  const current = penNow();
  const begin = (pen: DrawingPen, more?: Partial<Stroke>) =>
    setStroke({ pen, past: game.past, start: null, links: [], ...more });

  function take(next: Pen) {
    if (next === "digit" || next === "centre" || next === "corner") {
      setStroke(null);
      act({ type: "noting", kind: next === "digit" ? undefined : next });
    } else begin(next, isLink(next) ? { start: from, links } : {});
  }

  function draw(selected: readonly number[], digit: number) {
    const pen = current as DrawingPen;
    const cells = selected.filter((cell) => isIn(shown.candidates, { cell, digit }));
    const to = { cells, digit };
    if (!cells.length) begin(pen, { start: from, links, missed: digit });
    else if (isPaint(pen)) act({ type: "paint", spots: cells.map((cell) => ({ cell, digit })), colour: pen });
    else if (!from) begin(pen, { start: to });
    else if (sameEnd(from, to)) begin(pen);
    else {
      const link = { strong: pen === "strong", from, to };
      begin(pen, { links: [...links, link] });
      act({ type: "link", link });
    }
  }

  const putDown = () => setStroke(null);
  return {
    current,
    draws: stroke !== null,
    /** Where the link that is being drawn begins. */
    from,
    /** The digit that was just pressed in vain. */
    missed: isAsLeft ? stroke.missed : undefined,
    take,
    /** Taking the pen that is in hand puts it down. */
    toggle: (next: Pen) => (next !== current ? take(next) : stroke ? putDown() : take("digit")),
    putDown,
    nextPaint: () => take(PAINTS[(PAINTS.indexOf(current as Paint) + 1) % PAINTS.length] as Paint),
    nextLink: () => take(linkPen(current !== "strong")),
    draw,
    paintCells: (cells: readonly number[]) =>
      isPaint(current) && act({ type: "paint", spots: cells.map((cell) => ({ cell })), colour: current }),
    endChain: () => begin("strong"),
  };
}
