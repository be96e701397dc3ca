// Turns a position and its overlays into a scene.

import type { Candidate, OwnMarks, Position } from "../../engine/position";
import type { Drawing } from "../../engine/position/drawing";
import { geometryOf } from "../../engine/position/geometry";
import type { Mistake, Rejection } from "../../engine/results";
import type { Step } from "../../engine/step";
import { bitOf, CELLS, digitsOf } from "../../rules/grid";
import { drawRules } from "../../rules/variants";
import { addDrawing } from "./drawing";
import { addBadge, addBadges, addFrames, type Scene } from "./scene";
import { addStep, type StepStage } from "./step";

export type Overlays = {
  step?: Step | null;
  stage?: StepStage;
  /** The case of the step's proof that plays out. A forcing net's one case is 0, and its lines count from 1. */
  proofCase?: number | null;
  selected?: readonly number[];
  cursor?: number | null;
  /** Candidates that the player has chosen to remove. */
  picked?: readonly Candidate[];
  mistakes?: readonly Mistake[];
  /** A digit to highlight. */
  digit?: number | null;
  /** Highlights the cells that have two candidates. */
  pairs?: boolean;
  shaded?: readonly number[];
  /** A faint wash, as for the cells that a selected one sees. */
  lit?: readonly number[];
  rejection?: Rejection | null;
  drawing?: Drawing | null;
  /** Writes the position's candidates as these centre and corner marks. */
  marks?: OwnMarks;
  /** False leaves out the candidates, but for those that are marked or in the step's own cells. */
  candidates?: boolean;
};

function addRejection(scene: Scene, { code, cells, digits, core, house }: Rejection): void {
  addFrames(scene, core, "pattern");
  if (house !== undefined) {
    scene.houses.push({ house, role: "base" });
    addBadges(scene, core, digits, "link");
  }
  if (code === "unrestricted") {
    digits.forEach((digit, index) => {
      const [a = 0, b = 0] = cells.slice(2 * index);
      addBadges(scene, [a, b], [digit], "wrong");
      scene.lines.push({ from: { cells: [a], digit }, to: { cells: [b], digit }, look: "blind" });
    });
  } else if (code === "no-target") addBadges(scene, cells, digits, "z");
  else if (code === "no-link") addBadges(scene, cells, digits, "link");
  else if (code === "loose-link" || code === "extra-candidate") addBadges(scene, cells, digits, "wrong");
  else if (code === "filled-cell" || core.length) addFrames(scene, cells, "wrong");
  else addBadges(scene, cells, digits, code === "naked-subset" ? "pattern" : "wrong");
}

/** The engine drops stale candidates before it reasons, so a picture of its reasoning does too. */
function withoutStale(position: Position): Position {
  const legal = geometryOf(position.rules).legalCandidates(position.values);
  return { ...position, candidates: legal.map((mask, cell) => mask & (position.candidates[cell] ?? 0)) };
}

function hideCandidates(scene: Scene, keptCells: readonly number[]): void {
  scene.shown = scene.shown.map((mask, cell) => (keptCells.includes(cell) ? mask : 0));
  for (const { cell, digit } of scene.badges.values()) scene.shown[cell] = (scene.shown[cell] ?? 0) | bitOf(digit);
}

export function sceneOf(given: Position, overlays: Overlays): Scene {
  const isReasoned = overlays.rejection || (overlays.step && overlays.stage !== "where");
  const position = isReasoned ? withoutStale(given) : given;
  const { values, candidates, sketch } = position;
  const { step, digit, rejection, shaded = [], selected = [], picked = [], mistakes = [] } = overlays;
  const shown = CELLS.map((cell) =>
    values[cell] || (sketch && !sketch.cells.includes(cell)) ? 0 : (candidates[cell] ?? 0),
  );
  const scene: Scene = {
    position,
    clues: [],
    shown,
    focus: null,
    houses: [],
    frames: [],
    badges: new Map(),
    lines: [],
    tags: [],
  };
  scene.marks = overlays.marks;
  addFrames(scene, overlays.lit ?? [], "lit");
  addFrames(scene, shaded, "shaded");
  if (overlays.pairs)
    addFrames(
      scene,
      CELLS.filter((cell) => digitsOf((scene.marks?.centre ?? shown)[cell] ?? 0).length === 2),
      "pair",
    );
  if (digit) {
    addFrames(
      scene,
      CELLS.filter((cell) => values[cell] === digit),
      "highlight",
    );
    addBadges(
      scene,
      CELLS.filter((cell) => shown[cell]),
      [digit],
      "highlight",
    );
  }
  if (step) addStep(scene, step, overlays.stage, overlays.proofCase);
  if (overlays.drawing) addDrawing(scene, overlays.drawing);
  const before = scene.frames.length;
  if (rejection) addRejection(scene, rejection);
  // A rejection's frames are on selected cells, and take the place of the selection's.
  const judged = scene.frames.slice(before).map(({ cell }) => cell);
  addFrames(
    scene,
    selected.filter((cell) => !judged.includes(cell)),
    "selected",
  );
  for (const candidate of picked) addBadge(scene, { ...candidate, look: "removed" });
  for (const mistake of mistakes) {
    addFrames(scene, [mistake.cell], "wrong");
    if (mistake.kind === "missing-candidate") addBadge(scene, { ...mistake, look: "wrong" });
  }
  for (const { cell } of [...picked, ...mistakes]) scene.focus?.add(cell);
  if (overlays.candidates === false) hideCandidates(scene, isReasoned && step ? step.cells : []);
  if (position.rules) scene.clues = drawRules(position.rules, scene.focus);
  return scene;
}
