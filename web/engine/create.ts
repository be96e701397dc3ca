// The Engine's methods: check the arguments, call the core, read its reply.
import { UNDECIDED } from "../generated/names";
import {
  LADDER_WITHOUT_GUESS,
  refuse,
  requireCells,
  requireChain,
  requireEffect,
  requireInteger,
  requireOptions,
  requirePosition,
  WHOLE_LADDER,
  wantedBy,
} from "./arguments";
import { type CoreExports, type CoreImports, type Instantiate, openCore } from "./core/memory";
import { type RankedStep, readChainFault, readCheck, readRating, readRejection } from "./core/wire";
import { type Engine, type SearchOptions, WING_KINDS } from "./engine";
import { instantiate } from "./instantiate";
import type { Position } from "./position";
import { createEvidence } from "./position/evidence";
import { dailyPuzzle, generate } from "./puzzles";
import type { Solutions } from "./results";
import type { Effect, Step } from "./step";
import { isWWing } from "./techniques";

/** In the order of c/drivers/planner.h. */
const GOALS = [undefined, "shortest", "digit"];
/** A contrived board has millions. */
const MOST_WINGS = 20_000;
const LARGEST_SET = 9;

/** Ties are broken by cells, so that a limited list is the start of the whole one. */
function byCells(a: RankedStep, b: RankedStep): number {
  const index = a.step.cells.findIndex((cell, i) => cell !== b.step.cells[i]);
  return index < 0 ? 0 : (a.step.cells[index] ?? 0) - (b.step.cells[index] ?? 0);
}

const easiestFirst = (a: RankedStep, b: RankedStep): number =>
  a.rung - b.rung || a.step.difficulty - b.step.difficulty || a.effort - b.effort;
const stepsOf = (ranked: RankedStep[]): Step[] => ranked.map(({ step }) => step);

export async function createEngine(start: Instantiate): Promise<Engine> {
  const core = await openCore(start);
  const { call } = core;

  function hasOneSolution(puzzle: Position): boolean {
    core.putPosition(puzzle);
    return call.solve() === 1;
  }
  const evidence = createEvidence(hasOneSolution);

  /** Returns the position as the core has it. */
  function put(position: Position): Position {
    requirePosition(position);
    const trusted = evidence.forReasoning(position);
    core.putPosition(trusted);
    return trusted;
  }

  function putSearch(position: Position, options: SearchOptions | undefined, byDefault = WHOLE_LADDER): void {
    put(position);
    core.putWanted(wantedBy(options, byDefault));
  }

  function putEffect(position: Position, step: Effect): void {
    put(position);
    requireEffect(position, step);
    core.putEffect(step);
  }

  let isCounting = false;
  function countInSlices(onProgress: () => unknown): number {
    if (typeof onProgress !== "function") refuse("onProgress", "a function", onProgress);
    if (isCounting) throw new RangeError("onProgress can't start another solve() with an onProgress of its own");
    isCounting = true;
    try {
      let count = call.solveSlice(1);
      while (count === UNDECIDED && onProgress() !== false) count = call.solveSlice(0);
      return count;
    } finally {
      isCounting = false;
    }
  }

  return {
    wings(position, options = {}) {
      put(position);
      requireOptions(options, ["kinds", "maxSize", "limit"]);
      const { kinds = "classic", maxSize = LARGEST_SET, limit = Infinity } = options;
      requireInteger("maxSize", maxSize, 3, LARGEST_SET);
      if (!WING_KINDS.includes(kinds)) refuse("kinds", '"classic" or "all"', kinds);
      if (limit !== Infinity) requireInteger("limit", limit, 0);
      const isLimited = limit !== Infinity;
      call.wings(
        maxSize,
        isLimited ? Math.min(limit, 2 ** 30) : MOST_WINGS + 1,
        Number(kinds === "all"),
        Number(isLimited),
      );
      const found = core.takeSteps();
      if (!isLimited && found.length > MOST_WINGS)
        throw new RangeError("this board has over 20,000 wings: pass a limit, as in wings(position, { limit: 100 })");
      const fits = (step: Step) => maxSize === LARGEST_SET || step.cells.length <= maxSize || isWWing(step.technique);
      const wings = stepsOf(found.sort((a, b) => easiestFirst(a, b) || byCells(a, b))).filter(fits);
      return wings.length > limit ? wings.slice(0, limit) : wings;
    },

    steps(position, options) {
      putSearch(position, options, LADDER_WITHOUT_GUESS);
      call.steps();
      return stepsOf(core.takeSteps().sort(easiestFirst));
    },

    hint(position, options) {
      putSearch(position, options);
      call.hint();
      return core.takeSteps()[0]?.step ?? null;
    },

    apply(position, step) {
      putEffect(position, step);
      call.apply();
      const next = core.getPosition();
      return { ...position, ...next, givens: position.givens ? next.givens : null };
    },

    unlocks(position, step) {
      putEffect(position, step);
      call.unlocks();
      const reply = core.reply();
      return { cells: reply.byte(), solved: reply.byte() === 1 };
    },

    path(position, options = {}) {
      requireOptions(options, ["techniques", "uniqueness", "goal"]);
      const { goal, ...search } = options;
      if (!GOALS.includes(goal)) refuse("goal", '"shortest" or "digit"', goal, RangeError);
      putSearch(position, search);
      const solved = call.path(GOALS.indexOf(goal)) === 1;
      return { steps: stepsOf(core.takeSteps()), solved };
    },

    rate(position, options) {
      putSearch(position, options);
      call.rate();
      return readRating(core.reply());
    },

    solve(position, options) {
      put(position);
      if (options !== undefined) requireOptions(options, ["onProgress"]);
      const count = options?.onProgress === undefined ? call.solve() : countInSlices(options.onProgress);
      if (count === UNDECIDED) return { count: null, solution: null };
      return { count: count as Solutions["count"], solution: count ? core.reply().list(81) : null };
    },

    settle(position) {
      requirePosition(position);
      return evidence.settle(position);
    },

    check(position) {
      const unread = put(position).rules?.unread;
      call.check();
      const check = readCheck(core.reply());
      return unread?.length ? { ...check, unchecked: [...unread] } : check;
    },

    judge(position, cells) {
      put(position);
      requireCells(cells);
      core.putSelection(cells);
      return call.judge() ? { steps: stepsOf(core.takeSteps()) } : { reason: readRejection(core.reply()) };
    },

    judgeChain(position, chain) {
      put(position);
      requireChain(chain);
      core.putChain(chain);
      core.putEffect(chain);
      const accepted = call.judgeChain(chain.strong.length + 1);
      const steps = stepsOf(core.takeSteps());
      return accepted ? { steps } : { reason: readChainFault(core.reply(), chain) };
    },

    generate: (options = {}) => generate(core, options),
    daily: (date) => dailyPuzzle(date, hasOneSolution),
  };
}

/** The same C core, compiled to JavaScript. */
export type PlainCore = (imports: CoreImports) => CoreExports;

const importPlain = async (): Promise<PlainCore> => (await import("../generated/plain")).plainCore;

export function loadEngine(packedWasm: string, loadPlain = importPlain): Promise<Engine> {
  return createEngine((imports) => instantiate(packedWasm, imports, loadPlain));
}
