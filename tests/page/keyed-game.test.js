import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { newGame, positionOf, reduce } from "../../web/game/index.ts";
import { parse } from "../../web/import/index.ts";
import { KeyedGame } from "../../web/store/keyed-game.ts";
import { MemoryStorage } from "./memory-storage.js";

globalThis.crypto ??= webcrypto;

const EMPTY = "0".repeat(81);
const GIVENS = "000004010600000070000160800000000005400501780090000000000000030540790000709036000";
const withRules = (rules) => newGame({ ...parse(EMPTY), rules });
const [MONDAY, TUESDAY] = [3, 4].map((sum) => withRules({ cages: [{ cells: [0, 1], sum }] }));

const provide = (name, value) => Object.defineProperty(globalThis, name, { value, configurable: true });
let events;
beforeEach(() => {
  events = new EventTarget();
  provide("localStorage", new MemoryStorage());
  provide("addEventListener", events.addEventListener.bind(events));
});

function openTab(start) {
  provide("sessionStorage", new MemoryStorage());
  return new KeyedGame("daily", positionOf(start), start);
}

const entered = (game, digit) => reduce(game, { type: "digit", cells: [40], digit });
const enter = (tab, digit) => tab.save(entered(tab.game, digit));

function storeAsRelease2(game) {
  const data = { savedAt: 1, revision: "old", game, pages: { past: [], future: [] } };
  localStorage.setItem(`sudoku-wings-element:daily:${EMPTY}`, JSON.stringify({ format: 2, data }));
}

test("two killers with no givens under one key are two games", () => {
  enter(openTab(MONDAY), 5);
  assert.deepEqual(openTab(TUESDAY).game, TUESDAY);
  assert.equal(openTab(MONDAY).game.values[40], 5);
});

test("a game of release 2 comes back with the puzzle whose rules it holds, whichever is opened first", () => {
  storeAsRelease2(entered(MONDAY, 5));
  enter(openTab(TUESDAY), 6);
  assert.equal(openTab(MONDAY).game.values[40], 5);
  assert.equal(openTab(TUESDAY).game.values[40], 6);
});

test("a game whose rules were partly unread comes back with those that are read now", () => {
  storeAsRelease2(entered(withRules({ ...MONDAY.rules, unread: ["antiknight"] }), 5));
  assert.equal(openTab(withRules({ ...TUESDAY.rules, antiKnight: true })).game.values[40], 0);
  const { game } = openTab(withRules({ ...MONDAY.rules, antiKnight: true }));
  assert.deepEqual([game.values[40], game.rules], [5, { ...MONDAY.rules, antiKnight: true }]);
});

test("a game that release 1 stored bare comes back with its history", () => {
  const { game } = JSON.parse(readFileSync(new URL("fixtures/saved-game-1.json", import.meta.url))).data;
  localStorage.setItem(`sudoku-wings-element:daily:${GIVENS}`, JSON.stringify(game));
  const opened = openTab(newGame(parse(GIVENS))).game;
  assert.deepEqual(opened.values, game.values);
  assert.equal(reduce(opened, { type: "undo" }).values.join(""), GIVENS);
});

test("an untouched tab follows the other, so only a real conflict makes a copy, which can be deleted", () => {
  const [one, other] = [openTab(MONDAY), openTab(MONDAY)];
  other.watch(() => {});
  enter(one, 5);
  events.dispatchEvent(new Event("storage"));
  assert.equal(other.game.values[40], 5);
  enter(other, 6);
  assert.deepEqual([other.forked, other.copies], [false, 1]);

  enter(one, 7);
  assert.deepEqual([one.forked, one.copies, one.copyNumber], [true, 2, 2]);
  one.deleteCopy();
  assert.deepEqual([one.game.values[40], one.copies, openTab(MONDAY).copies], [6, 1, 1]);
});
