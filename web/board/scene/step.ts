// Puts a step on a scene. It knows roles and facts, and no techniques.

import { CELLS, uniqueBy } from "../../common/grid";
import { type Candidate, sameCandidate } from "../../engine/position";
import { geometryOf } from "../../engine/position/geometry";
import type { Case, Fact, LinkEnd, Role, Step } from "../../engine/step";
import { cellsToSearch, housesToSearch, linesOf, setLetter } from "../../explain";
import { addNet } from "./net";
import {
  addBadge,
  addBadges,
  addFrames,
  addLinkEnds,
  badgeAt,
  type CellFrame,
  holds,
  lineOf,
  type Scene,
  type SceneLine,
  trueLook,
} from "./scene";

/** How much of a step shows: where to look, its pattern, or also what it removes and places. */
export type StepStage = "where" | "pattern" | "full";

/** Where a cell or a candidate has several roles, the later one here shows. */
const PRECEDENCE: Role[] = ["pattern", "pincer", "fin", "set", "pivot", "link", "color-a", "color-b", "extra", "z"];

const MOST_ONWARD_LINES = 4;
const CORNERS = 4;

/** More would be a tangle, and are left to the cases. */
const unlessTangled = (lines: SceneLine[]): SceneLine[] => (lines.length > MOST_ONWARD_LINES ? [] : lines);

function addPattern(scene: Scene, step: Step): void {
  const frames = new Map<number, CellFrame>();
  for (const role of PRECEDENCE) {
    step.marks
      .filter((mark) => mark.role === role)
      .forEach(({ cells, digits }, order) => {
        addBadges(scene, cells, digits, role);
        if (digits.length) return;
        if (role === "set") scene.tags.push(...cells.map((cell) => ({ cell, text: setLetter(order) })));
        for (const cell of cells) {
          // Sets may overlap, and a shared cell then wears both frames.
          if (role === "set" && frames.get(cell)?.look === "set") addFrames(scene, [cell], role, order);
          else frames.set(cell, { cell, look: role, order });
        }
      });
  }
  scene.frames.push(...frames.values());
  scene.houses.push(...step.houses);
  scene.focus = new Set([...step.cells, ...[...step.marks, ...(step.clues ?? [])].flatMap(({ cells }) => cells)]);
}

const cellsAtStake = ({ set, cells }: Fact): number[] => (set.length ? set : cells);

/** The weak links by which a case goes on from one settled cell to the next, if it doesn't list them itself. */
function onwardLines({ position }: Scene, { facts }: Case): SceneLine[] {
  if (facts.some(({ kind }) => kind === "not")) return [];
  const { sees } = geometryOf(position.rules);
  return facts.flatMap(({ basis, cells, digits: [digit = 0] }, index) => {
    if (basis !== "cell") return [];
    return facts
      .slice(index + 1)
      .flatMap(cellsAtStake)
      .filter((cell) => holds(position, cell, digit) && cells.every((source) => sees(source, cell)))
      .map((cell): SceneLine => ({ from: { cells, digit }, to: { cells: [cell], digit }, look: "weak" }));
  });
}

function addOutcome(scene: Scene, step: Step): void {
  for (const candidate of step.eliminations) addBadge(scene, { ...candidate, look: "removed" });
  for (const candidate of step.placements) {
    addBadge(scene, { ...candidate, look: "placed" });
    // What forces a placement stays in front: its house and the same digit elsewhere, or else the digits that it sees.
    const { values, rules } = scene.position;
    const { cellsOf, peersOf } = geometryOf(rules);
    const reasons = step.houses.length
      ? [
          ...step.houses.flatMap(({ house }) => cellsOf(house)),
          ...CELLS.filter((cell) => values[cell] === candidate.digit),
        ]
      : peersOf(candidate.cell).filter((cell) => values[cell]);
    for (const cell of reasons) scene.focus?.add(cell);
  }
  for (const cell of new Set(step.eliminations.map(({ cell }) => cell))) {
    if (!step.cells.includes(cell)) addFrames(scene, [cell], "target");
    scene.focus?.add(cell);
  }
}

/** A link that is listed twice is drawn once. */
function distinct(lines: SceneLine[]): SceneLine[] {
  const endsOf = ({ from, to }: SceneLine) => [from, to].map(({ cells, digit }) => `${cells}=${digit}`).sort();
  return uniqueBy(lines, (line) => `${endsOf(line)}`);
}

/** Where a link's end removes a candidate across a rule, which sight alone wouldn't explain. */
function linesToTargets({ clashes = [], eliminations }: Step): SceneLine[] {
  const endAt = ({ cell, digit }: Candidate): LinkEnd => ({ cells: [cell], digit });
  return clashes
    .filter(({ from, to }) => eliminations.some((target) => sameCandidate(target, from) || sameCandidate(target, to)))
    .map(({ from, to }): SceneLine => ({ from: endAt(from), to: endAt(to), look: "weak" }));
}

/** Every link, with both of its ends marked. */
function addLinks(scene: Scene, step: Step, stage: StepStage): void {
  const onward = step.cases.flatMap((proof) => onwardLines(scene, proof));
  const outward = stage === "full" ? linesToTargets(step) : [];
  scene.lines = distinct([...step.links.map(lineOf), ...unlessTangled(onward), ...unlessTangled(outward)]);
  addLinkEnds(scene, scene.lines);
}

function addCase(scene: Scene, step: Step, proof: Case): void {
  const { sees } = geometryOf(scene.position.rules);
  const isDecided = (cell: number, digit: number) => badgeAt(scene, cell, digit)?.order !== undefined;
  function ruleOut(cells: number[], digit: number, order: number) {
    const open = cells.filter((cell) => !isDecided(cell, digit) && badgeAt(scene, cell, digit)?.look !== "removed");
    addBadges(scene, open, [digit], "false", order);
  }
  proof.facts.forEach((fact, order) => {
    const { kind, cells, digits, house } = fact;
    if (kind === "is" || kind === "locked") {
      addBadges(scene, cells, digits, trueLook(fact), order);
      // A case leaves unsaid that a digit goes from the cells that see it, so the picture says it.
      const later = proof.facts.slice(order + 1).flatMap(cellsAtStake);
      for (const digit of digits) {
        const holders = cells.filter((cell) => holds(scene.position, cell, digit));
        const seers = later.filter((cell) => holders.every((holder) => sees(cell, holder)));
        ruleOut(seers, digit, order);
      }
      // So does a digit that a rule forbids beside it.
      const isFact = ({ cell, digit }: Candidate) => `${cells}` === `${cell}` && `${digits}` === `${digit}`;
      for (const { from, to } of step.clashes ?? []) {
        const other = isFact(from) ? to : isFact(to) && from;
        if (other && later.includes(other.cell)) ruleOut([other.cell], other.digit, order);
      }
    } else if (kind === "not") for (const digit of digits) ruleOut(cells, digit, order);
    else if (kind === "homeless" && house !== null) scene.houses.push({ house, role: "wrong" });
    else if (kind === "crowded" || cells.length === CORNERS) addFrames(scene, cells, "wrong");
  });
  const inPlay = ({ cells, digit }: LinkEnd) => cells.some((cell) => isDecided(cell, digit));
  const lines = [...step.links.map(lineOf), ...(step.links.length ? onwardLines(scene, proof) : [])];
  scene.lines = distinct(lines.filter(({ from, to }) => inPlay(from) && inPlay(to)));
  for (const cell of proof.facts.flatMap(cellsAtStake)) scene.focus?.add(cell);
}

export function addStep(scene: Scene, step: Step, stage: StepStage = "full", proofCase?: number | null): void {
  if (stage === "where") {
    const cells = cellsToSearch(step);
    const houses = cells.length ? [] : housesToSearch(scene.position, step);
    addFrames(scene, cells, "where");
    scene.houses.push(...houses.map((house) => ({ house, role: "where" as const })));
    return;
  }
  const lines = linesOf(step);
  if (lines.length && stage === "full") {
    addFrames(scene, lines[0]?.cells ?? [], "pivot");
    addNet(scene, lines, proofCase);
    if (typeof proofCase !== "number") addOutcome(scene, step);
    return;
  }
  addPattern(scene, step);

  const proof = step.cases[proofCase ?? -1];
  if (!proof && step.links.length) addLinks(scene, step, stage);
  // A case's facts take the place of the roles that they are about.
  if (proof) for (const [key, { look }] of scene.badges) if (look === "z" || look === "link") scene.badges.delete(key);
  if (stage === "full") addOutcome(scene, step);
  if (proof) addCase(scene, step, proof);
}
