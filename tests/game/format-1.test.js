// The first release's reducer wrote these games. Never change them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { digitsOf } from "../../web/common/grid.ts";
import { marksOf, positionOf, readGame, reduce } from "../../web/game/index.ts";

const STORED = JSON.parse(readFileSync(new URL("fixtures/games-1.json", import.meta.url), "utf8"));
const undone = (game, count) => reduce(game, { type: "undo", count });
const marksIn = (game, cell) =>
  [marksOf(game).centre[cell], marksOf(game).corner[cell]].map((mask) => digitsOf(mask).join(""));

test("every game keeps its board and each of its moves, and is then a game of format 2", () => {
  for (const [name, stored] of Object.entries(STORED)) {
    const game = readGame(stored);
    const lengths = ({ past, future }) => [past.length, future.length];
    assert.deepEqual([game.version, game.values, lengths(game)], [2, stored.values, lengths(stored)], name);
    assert.deepEqual(readGame(JSON.parse(JSON.stringify(game))), game, name);
    const first = undone(game, Infinity);
    assert.ok(![...first.struck, ...first.corner, ...first.noted].some(Boolean), name);
    assert.deepEqual(
      first.values,
      stored.values.map((value, cell) => (stored.givens[cell] && !stored.entering ? value : 0)),
      name,
    );
  }
});

test("sparse notes become corner marks, and a removal that was hidden comes into sight", () => {
  const game = readGame(STORED.sparse);
  assert.deepEqual(
    [marksIn(game, 2), marksIn(game, 10)],
    [
      ["", "12"],
      ["47", ""],
    ],
  );
  assert.deepEqual(digitsOf(positionOf(game).candidates[2]), [1, 2, 4]);
  assert.deepEqual(marksIn(reduce(game, { type: "redo" }), 5), ["", "8"]);
  assert.deepEqual(marksIn(undone(game, 3), 2), ["", "1"]);
});

test("full notes become centre marks, from the move that filled them", () => {
  const game = readGame(STORED.full);
  assert.deepEqual(
    [0, 2, 3].map((count) => marksIn(undone(game, count), 2)),
    [
      ["24", ""],
      ["124", ""],
      ["", "1"],
    ],
  );
  assert.deepEqual(marksIn(reduce(game, { type: "redo" }), 3), ["6", ""]);
});

test("notes in every cell that are plainly partial still rule nothing out", () => {
  const game = readGame(STORED.partial);
  assert.deepEqual(
    [marksIn(game, 2), digitsOf(positionOf(game).candidates[2])],
    [
      ["", "12"],
      [1, 2, 4],
    ],
  );
});

test("automatic candidates, a puzzle half typed and a variant are as they were", () => {
  const { candidates } = positionOf(readGame(STORED.automatic));
  assert.deepEqual(
    [digitsOf(candidates[2]), digitsOf(candidates[10])],
    [
      [1, 2, 4],
      [4, 7],
    ],
  );
  assert.equal(readGame(STORED.typing).cursor, 4);
  assert.deepEqual(positionOf(undone(readGame(STORED.jigsaw), 1)).rules, { regions: [], unread: ["regions"] });
});
