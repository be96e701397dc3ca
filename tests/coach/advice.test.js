import assert from "node:assert/strict";
import { test } from "node:test";
import { advise, topicOf } from "../../web/coach/advice.ts";
import { findStep } from "../../web/coach/find-step.ts";
import { finish } from "../../web/coach/jobs.ts";
import { nextWing } from "../../web/coach/survey.ts";
import { newGame, positionOf, reduce } from "../../web/game/index.ts";
import { load, parse } from "../../web/index.ts";
import { AT_WING, FIRST_CELL, PUZZLE, WING } from "../widget/puzzles.js";

const engine = await load();
const { solution } = engine.solve(parse(PUZZLE));
const play = (game, ...actions) => actions.reduce(reduce, game);
const start = (style) => newGame(parse(AT_WING), style);
const digit = (cell, digit) => ({ type: "digit", cells: [cell], digit });
const candidate = (cell, digit) => ({ type: "candidate", cells: [cell], digit });

test("a mistake gets no hint, and the way back passes later right moves", () => {
  const game = play(start(), candidate(17, 9), digit(0, FIRST_CELL.wrong), digit(80, solution[80]));
  const { step, check } = finish(advise(engine, game));
  assert.equal(step, null);
  assert.deepEqual(check.mistakes, [{ kind: "wrong-entry", cell: 0, digit: FIRST_CELL.wrong }]);
  assert.equal(finish(advise(engine, game)).movesBack, 2);
  assert.equal(finish(advise(engine, newGame(positionOf(game)))).movesBack, undefined);
});

test("with several solutions a guess is never offered", () => {
  const { check, step } = finish(advise(engine, newGame(parse(`123456789${".".repeat(72)}`))));
  assert.deepEqual([check.status, step], ["several-solutions", null]);
});

test("a hint outlives some of its own removals and moves elsewhere, but not a mistake or its own end", () => {
  const game = start();
  const reading = finish(advise(engine, game));
  const after = (...actions) => finish(advise(engine, play(game, ...actions), {}, { reading }));
  const applies = (...actions) => topicOf(after(...actions)) === topicOf(reading);
  const removals = reading.step.eliminations.map(({ cell, digit }) => candidate(cell, digit));
  assert.equal(applies(removals[0]), removals.length > 1);
  assert.equal(applies(...removals), false);
  assert.equal(applies({ type: "paint", spots: [{ cell: 0 }], colour: "red" }), true);
  assert.equal(applies(digit(0, FIRST_CELL.wrong)), false);
});

test("of two digits that clash, only the wrong one is taken out", () => {
  const puzzle = parse("017903600000080000900000507072010430000402070064370250701000065000030000005601720");
  const game = play(newGame(puzzle, "own"), digit(10, 2), digit(9, 2));
  const mended = reduce(game, { type: "mend", mistakes: finish(advise(engine, game)).wrong });
  assert.deepEqual(mended.values.slice(9, 11), [2, 0]);
});

test("with several solutions, an entry is wrong for certain only against a given", () => {
  const game = play(newGame(parse(`123456789${".".repeat(72)}`)), digit(9, 1), digit(70, 5), digit(71, 5));
  assert.deepEqual(finish(advise(engine, game)).wrong, [{ kind: "wrong-entry", cell: 9, digit: 1 }]);
});

test("easier steps are played up to the wing that the puzzle needs", () => {
  const { position, played, step } = finish(nextWing(engine, parse(PUZZLE), {})).needed;
  assert.deepEqual(position.values, parse(AT_WING).values);
  assert.deepEqual(positionOf(reduce(newGame(parse(PUZZLE)), { type: "apply", steps: played })), position);
  assert.deepEqual(new Set(step.cells), new Set(WING));
  assert.equal(finish(nextWing(engine, engine.apply(position, step), {})).needed.step, null);
});

test("a wanted step is found by its cells, and play stops where it first appears", () => {
  const { played, step } = finish(findStep(engine, parse(PUZZLE), { cells: WING }));
  assert.equal(step.technique, "xy-wing");
  const before = played.slice(0, -1).reduce((position, step) => engine.apply(position, step), parse(PUZZLE));
  assert.ok(engine.judge(before, WING).reason);
  assert.deepEqual(finish(findStep(engine, parse(AT_WING), { technique: "xy-wing" })).played, []);
  assert.equal(finish(findStep(engine, parse(AT_WING), { cells: [0, 5, 30] })).step, null);
});

test("starting again goes back to the opened position, and can be undone", () => {
  const opened = newGame(positionOf(play(start(), candidate(17, 9))));
  const game = play(opened, digit(0, 5), candidate(69, 9));
  assert.deepEqual(positionOf(play(game, { type: "restart" })), positionOf(opened));
  assert.deepEqual(positionOf(play(game, { type: "restart" }, { type: "undo" })), positionOf(game));
});

test("hints solve a variant in either style of notes", () => {
  for (const variant of ["anti-knight", "jigsaw"]) {
    const { puzzle } = engine.generate({ variant, difficulty: "medium", seed: 1 });
    for (const style of ["auto", "own"]) {
      let game = newGame(puzzle, style);
      while (game.values.includes(0)) {
        const { step, notes } = finish(advise(engine, game));
        game = reduce(game, { type: "apply", steps: [step], notes });
      }
      assert.deepEqual(game.values, engine.solve(puzzle).solution);
    }
  }
});
