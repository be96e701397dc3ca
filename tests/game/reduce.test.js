import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { digitsOf } from "../../web/common/grid.ts";
import { geometryOf } from "../../web/engine/position/geometry.ts";
import { blankGame, conflictsIn, newGame, positionOf, readGame, reduce, shownPosition } from "../../web/game/index.ts";

const values = [..."530070000600195000098000060800060003400803001700020006060000280000419005000080079"].map(Number);
const start = (style) => newGame({ values, givens: null, candidates: geometryOf().legalCandidates(values) }, style);
const play = (game, ...actions) => actions.reduce(reduce, game);
const digit = (cells, digit) => ({ type: "digit", cells, digit });
const candidate = (cells, digit) => ({ type: "candidate", cells, digit });
const shown = (game, cell) => digitsOf(shownPosition(game).candidates[cell]);
const assumed = (game, cell) => digitsOf(positionOf(game).candidates[cell]);

test("typed digits become givens, which play can't change once locked", () => {
  const game = play(blankGame(), digit([0], 5), { type: "lock" }, digit([1], 3));
  assert.deepEqual(game.givens.slice(0, 2), [true, false]);
  assert.equal(reduce(game, digit([0], 4)), game);
  assert.equal(reduce(game, { type: "erase", cells: [0] }), game);
  assert.equal(play(game, { type: "unlock" }, digit([0], 4)).values[0], 4);
});

test("a wrong entry hides candidates, and erasing it brings them back", () => {
  const before = reduce(start(), candidate([2], 1));
  const wrong = reduce(before, digit([2], 2));
  assert.deepEqual(shown(wrong, 3), [6]);
  assert.deepEqual(shownPosition(reduce(wrong, { type: "erase", cells: [2] })), shownPosition(before));
});

test("a candidate is struck from several cells at once, and restored", () => {
  const struck = reduce(start(), candidate([0, 2, 3], 2));
  assert.deepEqual([shown(struck, 2), shown(struck, 3)], [[1, 4], [6]]);
  assert.deepEqual(shownPosition(reduce(struck, candidate([2, 3], 2))), shownPosition(start()));
});

test("corner marks rule nothing out, and centre marks are all that a cell can be", () => {
  const corner = reduce(start("own"), { ...candidate([2], 4), kind: "corner" });
  assert.deepEqual([shown(corner, 2), shown(corner, 3), assumed(corner, 2)], [[4], [], [1, 2, 4]]);
  const centre = play(start("own"), candidate([2], 4), candidate([2], 1));
  assert.deepEqual(
    [shown(centre, 2), assumed(centre, 2), assumed(centre, 3)],
    [
      [1, 4],
      [1, 4],
      [2, 6],
    ],
  );
  assert.deepEqual(assumed(play(centre, candidate([2], 4), candidate([2], 1)), 2), [1, 2, 4]);
});

test("a cell whose centre marks are all hidden claims nothing", () => {
  const game = play(start("own"), candidate([2], 2), digit([3], 2));
  assert.deepEqual([shown(game, 2), assumed(game, 2)], [[], [1, 4]]);
  assert.deepEqual(shown(reduce(game, candidate([2], 4)), 2), [4]);
  assert.deepEqual(shown(reduce(game, { type: "erase", cells: [3] }), 2), [2]);
});

test("what is ruled out stays in sight in either style", () => {
  const own = play(start(), candidate([2], 1), { type: "note-style", style: "own" });
  assert.deepEqual([shown(own, 2), shown(own, 3)], [[2, 4], []]);
  assert.deepEqual(assumed(play(start("own"), { type: "fill-notes" }, candidate([2], 4)), 2), [1, 2]);
});

test("marks change their kind in one move, and back", () => {
  const centre = play(start("own"), candidate([2, 3], 2));
  const corner = reduce(centre, { type: "mark-kind", kind: "corner" });
  assert.deepEqual([shown(corner, 2), assumed(corner, 2)], [[2], [1, 2, 4]]);
  assert.deepEqual(shownPosition(reduce(corner, { type: "mark-kind", kind: "centre" })), shownPosition(centre));
});

test("candidates and conflicts follow the rules", () => {
  const knights = newGame({ ...positionOf(blankGame()), rules: { antiKnight: true } });
  assert.ok(!shown(reduce(knights, digit([20], 5)), 39).includes(5));
  assert.deepEqual(conflictsIn(reduce(knights, digit([20, 39], 5))), [20, 39]);
  assert.deepEqual(positionOf(readGame(JSON.parse(JSON.stringify(knights)))).rules, { antiKnight: true });
});

const given = (digit) => ({ type: "given", digit });
const typed = (game, count) => game.values.slice(0, count).join("");

test("the cursor goes back with Undo, on with Redo, and stops after the last cell", () => {
  const undone = play(blankGame(), ...[0, 7, 0, 6].map(given), { type: "undo" });
  assert.equal(typed(reduce(undone, given(5)), 5), "07050");
  assert.equal(typed(play(undone, { type: "redo" }, given(5)), 5), "07065");
  assert.equal(readGame(JSON.parse(JSON.stringify(undone))).cursor, 3);
  assert.equal(play(blankGame(), { type: "cursor", cell: 80 }, given(9), given(0)).values[80], 9);
});

test("Undo stops at the lock, and starting again leaves just the givens", () => {
  const locked = play(blankGame(), given(5), { type: "lock" });
  assert.equal(reduce(locked, { type: "undo" }), locked);
  const edited = play(locked, digit([40], 3), candidate([41], 1), { type: "unlock" }, digit([1], 6), { type: "lock" });
  const again = reduce(edited, { type: "restart" });
  assert.deepEqual([again.values.filter(Boolean), again.struck.some(Boolean)], [[5, 6], false]);
});

test("Undo after a blank takes back just the blank", () => {
  const undone = play(blankGame(), given(7), given(0), { type: "undo" });
  assert.deepEqual([typed(undone, 2), undone.cursor], ["70", 1]);
  assert.equal(reduce(readGame(JSON.parse(JSON.stringify(undone))), { type: "redo" }).cursor, 2);
});

test("editing the givens to no effect keeps the history", () => {
  const game = play(start(), digit([2], 4), digit([3], 6));
  assert.deepEqual(play(game, { type: "unlock" }, { type: "lock" }), game);
  assert.deepEqual(play(game, { type: "unlock" }, digit([5], 8), digit([5], 0), { type: "lock" }), game);
  const undone = reduce(game, { type: "undo" });
  const editing = readGame(JSON.parse(JSON.stringify(play(undone, { type: "unlock" }, digit([5], 8)))));
  assert.deepEqual(play(editing, digit([5], 0), { type: "lock" }, { type: "redo" }), game);
  assert.deepEqual(reduce(editing, { type: "lock" }).future, []);
});

test("nothing rests on unconfirmed clues, and confirming them is stored and outlasts starting again", () => {
  const rules = { cages: [{ cells: [2, 33], sum: 5 }], unconfirmed: true, text: "Digits may repeat." };
  const opened = newGame({ ...positionOf(reduce(start(), digit([2], 4))), rules });
  assert.ok(shown(opened, 33).includes(4));
  const game = reduce(opened, digit([33], 4));
  assert.deepEqual(conflictsIn(game), []);
  const confirmed = readGame(JSON.parse(JSON.stringify(reduce(game, { type: "confirm-rules" }))));
  assert.deepEqual(conflictsIn(confirmed), [2, 33]);
  assert.equal(reduce(confirmed, { type: "restart" }).rules.unconfirmed, undefined);
});

test("the time and the hints are stored, and are no moves", () => {
  const game = play(start(), { ...digit([2], 4), seconds: 7 }, { type: "hinted" }, { type: "undo" });
  const { seconds, hints, past } = readGame(JSON.parse(JSON.stringify(game)));
  assert.deepEqual([seconds, hints, past], [7, 1, []]);
  assert.equal(reduce(game, { type: "clock", of: game, seconds: 9 }).seconds, 9);
  assert.equal(reduce(game, { type: "clock", of: start(), seconds: 9 }), game);
});

test("a colour or a link comes off when it is drawn again", () => {
  const ends = [2, 3].map((cell) => ({ cells: [cell], digit: 2 }));
  const paint = (colour) => ({ type: "paint", spots: [{ cell: 2, digit: 2 }], colour });
  const link = (strong, from, to) => ({ type: "link", link: { strong, from, to } });
  const drawn = play(start(), paint("blue"), paint("red"), link(false, ...ends), link(true, ...ends));
  assert.deepEqual(drawn.drawing.colours, [{ cell: 2, digit: 2, colour: "red" }]);
  assert.deepEqual(drawn.drawing.links, [{ strong: true, from: ends[0], to: ends[1] }]);
  assert.deepEqual(play(drawn, paint("red"), link(true, ends[1], ends[0])).drawing, start().drawing);
  assert.deepEqual(reduce(drawn, { type: "wipe", cells: [2] }).drawing, start().drawing);
});

test("several steps are one move", () => {
  const steps = [
    { placements: [{ cell: 40, digit: 5 }], eliminations: [] },
    { placements: [], eliminations: [{ cell: 2, digit: 1 }] },
  ];
  const game = reduce(start(), { type: "apply", steps });
  assert.deepEqual([game.values[40], shown(game, 2), game.past.length], [5, [2, 4], 1]);
});

test("mending takes out the mistakes alone", () => {
  const mistakes = [
    { kind: "wrong-entry", cell: 3, digit: 2 },
    { kind: "missing-candidate", cell: 2, digit: 4 },
  ];
  const game = play(start(), digit([3], 2), candidate([2], 4), digit([40], 5), { type: "mend", mistakes });
  assert.deepEqual(positionOf(game), positionOf(reduce(start(), digit([40], 5))));
});

const end = fc.record({ cells: fc.uniqueArray(fc.nat(3), { minLength: 1 }), digit: fc.constant(1) });
const action = fc.record({
  type: fc.constantFrom(..."digit candidate erase fill-notes mark-kind paint link wipe restart undo redo".split(" ")),
  cells: fc.array(fc.nat(80), { maxLength: 4 }),
  digit: fc.integer({ min: 1, max: 9 }),
  kind: fc.constantFrom("centre", "corner"),
  spots: fc.uniqueArray(fc.nat(5)).map((cells) => cells.map((cell) => ({ cell }))),
  colour: fc.constantFrom("blue", "red"),
  link: fc.record({ strong: fc.boolean(), from: end, to: end }),
});

/** The order of a drawing's pieces doesn't show. */
const tidy = (game) => ({ ...game, drawing: Object.values(game.drawing).flat().map(JSON.stringify).sort() });

test("any game survives JSON, undoes to its start and redoes to its end", () => {
  fc.assert(
    fc.property(fc.constantFrom("auto", "own"), fc.array(action, { maxLength: 40 }), (style, actions) => {
      const game = play(start(style), ...actions);
      const undone = reduce(readGame(JSON.parse(JSON.stringify(game))), { type: "undo", count: Infinity });
      assert.deepEqual({ ...undone, future: [] }, start(style));
      assert.deepEqual(tidy(play(undone, ...game.past.map(() => ({ type: "redo" })))), tidy(game));
    }),
    { seed: 1 },
  );
});

test("damaged games are refused with the cause", () => {
  const refuses = (change, message) => assert.throws(() => readGame({ ...start(), ...change }), message);
  assert.throws(() => readGame(null), /must be an object/);
  refuses({ version: 3 }, /newer release/);
  refuses({ values: [1] }, /"values"/);
  refuses({ struck: values.map(() => 512) }, /"struck"/);
  refuses({ about: { title: 1 } }, /"about"/);
  refuses({ rules: { antiQueen: true } }, /"rules"/);
  refuses({ past: ['[["colours",{"cell":81,"colour":"red"}]]'] }, /"past"/);
  refuses({ past: ["[[oops"] }, /"past"/);
  refuses({ past: ["zzzzzz"] }, /"past"/);
  // Cell 81, with a second bit beside that of `entering`.
  refuses({ future: [(81 + (3 << 7)).toString(36).padStart(6, "0")] }, /"future"/);
  refuses({ future: [((15 << 7) | 2).toString(36).padStart(6, "0")] }, /history/);
  refuses({ givens: values.map(() => true) }, /given with no digit/);
});
