// The headless coach, on games that keep their own board.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createCoach } from "../../web/coach/coach.ts";
import { bitOf, boxOf, CELLS, digitsOf, maskOf } from "../../web/common/grid.ts";
import { geometryOf } from "../../web/engine/position/geometry.ts";
import { load, parse } from "../../web/index.ts";
import { AT_WING, FIRST_CELL, PUZZLE } from "../widget/puzzles.js";

const engine = await load();
const legal = (values) => geometryOf().legalCandidates(values);
const noNotes = CELLS.map(() => 0);

function explained(coach, board) {
  for (let stage = 1; ; stage++) {
    const hint = coach.next(board);
    assert.equal(hint.stage, stage);
    assert.doesNotMatch(hint.message, /undefined|^$/);
    if (!hint.more) return hint;
  }
}

function snyder(values) {
  const masks = legal(values);
  const places = (cell, digit) => CELLS.filter((other) => boxOf(other) === boxOf(cell) && masks[other] & bitOf(digit));
  return masks.map((mask, cell) => maskOf(digitsOf(mask).filter((digit) => places(cell, digit).length <= 2)));
}

const NOTES = {
  none: () => noNotes,
  snyder,
  full: legal,
  stale: (_, start) => legal(start),
  pairs: (values) => legal(values).map((mask) => (digitsOf(mask).length === 2 ? mask : 0)),
  firstTwo: (values) => legal(values).map((mask) => maskOf(digitsOf(mask).slice(0, 2))),
};

test("hints alone finish hard puzzles in any style of notes, with no false mistake and none given twice", () => {
  for (let seed = 0; seed < Number(process.env.SEEDS ?? 3); seed++) {
    const { puzzle } = engine.generate({ seed, difficulty: seed % 2 ? "hard" : "expert" });
    const { solution } = engine.solve(puzzle);
    for (const [style, notesOn] of Object.entries(NOTES)) {
      const [coach, values, given] = [createCoach(engine), [...puzzle.values], new Set()];
      while (values.includes(0)) {
        const { kind, step } = explained(coach, { values, notes: notesOn(values, puzzle.values) });
        assert.equal(kind, "step", `seed ${seed}, ${style}`);
        for (const { cell, digit } of step.eliminations) {
          assert.ok(solution[cell] !== digit && !given.has(`${cell} ${digit}`), `seed ${seed}, ${style}`);
          given.add(`${cell} ${digit}`);
        }
        for (const { cell, digit } of step.placements) values[cell] = digit;
      }
      assert.deepEqual([values, coach.next(values).kind], [solution, "solved"]);
    }
  }
});

const { values, candidates } = parse(AT_WING);

test("a step that counts on a remembered removal names and draws it", () => {
  const coach = createCoach(engine);
  let hint = explained(coach, values);
  while (!hint.step.placements.length) hint = explained(coach, values);
  assert.match(hint.message, /Already ruled out: \d in r\dc\d.* \(.+\)\./);
  assert.ok(hint.view.picked.length > 0);
  assert.equal(coach.next(values).stage, 4, "it waits for the digit");
});

test("removals are forgotten when the board goes back or changes, and when a note is put back", () => {
  const coach = createCoach(engine);
  const first = explained(coach, values).step;
  assert.notDeepEqual(coach.next(values).step, first);
  coach.update(PUZZLE);
  assert.deepEqual(coach.next(values).step, first);

  coach.reset();
  const { step } = explained(coach, { values, candidates });

  assert.equal(coach.update({ values, candidates: engine.apply(parse(AT_WING), step).candidates }), null);
  assert.deepEqual(coach.next({ values, candidates }).step, step);
});

test("mistakes come first, also where givens aren't told apart", () => {
  const coach = createCoach(engine);
  coach.update(PUZZLE);
  const wrong = Object.assign([...values], { 0: FIRST_CELL.wrong });
  assert.deepEqual(coach.next(wrong).view, {});
  coach.close();
  assert.deepEqual(explained(coach, wrong).view.mistakes, [{ kind: "wrong-entry", cell: 0, digit: FIRST_CELL.wrong }]);
  assert.equal(coach.update(values), null);
  assert.match(createCoach(engine).next(wrong).message, /no solution, so one of them is wrong/);
  const slip = legal(values).map((mask, cell) => (cell ? mask : mask & ~bitOf(FIRST_CELL.right)));
  assert.equal(coach.next({ values, notes: slip }).check.mistakes[0]?.kind, "missing-candidate");
});

test("a board of the wrong shape is refused with the cause", () => {
  const coach = createCoach(engine);
  assert.throws(() => coach.next("123"), /81 characters/);
  assert.throws(() => coach.next([1, 2]), /81 numbers/);
  assert.throws(() => coach.next(null), /the board must be/);
  assert.throws(() => coach.next({ values, notes: values.map(() => [1]) }), /whole number/);
});
