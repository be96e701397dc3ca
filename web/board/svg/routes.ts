// Finds a way for each link that passes between the digits, and breaks the line where there is none.

import { pathThrough } from "../../rules/pen";
import { CELL, cellAt, distance, PITCH, type PlanePoint, placeOf } from "../../rules/plane";
import { badgeAt, type Scene, type SceneLine } from "../scene/scene";
import type { Glyph } from "./characters";
import { glyphOf } from "./glyphs";

const SAMPLE_SPACING = 2;
/** Trying curves is a large part of a first drawing, so they are tried on fewer points than are drawn. */
const TRIAL_SPACING = 5;
const BADGE_CLEARANCE = PITCH / 2 + 0.5;
/** Half the width and height of a glyph, with room for the line's own width. */
const CANDIDATE_CLEARANCE = { x: 6.5, y: 7.9 };
const VALUE_CLEARANCE = { x: 14, y: 17 };
/** How far a link may swing out. 9 and 27 are the lanes between candidates. */
const BENDS = [0, ...[9, 11, 15, 20, 27, 36, 48].flatMap((bend) => [bend, -bend])];
const BARB = { length: 7.5, angle: 0.5 };
const COST = { hidden: 9, shared: 2, boxLine: 1.5, bend: 1, lane: 8 };

const isWithin = (point: PlanePoint, centre: PlanePoint, reach: PlanePoint, scale = 1): boolean =>
  Math.abs(point.x - centre.x) < reach.x * scale && Math.abs(point.y - centre.y) < reach.y * scale;

function isOnDigit(scene: Scene, glyphs: Glyph[][], point: PlanePoint): boolean {
  const cell = cellAt(point);
  if (cell === null) return true;
  if (scene.position.values[cell]) return isWithin(point, placeOf(cell), VALUE_CLEARANCE);
  return (glyphs[cell] ?? []).some(
    (glyph) =>
      isWithin(point, glyph, CANDIDATE_CLEARANCE, glyph.scale) ||
      (badgeAt(scene, cell, glyph.digit) && distance(point, glyph) < BADGE_CLEARANCE * glyph.scale),
  );
}

/** How far a curve has come along the straight line, and how far it is to one side, at `t` from 0 to 1. */
type Profile = (t: number, length: number, bend: number) => { along: number; aside: number };

const arc: Profile = (t, length, bend) => ({ along: t * length, aside: 4 * bend * t * (1 - t) });

/** It turns out in a quarter circle, clear of the neighbouring candidate, and then runs parallel. */
const lane: Profile = (t, length, bend) => {
  const radius = Math.abs(bend);
  const turn = (Math.PI / 2) * radius;
  const travelled = Math.min(t, 1 - t) * (length + 2 * (turn - radius));
  const angle = Math.min(travelled, turn) / radius;
  const along = radius * (1 - Math.cos(angle)) + Math.max(0, travelled - turn);
  return { along: t < 0.5 ? along : length - along, aside: bend * Math.sin(angle) };
};

type Curve = { from: Glyph; to: Glyph; bend: number; profile: Profile };

/** Visits the curve's points outside its two badges, until `visit` returns false. */
function walk({ from, to, bend, profile }: Curve, spacing: number, visit: (point: PlanePoint) => unknown): void {
  const length = distance(from, to);
  const count = Math.ceil((length + Math.abs(bend)) / spacing);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const clearance = BADGE_CLEARANCE * from.scale;
  for (let index = 0; index <= count; index++) {
    const { along, aside } = profile(index / count, length, bend);
    if (Math.min(along, length - along) ** 2 + aside ** 2 < clearance ** 2) continue;
    if (visit({ x: from.x + dx * along - dy * aside, y: from.y + dy * along + dx * aside }) === false) return;
  }
}

/** A link between groups joins their two nearest candidates. */
function nearestEnds(glyphs: Glyph[][], { from, to }: SceneLine): [Glyph, Glyph] | undefined {
  const pairs = from.cells.flatMap((a) =>
    to.cells.map((b): [Glyph, Glyph] => [glyphOf(glyphs, a, from.digit), glyphOf(glyphs, b, to.digit)]),
  );
  return pairs.filter((pair) => distance(...pair)).sort((a, b) => distance(...a) - distance(...b))[0];
}

const isOnBoxLine = ({ x, y }: PlanePoint): boolean => Math.min((x + 4.5) % (3 * CELL), (y + 4.5) % (3 * CELL)) < 9;

const patchOf = ({ x, y }: PlanePoint): number => Math.round(x / 5) * 1000 + Math.round(y / 5);

function cheapestCurve(from: Glyph, to: Glyph, costOf: (point: PlanePoint) => number): Curve {
  let best = { curve: { from, to, bend: 0, profile: arc }, cost: Infinity };
  for (const bend of BENDS.filter((bend) => Math.abs(bend) < distance(from, to) / 2.5)) {
    for (const profile of bend ? [arc, lane] : [arc]) {
      const curve = { from, to, bend, profile };
      let cost = Math.abs(bend) * COST.bend + (profile === lane ? COST.lane : 0);
      if (cost >= best.cost) continue;
      walk(curve, TRIAL_SPACING, (point) => {
        cost += (costOf(point) * TRIAL_SPACING) / SAMPLE_SPACING;
        return cost < best.cost;
      });
      if (cost < best.cost) best = { curve, cost };
    }
  }
  return best.curve;
}

/** The two strokes of an arrow's head, at the end of a run. */
function barbsOf(run: readonly PlanePoint[] = []): PlanePoint[][] {
  const [before, tip] = run.slice(-2);
  if (!before || !tip) return [];
  const backward = Math.atan2(before.y - tip.y, before.x - tip.x);
  return [backward - BARB.angle, backward + BARB.angle].map((angle) => [
    tip,
    { x: tip.x + BARB.length * Math.cos(angle), y: tip.y + BARB.length * Math.sin(angle) },
  ]);
}

/** Each line with the runs of points that are drawn. There is a digit between each run and the next. */
export function routesOf(scene: Scene, glyphs: Glyph[][]): { line: SceneLine; runs: PlanePoint[][] }[] {
  const taken = new Set<number>();
  function costOf(point: PlanePoint): number {
    if (isOnDigit(scene, glyphs, point)) return COST.hidden;
    return taken.has(patchOf(point)) ? COST.shared : isOnBoxLine(point) ? COST.boxLine : 0;
  }
  return scene.lines.map((line) => {
    const ends = nearestEnds(glyphs, line);
    // Neighbouring badges touch, which joins them better than a line could.
    if (!ends || distance(...ends) <= PITCH * ends[0].scale + 1) return { line, runs: [] };
    const runs: PlanePoint[][] = [[]];
    walk(cheapestCurve(...ends, costOf), SAMPLE_SPACING, (point) => {
      taken.add(patchOf(point));
      if (isOnDigit(scene, glyphs, point)) runs.push([]);
      else runs[runs.length - 1]?.push(point);
    });
    const drawn = runs.filter((run) => run.length > 1);
    return { line, runs: line.look === "arrow" ? [...drawn, ...barbsOf(drawn[drawn.length - 1])] : drawn };
  });
}

/** Every other point is enough for a smooth line. */
export function pathOf(runs: readonly PlanePoint[][]): string {
  const thinned = (run: PlanePoint[]) => run.filter((_, index) => index % 2 === 0 || index === run.length - 1);
  return runs.map((run) => pathThrough(thinned(run))).join("");
}
