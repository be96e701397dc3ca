// What is made of a board once it has been read, from a page or from a capture.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createPuzzleMemory } from "../../web/attach/puzzle.ts";
import { replyOf } from "../../web/extension/capture.ts";
import { createCoach, load, parse } from "../../web/index.ts";
import { AT_WING, FIRST_CELL } from "../widget/puzzles.js";

const engine = await load();
const { values, candidates } = parse(AT_WING);
const { solution } = engine.solve(parse(AT_WING));

test("a capture's corner notes are never a mistake, and its rules are passed on", () => {
  const marks = Object.assign([...candidates], { 0: 1 << (FIRST_CELL.wrong - 1) });
  const scan = { values, givens: null, marks, corners: [{ x: 0, y: 0 }], doubtful: [] };
  const boardOf = (more) => replyOf({ ...scan, cornerNotes: [], ...more }, { left: 0, top: 0 }, 1).board;
  assert.equal(createCoach(engine).next(boardOf({})).kind, "mistake");
  assert.equal(createCoach(engine).next(boardOf({ cornerNotes: [0] })).kind, "step");
  assert.deepEqual(boardOf({ rules: { antiKing: true } }).rules, { antiKing: true });
});

test("doubtful clues are settled by locked givens, and not by a Yes to the digits", () => {
  const isCaged = (cell) => values[cell] === 5 || values[cell] === 9;
  const cages = values.flatMap((_, cell) => (isCaged(cell) ? { cells: [cell], sum: solution[cell] } : []));
  const sparse = values.map((value, cell) => (isCaged(cell) ? 0 : value));
  const board = { values: sparse, likely: [], rules: { cages, unconfirmed: true } };
  const settled = createPuzzleMemory(engine).identify({ ...board, locked: sparse.map(Boolean) });
  assert.deepEqual([settled.isTrusted, settled.rules], [true, { cages }]);

  const memory = createPuzzleMemory(engine);
  assert.equal(memory.identify(board).isTrusted, false);
  memory.confirm(board);
  const { isTrusted, rules } = memory.identify(board);
  assert.deepEqual([isTrusted, rules.unconfirmed], [true, true]);
});
