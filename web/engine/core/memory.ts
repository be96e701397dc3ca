// The only module that touches the core's memory. c/api.h is the other side.

import { bitOf, maskOf } from "../../common/grid";
import { requestIn } from "../../generated/names";
import type { Chain } from "../chain";
import type { Position, Rules } from "../position";
import type { Effect } from "../step";
import { bytesOfRules, regionsInBytes } from "./rule-bytes";
import { type RankedStep, Reader, readStep } from "./wire";

export type CoreImports = { drain(length: number): void };

/** C's booleans arrive as 0 and 1. */
export type CoreExports = {
  memory: { buffer: ArrayBuffer };
  init(): void;
  request(): number;
  reply(): number;
  wings(largest: number, limit: number, everyKind: number, smallestFirst: number): void;
  steps(): void;
  hint(): void;
  path(goal: number): number;
  judge(): number;
  judgeChain(nodeCount: number): number;
  apply(): void;
  unlocks(): void;
  rate(): void;
  solve(): number;
  solveSlice(begin: number): number;
  check(): void;
  generate(seed: number, technique: number, level: number, difficulty: number, from: number, to: number): number;
};

export type Instantiate = (imports: CoreImports) => CoreExports | Promise<CoreExports>;

export type Core = Awaited<ReturnType<typeof openCore>>;

export async function openCore(instantiate: Instantiate) {
  let drained: RankedStep[] = [];
  const call = await instantiate({
    drain(length) {
      for (reader.at = 0; reader.at < length; ) drained.push(readStep(reader));
    },
  });
  call.init();

  // The memory never grows, so these views stay valid.
  const { buffer } = call.memory;
  const request = requestIn(buffer, call.request());
  const { candidates, removals, values, givens, placements, selected, wanted, givensKnown } = request;
  const reader = new Reader(new Uint8Array(buffer, call.reply()));

  function putRules(rules: Rules | undefined): void {
    request.ruleLength[0] = 0;
    if (!rules) return;
    const bytes = bytesOfRules(rules);
    request.rules.set(bytes);
    request.ruleLength[0] = bytes.length;
  }

  return {
    call,

    putPosition(position: Position): void {
      values.set(position.values);
      candidates.set(position.candidates);
      const flags = position.givens;
      givensKnown[0] = flags ? 1 : 0;
      if (flags) for (let cell = 0; cell < 81; cell++) givens[cell] = Number(flags[cell] === true);
      putRules(position.rules);
    },

    putRules,
    getRegions: (): number[][] => regionsInBytes(request.rules),

    putEffect(step: Effect): void {
      removals.fill(0);
      placements.fill(0);
      for (const { cell, digit } of step.eliminations) removals[cell] = (removals[cell] as number) | bitOf(digit);
      for (const { cell, digit } of step.placements) placements[cell] = digit;
    },

    putSelection(cells: readonly number[]): void {
      selected.fill(0);
      for (const cell of cells) selected[cell] = 1;
    },

    /** A loop ends with its first node again. Nodes that don't fit are left out, and the core says so. */
    putChain({ nodes, strong }: Chain): void {
      const { chainCells, chainDigits, chainStrong } = request;
      chainCells.fill(0);
      for (const [index, { cells, digits }] of [...nodes, ...nodes].slice(0, chainStrong.length).entries()) {
        for (const cell of cells) (chainCells[index * 3 + (cell >> 5)] as number) |= 1 << cell;
        chainDigits[index] = maskOf(digits);
        chainStrong[index] = Number(strong[index] === true);
      }
    },

    /** One flag for each rung of the ladder. */
    putWanted(flags: Uint8Array): void {
      wanted.set(flags);
    },

    getPosition: (): Position & { givens: boolean[] } => ({
      values: Array.from(values),
      givens: Array.from(givens, Boolean),
      candidates: Array.from(candidates),
    }),

    /** The steps that calls have drained since the last time. */
    takeSteps(): RankedStep[] {
      const steps = drained;
      drained = [];
      return steps;
    },

    reply(): Reader {
      reader.at = 0;
      return reader;
    },
  };
}
