// Hints must fit the marks on screen, whatever a player's style of notes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { advise } from "../../web/coach/advice.ts";
import { finish } from "../../web/coach/jobs.ts";
import { bitOf, boxOf, CELLS, digitsOf } from "../../web/common/grid.ts";
import { geometryOf } from "../../web/engine/position/geometry.ts";
import { isSolved, marksOf, newGame, positionOf, reduce, shownPosition } from "../../web/game/index.ts";
import { explain, load, parse } from "../../web/index.ts";
import { randomFrom } from "../support/random.js";

const engine = await load();
const A = "......8.4...5...1.47.1.6952.6.25...72.......87..89........2....61.7....5.2......1";
const B = ".8..354..5.2....98.46.8.7...5..4....9....23..2.......6...6...4...58.........73...";

const hintFor = (game) => finish(advise(engine, game));
const applied = (game, { step, notes }) => reduce(game, { type: "apply", steps: [step], notes });
const has = (masks, { cell, digit }) => Boolean(masks[cell] & bitOf(digit));

function afterSingles(puzzle) {
  const { steps } = engine.path(parse(puzzle), { techniques: ["full-house", "hidden-single", "naked-single"] });
  return reduce(newGame(parse(puzzle), "own"), { type: "apply", steps });
}

/** Writes the marks that `choose` picks from each unmarked cell's candidates, one by one as a player does. */
function marked(game, kind, choose) {
  const { candidates } = positionOf(game);
  const blank = CELLS.filter((cell) => !shownPosition(game).candidates[cell]);
  const marks = blank.flatMap((cell) =>
    choose(digitsOf(candidates[cell]), cell).map((digit) => ({ cells: [cell], digit })),
  );
  return marks.reduce((now, mark) => reduce(now, { type: "candidate", kind, ...mark }), game);
}

const upTo = (most) => (digits) => (digits.length <= most ? digits : []);

function inTwoPlaces(game) {
  const { candidates } = positionOf(game);
  const places = (cell, digit) =>
    CELLS.filter((other) => boxOf(other) === boxOf(cell) && candidates[other] & bitOf(digit));
  return (digits, cell) => digits.filter((digit) => places(cell, digit).length <= 2);
}

test("a removal that was made by hand is not asked for again", () => {
  const game = reduce(marked(afterSingles(A), "centre", upTo(4)), { type: "candidate", cells: [68], digit: 4 });
  assert.deepEqual(digitsOf(marksOf(game).centre[68]).includes(4), false);
  assert.ok(!hintFor(game).step.eliminations.some(({ cell, digit }) => cell === 68 && digit === 4));
});

test("partial centre marks are a mistake, and the same as corner marks are not built on", () => {
  const centre = marked(newGame(parse(B), "own"), "centre", (digits) => digits.slice(0, 2));
  assert.equal(hintFor(centre).check.status, "mistakes");
  const corner = reduce(centre, { type: "mark-kind", kind: "corner" });
  assert.deepEqual(hintFor(corner).step, hintFor(newGame(parse(B))).step);
});

test("a removal that corner marks show is not asked for again", () => {
  let game = marked(afterSingles(A), "corner", (digits) => digits);
  for (let turn = 0; turn < 3; turn++) {
    const { step } = hintFor(game);
    if (step.placements.length) return assert.ok(turn > 0 && hintFor(game).earlier.length > 0);
    assert.ok(step.eliminations.every((target) => has(game.corner, target)));
    for (const { cell, digit } of step.eliminations)
      game = reduce(game, { type: "candidate", kind: "corner", cells: [cell], digit });
  }
});

test("a hidden pair that is corner-marked needs no unwritten candidates", () => {
  const options = { techniques: ["hidden-pair"] };
  const game = afterSingles(A);
  const { step, unwritten } = finish(advise(engine, game, options));
  assert.deepEqual([step.technique, unwritten], ["hidden-pair", 2]);
  // One more mark keeps the pair's own from being read as all that its cells can be.
  const other = CELLS.find(
    (cell) => digitsOf(positionOf(game).candidates[cell]).length > 1 && !step.cells.includes(cell),
  );
  const wrong = digitsOf(positionOf(game).candidates[other]).find(
    (digit) => digit !== engine.solve(parse(A)).solution[other],
  );
  const noted = marked(game, "corner", (_, cell) =>
    step.cells.includes(cell) ? step.digits : cell === other ? [wrong] : [],
  );
  const again = finish(advise(engine, noted, options));
  assert.deepEqual([again.step.cells, again.unwritten], [step.cells, 0]);
});

test("hints take the fewest steps to the next digit", () => {
  let game = { ...afterSingles(A), noteStyle: "auto" };
  const planned = engine.path(positionOf(game), { goal: "digit" }).steps.length;
  let count = 1;
  for (; !hintFor(game).step.placements.length; count++) game = applied(game, hintFor(game));
  assert.ok(count <= planned, `${count} hints, where ${planned} do`);
});

/** What the board on screen allows, worked out from the screen alone. */
function onScreen(game) {
  const { values, marks } = shownPosition(game);
  return geometryOf()
    .legalCandidates(values)
    .map((legal, cell) => marks.centre[cell] || legal);
}

function checkHint(game, advice, solution) {
  const { position, check, step, notes, earlier } = advice;
  const visible = onScreen(game);
  const { centre, corner } = shownPosition(game).marks;
  assert.equal(check.status, "ok");
  assert.ok(
    step.placements.every(({ cell, digit }) => solution[cell] === digit),
    "a wrong digit",
  );
  assert.ok(
    step.eliminations.every(({ cell, digit }) => solution[cell] !== digit),
    "a wrong removal",
  );
  assert.ok(
    step.eliminations.every((target) => has(visible, target)),
    "removes what is gone",
  );
  for (const cell of CELLS) {
    for (const digit of digitsOf(visible[cell] & ~position.candidates[cell])) {
      const inBox = CELLS.some((other) => boxOf(other) === boxOf(cell) && has(corner, { cell: other, digit }));
      assert.ok((inBox || corner[cell]) && !has(corner, { cell, digit }), "relies on a hidden removal");
    }
  }
  // With nothing but the removals that it names, the board on screen has this very step.
  if (`${visible}` !== `${position.candidates}`) {
    const named = earlier.reduce((now, passed) => engine.apply(now, passed), { ...position, candidates: visible });
    const alike = engine.steps(named, { techniques: [step.technique] });
    const effects = (of) => [...of.eliminations, ...of.placements].map(JSON.stringify);
    assert.ok(
      effects(step).every((effect) => alike.flatMap(effects).includes(effect)),
      `${step.technique} rests on a removal that it doesn't show`,
    );
  }
  const next = applied(game, advice);
  assert.notDeepEqual(shownPosition(next), shownPosition(game), "changes nothing on screen");
  assert.ok(
    step.eliminations.every((target) => !has(onScreen(next), target)),
    "a removal doesn't show",
  );
  if (step.eliminations.length) {
    const unwritten = step.cells.filter((cell) => !game.values[cell] && !centre[cell]);
    assert.ok(
      unwritten.every((cell) => notes.some((note) => note.cell === cell) && marksOf(next).centre[cell]),
      "unwritten",
    );
  }
  assert.doesNotMatch(JSON.stringify(explain(position, step)), /undefined|NaN/);
  return next;
}

/** Each gives a game more marks, as a player of that style might between hints. */
const STYLES = [
  (game) => game,
  (game) => reduce(game, { type: "fill-notes" }),
  (game, random) => marked(game, "centre", upTo(random.between(2, 4))),
  (game, random) => marked(game, "centre", (digits) => (random.chance(0.3) ? digits : [])),
  (game, random, solution) =>
    marked(game, "centre", (digits, cell) =>
      cell % 7 ? [] : digits.filter((digit) => digit === solution[cell] || random.chance(0.7)),
    ),
  (game) => marked(game, "corner", inTwoPlaces(game)),
  (game) => marked(game, "corner", (digits) => digits.slice(0, 2)),
  (game, random) => marked(game, "corner", (digits) => digits.filter(() => random.chance(0.2))),
];

test("in any style of notes no hint is wrong, invisible or repeated, and hints solve the puzzle", () => {
  for (let seed = 0; seed < Number(process.env.SEEDS ?? 24); seed++) {
    const random = randomFrom(seed);
    const puzzle = seed % 3 ? parse(seed % 2 ? A : B) : engine.generate({ seed, difficulty: "expert" }).puzzle;
    const { solution } = engine.solve(puzzle);
    const styles = [STYLES[seed % STYLES.length], random.pick(STYLES)];
    const given = new Set();
    for (let game = newGame(puzzle, "own"); !isSolved(game); ) {
      if (!given.size || random.chance(0.1)) game = random.pick(styles)(game, random, solution);
      const advice = hintFor(game);
      for (const effect of [...advice.step.eliminations, ...advice.step.placements].map(JSON.stringify)) {
        assert.ok(!given.has(effect), `seed ${seed} repeats ${effect}`);
        given.add(effect);
      }
      game = checkHint(game, advice, solution);
    }
  }
});
