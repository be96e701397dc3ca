// Turns a position and its overlays into a scene.

import { bitOf, CELLS, digitsOf } from "../../common/grid";
import type { Candidate, OwnMarks, Position } from "../../engine/position";
import type { Drawing } from "../../engine/position/drawing";
import { geometryOf } from "../../engine/position/geometry";
import type { Mistake, Rejection } from "../../engine/results";
import type { Step } from "../../engine/step";
import { drawRules } from "../../rules/variants";
import { addDrawing } from "./drawing";
import { addRejection } from "./rejection";
import { addBadge, addBadges, addFrames, emptyScene, type Scene } from "./scene";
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

/** The engine drops stale candidates before it reasons, so a picture of its reasoning does too. */
function withoutStale(position: Position): Position {
  const legal = geometryOf(position.rules).legalCandidates(position.values);
  return { ...position, candidates: legal.map((mask, cell) => mask & (position.candidates[cell] ?? 0)) };
}

function hideCandidates(scene: Scene, keptCells: readonly number[]): void {
  scene.shown = scene.shown.map((mask, cell) => (keptCells.includes(cell) ? mask : 0));
  for (const { cell, digit } of scene.badges.values()) scene.shown[cell] = (scene.shown[cell] ?? 0) | bitOf(digit);
}

/** What lies under a step: the washes and highlights that help a player to look. */
function addAids(scene: Scene, { lit = [], shaded = [], pairs, digit }: Overlays): void {
  const { position, shown, marks } = scene;
  const isPair = (cell: number) => digitsOf((marks?.centre ?? shown)[cell] ?? 0).length === 2;
  addFrames(scene, lit, "lit");
  addFrames(scene, shaded, "shaded");
  if (pairs) addFrames(scene, CELLS.filter(isPair), "pair");
  if (!digit) return;
  for (const cell of CELLS) {
    if (position.values[cell] === digit) addFrames(scene, [cell], "highlight");
    else if (shown[cell]) addBadges(scene, [cell], [digit], "highlight");
  }
}

export function sceneOf(given: Position, overlays: Overlays): Scene {
  const { step, stage, rejection, drawing, marks, selected = [], picked = [], mistakes = [] } = overlays;
  const isReasoned = rejection || (step && stage !== "where");
  const position = isReasoned ? withoutStale(given) : given;
  const scene = emptyScene(position, marks);
  addAids(scene, overlays);
  if (step) addStep(scene, step, stage, overlays.proofCase);
  if (drawing) addDrawing(scene, drawing);
  const before = scene.frames.length;
  if (rejection) addRejection(scene, rejection);
  // A rejection's frames are on selected cells, and take the place of the selection's.
  const judged = scene.frames.slice(before).map(({ cell }) => cell);
  const unjudged = selected.filter((cell) => !judged.includes(cell));
  addFrames(scene, unjudged, "selected");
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
