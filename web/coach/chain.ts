// The verdict on a chain that a person typed or drew.
import type { Chain, ChainFault } from "../engine/chain";
import type { Engine } from "../engine/engine";
import type { Position } from "../engine/position";
import type { Check } from "../engine/results";
import type { Step } from "../engine/step";
import { isFaulty } from "./advice";
import { playBasics } from "./basics";
import type { Work } from "./jobs";

/** On a position with a mistake there are neither steps nor a fault: nothing follows from it. */
export type ChainAdvice = { position: Position; played: Step[]; check: Check; steps: Step[]; fault?: ChainFault };

/** Judges the chain in this very position. */
export function* adviseOnChain(engine: Engine, position: Position, chain: Chain): Work<ChainAdvice> {
  const check = engine.check(position);
  if (isFaulty(check)) return { position, played: [], check, steps: [] };
  yield 0;
  const { steps = [], reason } = engine.judgeChain(position, chain);
  return { position, played: [], check, steps, fault: reason };
}

/** Posts often give just the puzzle, and a chain for "after the basics". If it fails at both, the later failure counts. */
export function* findChain(engine: Engine, start: Position, chain: Chain): Work<ChainAdvice> {
  const here = yield* adviseOnChain(engine, start, chain);
  if (!here.fault) return here;
  const { position, played } = yield* playBasics(engine, start, {});
  const later = yield* adviseOnChain(engine, position, chain);
  const reach = ({ fault }: ChainAdvice) => (fault ? (fault.link ?? chain.nodes.length) : Infinity);
  return reach(later) > reach(here) ? { ...later, played } : here;
}
