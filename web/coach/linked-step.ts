// How a step travels in a link or a post. The receiver's engine checks it, so nothing false can be shown as a deduction.
import type { Chain } from "../engine/chain";
import type { Engine } from "../engine/engine";
import type { Position } from "../engine/position";
import type { Link, Step } from "../engine/step";
import { isTechniqueId, techniqueOf } from "../engine/techniques";
import type { StepName } from "../formats/step-name";
import type { Question } from "./advice";
import { fitsName, stepHere } from "./find-step";
import type { Work } from "./jobs";

/** What a view has on its board: a step, or a question of the player's own, whose answer may be no step. */
export type OnBoard = { position: Position; step: Step | null; question?: Question };

/** A step's links as a chain. The ends of a set's link name the whole set, or another set might be taken for it. */
function chainOf({ links, ring, eliminations, placements }: Step): Chain | undefined {
  const isJoined = links.every(({ from }, index) => !index || from.digit === links[index - 1]?.to.digit);
  if (links.length < 3 || !isJoined) return undefined;
  const ends = [...links.slice(0, 1).map(({ from }) => from), ...links.map(({ to }) => to)];
  const setOf = (link?: Link) => (link?.set.length ? link.set : undefined);
  const nodes = ends.map(({ cells, digit }, index) => ({
    cells: setOf(links[index]) ?? setOf(links[index - 1]) ?? cells,
    digits: [digit],
  }));
  return {
    nodes: ring ? nodes.slice(0, -1) : nodes,
    strong: links.map(({ strong }) => strong),
    eliminations,
    placements,
  };
}

const proofOf = (step?: Step) => step && JSON.stringify([step.technique, step.cells, step.links]);

/**
 * A pattern is told by its cells and targets. A search for chains lists only some of those that there are, and another
 * release may list others, so a chain goes with its links, as does whatever else its name would not bring back.
 */
export function nameForLink(engine: Engine, position: Position, step: Step): StepName {
  const { technique, cells, eliminations, placements } = step;
  const name = { technique, cells, eliminations, placements };
  const chain = chainOf(step);
  const [judged] = (chain && engine.judgeChain(position, chain).steps) ?? [];
  if (proofOf(judged) !== proofOf(step)) return name;
  // A judged loop may also place a digit, which the step that was shown left for later.
  const isSame = judged?.placements.length === placements.length;
  if (isSame && ["chains", "sets"].includes(techniqueOf(technique).family)) return { ...name, chain };
  return proofOf(stepHere(engine, position, name)) === proofOf(step) ? name : { ...name, chain };
}

/** The step that a link names, or else one of its technique with the same effect: a later release may prove it another way. */
export function linkedAmong(steps: readonly Step[], name: StepName): Step | undefined {
  const alike = steps.filter((step) => fitsName(step, { ...name, cells: undefined }));
  const { chain, cells } = name;
  if (chain) return alike.find((step) => JSON.stringify(chainOf(step)?.nodes) === JSON.stringify(chain.nodes));
  return alike.find((step) => `${step.cells}` === `${cells}`) ?? alike.find((step) => fitsName(step, name)) ?? alike[0];
}

/** Null if the link's step doesn't hold here, or is of a technique that this release doesn't have. */
export function* findLinked(engine: Engine, position: Position, name: StepName): Work<Step | null> {
  yield 0;
  const { technique, chain } = name;
  if (chain) return engine.judgeChain(position, chain).steps?.[0] ?? null;
  if (!isTechniqueId(technique)) return null;
  return (
    stepHere(engine, position, name) ?? linkedAmong(engine.steps(position, { techniques: [technique] }), name) ?? null
  );
}
