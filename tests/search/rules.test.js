// The general counter and its fitters, against every classic solution that the views' own check lets through.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "../../web/engine/package-load.ts";
import { brokenRules } from "../../web/rules/variants.ts";
import { nativeEngine } from "../native/engine.js";
import { CELLS, positionOf, range } from "../support/grid.js";
import { randomGrid } from "../support/positions.js";
import { randomFrom } from "../support/random.js";
import { CLUE_FIELDS, negativeRules, randomClues } from "../support/random-clues.js";
import { solutions } from "../support/solver.js";

const [engine, sanitized] = [await load(), await nativeEngine()];
const EMPTY = positionOf(CELLS.map(() => 0));

/** Boards with some dozens of classic solutions. */
const LOOSE = range(60)
  .map((seed) => {
    const random = randomFrom(seed);
    const position = positionOf(randomGrid(random).map((digit) => (random.chance(0.42) ? digit : 0)));
    return { position, grids: solutions(position, 80) };
  })
  .filter(({ grids }) => grids.length > 5 && grids.length < 80);

/** Clues are taken from one solution or from two, so that they may leave several, one or none. */
function assertCounts(makeRules) {
  const counts = LOOSE.map(({ position, grids }, seed) => {
    const random = randomFrom(seed);
    const rules = makeRules(() => (seed % 2 ? grids[0] : random.pick(grids)), random);
    const kept = grids.filter((grid) => !brokenRules(rules, grid).length).map(String);
    const { count, solution } = sanitized.solve({ ...position, rules });
    assert.equal(count, Math.min(kept.length, 2), JSON.stringify(rules));
    if (count) assert.ok(kept.includes(String(solution)));
    for (const grid of grids.slice(0, 6))
      assert.equal(engine.solve({ ...positionOf(grid), rules }).count, Number(kept.includes(String(grid))));
    return count;
  });
  assert.ok(new Set(counts).size > 1);
}

for (const field of CLUE_FIELDS) {
  test(`${field} are counted as they are checked`, () =>
    assertCounts((gridOf, random) => {
      const clues = range(3).flatMap(() => randomClues(field, gridOf(), random, 4));
      return {
        [field]: [
          ...new Map(clues.map((clue) => [`${[clue.cells ?? clue.line ?? clue].flat().sort()}`, clue])).values(),
        ],
      };
    }));
}

test("so are mixes, with sums that the rule of 45 joins, and negative rules", () =>
  assertCounts((gridOf, random) => {
    const fields = ["arrows", "littleKillers", "regionSums", random.pick(CLUE_FIELDS)];
    const mix = fields.map((field) => [field, randomClues(field, gridOf(), random, 8)]);
    return {
      ...Object.fromEntries(mix),
      ...(random.chance(0.5) && negativeRules(random.pick(["dots", "xv"]), gridOf())),
    };
  }));

test("a non-consecutive grid is found, and has no neighbours in a run", () => {
  const { count, solution } = engine.solve({ ...EMPTY, rules: { nonConsecutive: true } });
  assert.equal(count, 2);
  for (const cell of CELLS) {
    if (cell % 9) assert.notEqual(Math.abs(solution[cell] - solution[cell - 1]), 1);
    if (cell > 8) assert.notEqual(Math.abs(solution[cell] - solution[cell - 9]), 1);
  }
});

test("a rule with an empty list of clues changes nothing", () => {
  const puzzle = engine.daily("2027-01-01").puzzle;
  for (const field of CLUE_FIELDS) assert.equal(engine.check({ ...puzzle, rules: { [field]: [] } }).status, "ok");
});

// These slanting cages cover the board and add up to one too many, which no few houses show.
const ENDLESS = {
  ...EMPTY,
  rules: {
    regions: [],
    cages: range(27).map((index) => ({ cells: range(3).map((i) => (3 * index + 10 * i) % 81), sum: index ? 15 : 16 })),
  },
};

test("where the counter runs out of work it says so", () => {
  assert.deepEqual(engine.solve(ENDLESS), { count: null, solution: null });
  assert.equal(engine.check(ENDLESS).status, "undecided");
});

test("a search with onProgress can be cancelled, or thrown out of", () => {
  let calls = 0;
  assert.deepEqual(engine.solve(ENDLESS, { onProgress: () => ++calls < 3 }), { count: null, solution: null });
  assert.equal(calls, 3);
  const onProgress = () => engine.solve(ENDLESS, { onProgress });
  assert.throws(() => engine.solve(ENDLESS, { onProgress }), /can't start another/);
  assert.equal(engine.solve(EMPTY, { onProgress }).count, 2);
});

test("it goes on where it was, whatever onProgress asks of the engine", () => {
  let resumed = 0;
  for (const random of range(6).map(randomFrom)) {
    const grid = randomGrid(random);
    const littleKillers = randomClues("littleKillers", grid, random, 22);
    const slow = { ...positionOf(grid.map((digit) => (random.chance(0.08) ? digit : 0))), rules: { littleKillers } };
    let calls = 0;
    const meddle = () => engine.solve({ ...EMPTY, rules: { antiKnight: true, odd: [calls] } }) && ++calls < 8;
    const result = engine.solve(slow, { onProgress: meddle });
    if (!calls || result.count === null) continue;
    assert.deepEqual(result, engine.solve(slow));
    resumed++;
  }
  assert.ok(resumed);
});
