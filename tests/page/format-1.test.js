// The fixtures were written by the first release. Never change them: every release must open them as they are.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { format } from "../../web/formats/index.ts";
import { positionOf, reduce } from "../../web/game/index.ts";
import { readFragment } from "../../web/page/session/link.ts";
import { Library } from "../../web/page/storage/library.ts";
import { Store } from "../../web/store/store.ts";
import { MemoryStorage } from "./memory-storage.js";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8").trim();

const GIVENS = "000004010600000070000160800000000005400501780090000000000000030540790000709036000";
const POSITION =
  ":0000:x:+9....4.1.6.+1....7.+3+5+416+78+9+2....+4...54+3+65+2178+9.9+5.+7..+4..+6.+4+1+5+93+754+379....7+19.36.+5.:814 824 826:::";
const REMOVED = [6, 8, 12, 14].map((cell) => ({ cell, digit: 3 }));

test("a share link of format 1 opens", () => {
  const { position, step, view } = readFragment(fixture("share-link-1.txt"));
  assert.equal(format(position, "hodoku"), POSITION);
  assert.equal(position.title, "Shared in format 1");
  assert.deepEqual(step, { technique: "wxyz-wing", cells: [3, 17, 75, 80], eliminations: REMOVED, placements: [] });
  assert.equal(view, "wings");
});

test("a saved game of format 1 opens, with its undo and redo", () => {
  const storage = new MemoryStorage();
  storage.setItem("sudoku-wings:game:fixture", fixture("saved-game-1.json"));
  const { game } = new Library(new Store(() => storage)).latest();
  assert.equal(format(positionOf(game), "hodoku"), POSITION);
  assert.equal(reduce(game, { type: "undo" }).values.join(""), GIVENS);
  const hasThrees = (state) => REMOVED.map(({ cell }) => Boolean(positionOf(state).candidates[cell] & 0b100));
  assert.deepEqual(hasThrees(game), [true, true, true, true]);
  assert.deepEqual(hasThrees(reduce(game, { type: "redo" })), [false, false, false, false]);
});
