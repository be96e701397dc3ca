import assert from "node:assert/strict";
import { test } from "node:test";
import { load, parse } from "../../dist/index.js";
import { geometryOf } from "../../web/engine/position/geometry.ts";
import { auditPath, auditWings } from "../soak/audit.js";
import { CAGED, EXAMPLES, RULE_TECHNIQUES } from "../soak/examples.js";
import { ALL, CELLS, candidateName, HOUSES, PEERS, positionOf, premises, range, underRules } from "../support/grid.js";
import { seededVariant } from "../support/positions.js";
import { checkProof, ProofError } from "../support/proof/index.js";
import { FIXED_RULES } from "../support/rules.js";
import { countSolutions, solutions } from "../support/solver.js";

const engine = await load();
const EMPTY = positionOf(CELLS.map(() => 0));
const PUZZLE = positionOf("8..36.9....9.1.863.63.89..5924673158386951724571824396432196587698537......248639");
const UNIQUENESS = ["unique-rectangle", "hidden-rectangle", "avoidable-rectangle", "bug"];

/** One position for each of the fixed rules, with drawn ones on top. */
const SAMPLES = range(FIXED_RULES.length).map((index) => seededVariant(12 * index + 2).position);

test("under random rules, paths and wings are sound, proved and complete", () => {
  for (const position of SAMPLES) {
    underRules(position.rules, () => {
      auditPath(engine, position);
      auditWings(engine, position, 4);
      assert.equal(engine.solve(position).count, countSolutions(position));
    });
  }
});

test("a triple in a line and a box is listed with the wings if a king's move takes it outside both", () => {
  const position = { ...parse("r1c6=12 r2c6=23 r3c6=13"), rules: { antiKing: true } };
  const [triple, ...others] = underRules(position.rules, () => auditWings(engine, position, 3));
  const outside = triple.eliminations.filter(({ cell }) => cell % 9 === 6).map(candidateName);
  assert.deepEqual(
    [triple.technique, outside, others],
    ["naked-triple", ["r1c7#2", "r2c7#1", "r2c7#2", "r2c7#3", "r3c7#3"], []],
  );
});

test("the core, the views and the oracles agree on houses and peers", () => {
  for (const { rules } of SAMPLES) {
    const geometry = geometryOf(rules);
    underRules(rules, () => {
      assert.deepEqual(CELLS.map(geometry.peersOf), PEERS);
      assert.deepEqual(range(HOUSES.length).map(geometry.cellsOf), HOUSES);
      const values = CELLS.map((cell) => (cell % 10 ? 0 : cell / 10 + 1));
      const position = { values, givens: null, candidates: CELLS.map(() => ALL), rules };
      assert.deepEqual(engine.apply(position, { eliminations: [], placements: [] }).candidates, premises(position));
      assert.deepEqual(geometry.legalCandidates(values), premises(position));
    });
  }
});

test("a deadly pattern counts only if its swap keeps every rule", () => {
  for (const technique of UNIQUENESS) {
    const stepsIn = (position) => engine.steps(position, { techniques: [technique] });
    const position = EXAMPLES.find((example) => stepsIn(example).length);
    const [step] = stepsIn(position);
    const deadly = step.cases[0].facts.at(-1).cells;
    const [solution] = solutions(position, 1);
    const isKept = (rules) => stepsIn({ ...position, rules }).some(({ cells }) => `${cells}` === `${step.cells}`);
    const cageOf = (cells) => ({ cages: [{ cells, sum: cells.reduce((sum, cell) => sum + solution[cell], 0) }] });
    const [corner] = deadly;
    const outside = PEERS[corner].find((cell) => position.values[cell] && !deadly.includes(cell));
    assert.equal(isKept(cageOf([outside])), true, technique);
    assert.equal(isKept(cageOf([corner, outside])), false, technique);
    assert.equal(isKept({ thermos: [[corner, outside].sort((a, b) => solution[a] - solution[b])] }), false, technique);
    assert.equal(isKept({ unread: ["arrow"] }), false, technique);
  }
});

test("the proof checker refuses a wrong total, and a removal that a cage or thermometer allows", () => {
  underRules(CAGED.rules, () => {
    for (const step of engine.steps(CAGED, { techniques: RULE_TECHNIQUES })) {
      const everything = step.cells.flatMap((cell) => step.digits.map((digit) => ({ cell, digit })));
      assert.throws(() => checkProof(CAGED, { ...step, eliminations: everything }), ProofError);
      const sums = step.sums?.map((sum) => ({ ...sum, total: sum.total + 1 }));
      if (sums) assert.throws(() => checkProof(CAGED, { ...step, sums }), ProofError);
    }
  });
});

test("a full board is solved only if its sums and thermometers hold", () => {
  const { solution } = engine.solve(PUZZLE);
  const sum = solution[0] + solution[1];
  const [high, low] = solution[0] > solution[1] ? [0, 1] : [1, 0];
  const verdicts = (rules) => {
    const full = { ...positionOf(solution), rules };
    return [engine.path(full).solved, engine.check(full).status, geometryOf(rules).conflicts(solution)];
  };
  assert.deepEqual(verdicts({ cages: [{ cells: [0, 1], sum }], thermos: [[low, high]] }), [true, "solved", []]);
  assert.deepEqual(verdicts({ cages: [{ cells: [0, 1], sum: sum + 1 }] }), [false, "no-solution", [0, 1]]);
  assert.deepEqual(verdicts({ thermos: [[high, low]] }), [false, "no-solution", [0, 1]]);
});

test("malformed rules get an error that names the cause", () => {
  const row = range(9);
  const FAULTS = [
    [{ regions: [row, row] }, RangeError, /Two regions overlap in r1c1/],
    [{ regions: [range(8)] }, RangeError, /region at r1c1 has 8 cells, but needs nine/],
    [
      { cages: [{ cells: [0, 1], sum: 18 }] },
      RangeError,
      /cage at r1c1 can't add up to 18: 2 different digits make 3 to 17/,
    ],
    [{ cages: [{ cells: [4, 4] }] }, RangeError, /has r1c5 twice/],
    [{ thermos: [range(10)] }, RangeError, /thermometer at r1c1 has 10 cells/],
    [
      {
        thermos: [
          [0, 1],
          [1, 0],
        ],
      },
      RangeError,
      /run in a circle/,
    ],
    [{ extraRegions: range(23).map(() => row) }, RangeError, /22 at most, but lists 23/],
    [{ thermos: [[0, 81]] }, TypeError, /cells from 0 to 80/],
    [{ diagonals: true }, TypeError, /diagonals/],
    [{ antiknight: true }, TypeError, /no rule called “antiknight”/],
    ["killer", TypeError, /must have the form/],
  ];
  for (const [rules, type, message] of FAULTS)
    assert.throws(
      () => engine.hint({ ...EMPTY, rules }),
      (error) => error instanceof type && message.test(error.message),
    );
  assert.equal(engine.hint({ ...PUZZLE, rules: {} }).technique, "xy-wing");
});

test("each variant is generated with one solution, and with the wing that was asked for", () => {
  const RULE_OF = { diagonals: "diagonals", windoku: "windoku", "anti-knight": "antiKnight", jigsaw: "regions" };
  for (const [variant, rule] of Object.entries(RULE_OF)) {
    const made = engine.generate({ variant, technique: "xy-wing", seed: 1 });
    assert.deepEqual(Object.keys(made.puzzle.rules), [rule]);
    assert.equal(
      underRules(made.puzzle.rules, () => countSolutions(made.puzzle)),
      1,
    );
    assert.equal(engine.hint(made.position).technique, "xy-wing");
    assert.deepEqual(engine.generate({ variant, technique: "xy-wing", seed: 1 }), made);
  }
  assert.equal(engine.generate({ seed: 1 }).puzzle.rules, undefined);
  assert.throws(() => engine.generate({ variant: "killer" }), /variant must be one of diagonals/);
  assert.throws(() => engine.generate({ technique: "cage-sum" }), /needs the clues/);
});
