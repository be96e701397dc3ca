// What is to be drawn on a board, before it has any shape or colour.

import { bitOf } from "../../common/grid";
import type { Candidate, OwnMarks, Position } from "../../engine/position";
import type { Paint } from "../../engine/position/drawing";
import type { Fact, HouseMark, Link, LinkEnd, Role } from "../../engine/step";
import type { RuleLayer } from "../../rules/show";

type Numbers = readonly number[];

export type CellLook =
  Role | Paint | "target" | "wrong" | "pair" | "lit" | "shaded" | "where" | "highlight" | "selected";
export type CandidateLook =
  Role | Paint | "highlight" | "removed" | "placed" | "assumed" | "true" | "maybe" | "false" | "wrong";

/** `order` tells sets apart, and is a fact's turn in its case. */
export type CellFrame = { cell: number; look: CellLook; order?: number };
export type Badge = Candidate & { look: CandidateLook; order?: number };
export type SceneLine = { from: LinkEnd; to: LinkEnd; look: "strong" | "weak" | "blind" | "arrow" };

export type Scene = {
  position: Position;
  clues: RuleLayer[];
  /** Each cell's candidates as they are drawn. */
  shown: number[];
  /** With these, the candidates are written as a player's centre and corner marks. */
  marks?: OwnMarks;
  /** The cells that stay in front, or null if none steps back. */
  focus: Set<number> | null;
  houses: { house: number; role: HouseMark["role"] | "where" | "wrong" }[];
  frames: CellFrame[];
  /** By `badgeKey`: a candidate has one badge, the last that it was given. */
  badges: Map<number, Badge>;
  lines: SceneLine[];
  tags: { cell: number; text: string }[];
};

export function emptyScene(position: Position, marks?: OwnMarks): Scene {
  const { values, candidates, sketch } = position;
  const shown = candidates.map((mask, cell) => (values[cell] || (sketch && !sketch.cells.includes(cell)) ? 0 : mask));
  const drawn = { clues: [], houses: [], frames: [], badges: new Map(), lines: [], tags: [] };
  return { position, shown, marks, focus: null, ...drawn };
}

const badgeKey = (cell: number, digit: number): number => cell * 9 + digit - 1;

export const badgeAt = ({ badges }: Scene, cell: number, digit: number) => badges.get(badgeKey(cell, digit));

/** A cell's candidates as they are drawn, by kind. Those that are no corner marks stand in the centre. */
export function marksShown({ shown, marks }: Scene, cell: number): { centre: number; corner: number } {
  const [all, corner] = [shown[cell] ?? 0, marks?.corner[cell] ?? 0];
  return { centre: all & ((marks?.centre[cell] ?? 0) | ~corner), corner: all & corner };
}

export const holds = ({ values, candidates }: Position, cell: number, digit: number): boolean =>
  !values[cell] && Boolean((candidates[cell] ?? 0) & bitOf(digit));

export function addBadge(scene: Scene, badge: Badge): void {
  if (scene.position.values[badge.cell]) return;
  scene.badges.set(badgeKey(badge.cell, badge.digit), badge);
  scene.shown[badge.cell] = (scene.shown[badge.cell] ?? 0) | bitOf(badge.digit);
}

export function addBadges(scene: Scene, cells: Numbers, digits: Numbers, look: CandidateLook, order?: number): void {
  for (const cell of cells) {
    for (const digit of digits) if (holds(scene.position, cell, digit)) addBadge(scene, { cell, digit, look, order });
  }
}

/** Marks both ends of each link, where they have no badge yet. */
export function addLinkEnds(scene: Scene, links: readonly Pick<SceneLine, "from" | "to">[]): void {
  for (const { cells, digit } of links.flatMap(({ from, to }) => [from, to])) {
    for (const cell of cells) if (!badgeAt(scene, cell, digit)) addBadges(scene, [cell], [digit], "link");
  }
}

export const lineOf = ({ from, to, strong }: Pick<Link, "from" | "to" | "strong">): SceneLine => ({
  from,
  to,
  look: strong ? "strong" : "weak",
});

/** How a fact that these cells hold a digit is marked. */
export const trueLook = ({ cells, basis }: Fact): CandidateLook =>
  cells.length > 1 ? "maybe" : basis === "assumed" ? "assumed" : "true";

export function addFrames(scene: Scene, cells: Numbers, look: CellLook, order?: number): void {
  scene.frames.push(...cells.map((cell) => ({ cell, look, order })));
}
