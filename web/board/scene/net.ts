// Puts a forcing net on a scene: its facts with their numbers, what they strike, and arrows between them.
import type { Fact, LinkEnd } from "../../engine/step";
import { obstaclesTo, strikes } from "../../explain";
import { addBadges, addFrames, holds, type Scene, trueLook } from "./scene";

const isContradiction = ({ kind }: Fact): boolean => kind === "crowded" || kind === "homeless" || kind === "broken";

/** A fact as the end of an arrow: its candidates of this digit, or else of its first. */
function endOf({ position }: Scene, { cells, digits }: Fact, wanted = 0): LinkEnd {
  const digit = digits.includes(wanted) ? wanted : (digits[0] ?? 0);
  return { cells: cells.filter((cell) => holds(position, cell, digit)), digit };
}

function addFact(scene: Scene, fact: Fact): void {
  const { kind, cells, digits, house } = fact;
  if (kind === "homeless" && house !== null) scene.houses.push({ house, role: "wrong" });
  else if (isContradiction(fact)) addFrames(scene, cells, "wrong");
  else if (kind === "not") addBadges(scene, cells, digits, "false");
  else addBadges(scene, cells, digits, trueLook(fact));
}

/** Strikes all that a fact's reason relies on, and returns the arrows from its premises to those candidates. */
function addReason(scene: Scene, facts: readonly Fact[], fact: Fact): Scene["lines"] {
  const premises = (fact.premises ?? []).flatMap((index) => facts[index] ?? []);
  return obstaclesTo(scene.position, fact).flatMap(({ cell, digit }) => {
    const premise = premises.find((other) => strikes(scene.position, other, { cell, digit }));
    if (!premise) return [];
    addBadges(scene, [cell], [digit], "false");
    scene.focus?.add(cell);
    // Within one cell an arrow has no room, so it goes on to the fact.
    const to =
      `${premise.cells}` === `${cell}` && !isContradiction(fact) ? endOf(scene, fact) : { cells: [cell], digit };
    return { from: endOf(scene, premise, digit), to, look: "arrow" as const };
  });
}

/**
 * With a `line`, counted from 1, the net goes up to that fact, which alone has its reason drawn. Otherwise it is whole,
 * and each fact has one arrow, from the last of its premises, since more would be a tangle.
 */
export function addNet(scene: Scene, facts: readonly Fact[], line?: number | null): void {
  const shown = facts.slice(0, line || undefined);
  const last = shown[shown.length - 1];
  if (!last) return;
  const numbered = line ? [...(last.premises ?? []), line - 1] : shown.keys();
  scene.focus = new Set();
  if (line && last.house !== null && !isContradiction(last)) scene.houses.push({ house: last.house, role: "base" });
  for (const fact of line ? [last] : shown) {
    const arrows = addReason(scene, facts, fact);
    const latest = facts[Math.max(...(fact.premises ?? []))];
    if (line || isContradiction(fact)) scene.lines.push(...arrows);
    else if (latest) scene.lines.push({ from: endOf(scene, latest), to: endOf(scene, fact), look: "arrow" });
  }
  for (const fact of shown) addFact(scene, fact);
  for (const index of numbered) {
    const { cells = [] } = facts[index] ?? {};
    for (const cell of cells) scene.focus.add(cell);
    scene.tags.push({ cell: cells[0] ?? 0, text: `${index + 1}` });
  }
}
