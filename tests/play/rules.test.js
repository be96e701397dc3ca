import assert from "node:assert/strict";
import { test } from "node:test";
import { finish } from "../../web/coach/jobs.ts";
import { digitOfKey } from "../../web/controls/keys.tsx";
import { load, parse } from "../../web/index.ts";
import { judgeCells, judgeMarks } from "../../web/play/quiz/answers.ts";
import { say } from "../../web/words/index.ts";
import { seededPositions } from "../support/positions.js";
import { AT_WING, TARGETS, WING } from "../widget/puzzles.js";

const engine = await load();
const position = parse(AT_WING);
const wing = engine.hint(position);

test("the quiz accepts every wing of the position, whichever was set", () => {
  const wings = engine.wings(position);
  assert.ok(wings.length > 1);
  for (const other of wings) {
    const steps = finish(judgeCells(engine, position, wing, other.cells));
    assert.ok(steps.some(({ technique }) => technique === other.technique));
  }
});

test("a quiz on a step that is no wing accepts its cells alone", () => {
  const [chain] = engine
    .steps(position, { techniques: ["xy-chain"] })
    .filter(({ cells }) => engine.judge(position, cells).reason);
  assert.equal(finish(judgeCells(engine, position, chain, chain.cells))[0], chain);
  assert.match(say(finish(judgeCells(engine, position, chain, [0, 5, 30])).text), /not an XY-Chain/);
});

test("wrong marks are told why they stay, and missing ones are counted", () => {
  const verdict = (...marks) =>
    judgeMarks(
      position,
      [wing],
      marks.map(([cell, digit]) => ({ cell, digit })),
    );
  assert.equal(verdict(...TARGETS.map((cell) => [cell, 9])), wing);
  assert.match(say(verdict([TARGETS[0], 9]).text), /1 more candidate/);
  assert.match(say(verdict([5, 9]).text), /9 in r1c6 stays: it doesn't see the 9 in r9c9/);
  assert.match(say(verdict([17, 8]).text), /removes no 8/);
  assert.match(say(verdict([WING[0], 9]).text), /part of the wing/);
});

const TWO_STEPS =
  ":0000:x:3...+51+24.285.+4+3.16.....+25.3+5..27+4.+3..3.5.8.2...+2.39.+5.7+21+3.+5.+6.45...+6372.6+34+2+7+1.5:914 933 653 953 162:::";

test("where the cells make two steps, a wrong mark is answered from the one that removes its digit", () => {
  const board = parse(TWO_STEPS);
  const [wanted] = engine.steps(board, { techniques: ["grouped-w-wing"] });
  const steps = finish(judgeCells(engine, board, wanted, [25, 58, 79, 60, 62]));
  const digits = new Set(steps.flatMap(({ eliminations }) => eliminations.map(({ digit }) => digit)));
  assert.ok(steps.length > 1 && digits.size > 1);
  for (const digit of digits)
    assert.doesNotMatch(say(judgeMarks(board, steps, [{ cell: 1, digit }]).text), /removes no/);
  for (const step of steps) assert.equal(judgeMarks(board, steps, step.eliminations).technique, step.technique);
});

test("a quiz takes its own answer when those cells are a wing too", () => {
  let checked = 0;
  for (const { position } of seededPositions(40)) {
    for (const step of engine.steps(position, { techniques: ["two-string-kite", "skyscraper", "xy-chain"] })) {
      if (!engine.judge(position, step.cells).steps) continue;
      const steps = finish(judgeCells(engine, position, step, step.cells));
      assert.equal(steps[0], step);
      assert.ok(judgeMarks(position, steps, step.eliminations).technique);
      checked++;
    }
  }
  assert.ok(checked > 0);
});

test("digits are read on any layout, and browser shortcuts are left alone", () => {
  assert.deepEqual(digitOfKey({ key: "4", code: "Numpad4" }), { digit: 4, other: false });
  assert.deepEqual(digitOfKey({ key: "$", code: "Digit4", shiftKey: true }), { digit: 4, other: true });
  assert.deepEqual(digitOfKey({ key: "4", code: "Digit4", shiftKey: true }), { digit: 4, other: false });
  assert.equal(digitOfKey({ key: "4", code: "Digit4", ctrlKey: true }), null);
});
