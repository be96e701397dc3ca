// The moves that change what the player has drawn.
import type { Drawing, Paint } from "../engine/position/drawing";
import type { LinkEnd } from "../engine/step";

/** A whole cell, or with a digit one candidate. */
export type PaintSpot = { cell: number; digit?: number };
export type DrawnLink = Drawing["links"][number];

const sameSpot = (a: PaintSpot, b: PaintSpot): boolean => a.cell === b.cell && a.digit === b.digit;

export const sameEnd = (a: LinkEnd, b: LinkEnd): boolean =>
  a.digit === b.digit && a.cells.length === b.cells.length && a.cells.every((cell) => b.cells.includes(cell));

/** Takes the colour off if every spot has it already. */
export function paint(drawing: Drawing, spots: readonly PaintSpot[], colour: Paint): Drawing {
  const isPainted = (spot: PaintSpot) => drawing.colours.some((old) => old.colour === colour && sameSpot(old, spot));
  const others = drawing.colours.filter((old) => !spots.some((spot) => sameSpot(old, spot)));
  const added = spots.every(isPainted) ? [] : spots.map((spot) => ({ ...spot, colour }));
  return { ...drawing, colours: [...others, ...added] };
}

/** Two ends have one link. Drawing the same one again takes it away. */
export function link(drawing: Drawing, drawn: DrawnLink): Drawing {
  const joins = (a: LinkEnd, b: LinkEnd) => sameEnd(a, drawn.from) && sameEnd(b, drawn.to);
  const old = drawing.links.find(({ from, to }) => joins(from, to) || joins(to, from));
  const others = drawing.links.filter((other) => other !== old);
  return { ...drawing, links: old?.strong === drawn.strong ? others : [...others, drawn] };
}

/** Takes away all that touches these cells. */
export function wipe({ colours, links, labels, struck }: Drawing, cells: readonly number[]): Drawing {
  const isElsewhere = ({ cell }: PaintSpot) => !cells.includes(cell);
  return {
    colours: colours.filter(isElsewhere),
    links: links.filter(({ from, to }) => [...from.cells, ...to.cells].every((cell) => isElsewhere({ cell }))),
    labels: labels.filter(isElsewhere),
    struck: struck.filter(isElsewhere),
  };
}
