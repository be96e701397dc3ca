import { bitOf } from "../../common/grid";
import type { LinkEnd, Position } from ".";

export const PAINTS = ["blue", "orange", "green", "purple", "red", "yellow"] as const;
export type Paint = (typeof PAINTS)[number];

/** What an author or a player has drawn on a board. It claims nothing, and the engine never reads it. */
export type Drawing = {
  /** With a digit the colour is on that candidate, and without one on the whole cell. Of two on one spot, the later shows. */
  colours: { cell: number; digit?: number; colour: Paint }[];
  links: { strong: boolean; from: LinkEnd; to: LinkEnd }[];
  labels: { cell: number; text: string }[];
  /** Candidates that are drawn struck out, and stay in the position. */
  struck: { cell: number; digit: number }[];
};

export const emptyDrawing = (): Drawing => ({ colours: [], links: [], labels: [], struck: [] });

export const isBlank = (drawing: Drawing | null | undefined): boolean =>
  Object.values(drawing ?? {}).every((list) => list.length === 0);

/** The drawing without its marks on candidates that the position doesn't hold, since it outlasts the moves made under it. */
export function heldIn({ values, candidates }: Position, { colours, links, labels, struck }: Drawing): Drawing {
  const isHeld = ({ cell, digit }: { cell: number; digit?: number }) =>
    !digit || (!values[cell] && (candidates[cell] ?? 0) & bitOf(digit));
  const held = ({ cells, digit }: LinkEnd): LinkEnd => ({
    cells: cells.filter((cell) => isHeld({ cell, digit })),
    digit,
  });
  return {
    colours: colours.filter(isHeld),
    links: links
      .map(({ strong, from, to }) => ({ strong, from: held(from), to: held(to) }))
      .filter(({ from, to }) => from.cells.length && to.cells.length),
    labels,
    struck: struck.filter(isHeld),
  };
}
