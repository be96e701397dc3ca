import assert from "node:assert/strict";
import { webcrypto } from "node:crypto";
import { test } from "node:test";
import { blankGame, newGame, reduce } from "../../web/game/index.ts";
import { parse } from "../../web/import/index.ts";
import { backupOf, restoreBackup } from "../../web/page/storage/backup.ts";
import { Library } from "../../web/page/storage/library.ts";
import { readProgress, recordResult } from "../../web/page/storage/progress.ts";
import { readSettings, saveSettings, searchOptionsOf } from "../../web/page/storage/settings.ts";
import { SET_ASIDE, Store } from "../../web/store/store.ts";
import { MemoryStorage } from "./memory-storage.js";

// Browsers have this global, and Node 18 doesn't.
globalThis.crypto ??= webcrypto;

const GAME = newGame(parse("r1c1=12 r1c5=23 r2c2=13"));
const startGame = (store, game) => new Library(store).start(game).saved;
const loadGame = (store, id) => new Library(store).games.load(id);
const recentGames = (store) => new Library(store).recent().map(({ id }) => loadGame(store, id));
const enter = (store, saved, cell, digit) =>
  new Library(store).save(saved, reduce(saved.game, { type: "digit", cells: [cell], digit }));

function twoTabs() {
  const storage = new MemoryStorage();
  return { storage, store: new Store(() => storage), other: new Store(() => storage) };
}

test("a game comes back with its undo history", () => {
  const { store, other } = twoTabs();
  const saved = enter(store, startGame(store, GAME), 40, 5);
  assert.deepEqual(loadGame(other, saved.id), saved);
  assert.deepEqual(reduce(loadGame(other, saved.id).game, { type: "undo" }).values, GAME.values);
});

test("opening a position again reuses its game only while that is untouched", () => {
  const { store } = twoTabs();
  const first = startGame(store, GAME);
  assert.equal(startGame(store, GAME).id, first.id);
  assert.equal(enter(store, first, 40, 5).id, first.id);
  assert.notEqual(startGame(store, GAME).id, first.id);
  assert.equal(loadGame(store, first.id).game.values[40], 5);
});

test("two tabs that change one game both keep their moves", () => {
  const { store, other } = twoTabs();
  const start = startGame(store, GAME);
  const mine = enter(store, start, 40, 5);
  const theirs = enter(other, start, 40, 6);
  assert.equal(loadGame(store, mine.id).game.values[40], 5);
  assert.equal(loadGame(store, theirs.id).game.values[40], 6);
  assert.equal(recentGames(store).length, 2);
});

test("two tabs keep each other's settings, and fields that they don't know", () => {
  const { storage, store, other } = twoTabs();
  storage.setItem("sudoku-wings:settings", '{"format":1,"data":{"later":true,"view":"sideways"}}');
  saveSettings(store, { notation: "A1" });
  saveSettings(other, { theme: "dark" });
  const { view, notation, theme } = readSettings(store);
  assert.deepEqual([view, notation, theme], ["wings", "A1", "dark"]);
  assert.equal(JSON.parse(storage.getItem("sudoku-wings:settings")).data.later, true);
});

test("techniques that are off are left out of the search", () => {
  assert.deepEqual(searchOptionsOf([]), {});
  const { techniques } = searchOptionsOf(["x-wing"]);
  assert.ok(techniques.includes("xy-wing") && !techniques.includes("x-wing"));
});

for (const text of ["{cut off", "null", '{"format":1,"data":{"game":{},"savedAt":1,"revision":"a"}}']) {
  test(`the record ${text} is set aside, not deleted`, () => {
    const { storage, store } = twoTabs();
    storage.setItem("sudoku-wings:game:x", text);
    assert.deepEqual(recentGames(store), []);
    assert.ok(store.foundUnreadable);
    assert.deepEqual([...storage.items.values()], [text]);
    assert.deepEqual(Object.values(store.texts(SET_ASIDE)), [text]);
  });
}

test("an unreadable record stays where it is when there is no room to set it aside", () => {
  const { storage, store } = twoTabs();
  storage.setItem("sudoku-wings:game:x", "{cut off");
  storage.quota = 10;
  recentGames(store);
  assert.equal(storage.getItem("sudoku-wings:game:x"), "{cut off");
});

test("a later release's record is left alone, and set aside before it is written over", () => {
  const { storage, store } = twoTabs();
  const later = '{"format":2,"data":{"theme":"sepia"}}';
  storage.setItem("sudoku-wings:settings", later);
  assert.equal(readSettings(store).theme, "auto");
  assert.equal(storage.getItem("sudoku-wings:settings"), later);
  saveSettings(store, { theme: "dark" });
  assert.deepEqual(Object.values(store.texts(SET_ASIDE)), [later]);
});

test("with storage blocked, games last as long as the tab", () => {
  const store = new Store(() => {
    throw new DOMException("denied", "SecurityError");
  });
  const saved = startGame(store, GAME);
  assert.equal(store.problem, "blocked");
  assert.deepEqual(recentGames(store), [saved]);
});

test("with storage full, the last good save stays, and saving resumes once there is room", () => {
  const { storage, store, other } = twoTabs();
  const start = startGame(store, GAME);
  storage.quota = 0;
  const moved = enter(store, start, 40, 5);
  assert.equal(store.problem, "full");
  assert.deepEqual(loadGame(other, start.id), start);
  storage.quota = 1e6;
  saveSettings(store, { view: "play" });
  assert.equal(store.problem, null);
  assert.deepEqual(loadGame(other, start.id), moved);
});

test("a move that waited for room overwrites nothing that another tab has saved meanwhile", () => {
  const { storage, store, other } = twoTabs();
  const start = startGame(store, GAME);
  storage.quota = 0;
  const waiting = enter(store, start, 40, 5);
  saveSettings(store, { theme: "dark" });
  storage.quota = 1e6;
  const theirs = enter(other, enter(other, start, 41, 6), 42, 7);
  saveSettings(other, { notation: "A1" });
  const mine = enter(store, waiting, 43, 8);
  assert.deepEqual(loadGame(other, start.id), theirs);
  assert.deepEqual(loadGame(other, mine.id).game.values.slice(40, 44), [5, 0, 0, 8]);
  assert.equal(recentGames(other).length, 2);
  assert.deepEqual([readSettings(other).theme, readSettings(other).notation], ["dark", "A1"]);
});

const killer = (sum) => newGame({ ...parse("0".repeat(81)), rules: { cages: [{ cells: [0, 1], sum }] } });
const sukaku = (mask) => newGame({ ...parse("0".repeat(81)), candidates: [mask, ...Array(80).fill(511)] });

test("a game in progress is offered for its own puzzle alone, even with no givens", () => {
  for (const [puzzle, another] of [
    [killer(3), killer(4)],
    [sukaku(3), sukaku(5)],
  ]) {
    const { store } = twoTabs();
    const played = enter(store, startGame(store, puzzle), 40, 5);
    assert.equal(new Library(store).start(another).inProgress, undefined);
    assert.equal(new Library(store).start(puzzle).inProgress.id, played.id);
  }
});

test("cages with no digits are kept while they are typed in, also where release 2's index calls them empty", () => {
  const { storage, store } = twoTabs();
  const library = new Library(store);
  const drawn = library.save(
    startGame(store, blankGame()),
    reduce(blankGame(), { type: "rules", rules: killer(3).rules }),
  );
  const unlocked = library.save(startGame(store, killer(4)), reduce(killer(4), { type: "unlock" }));
  const listed = () =>
    library
      .recent()
      .map(({ id }) => id)
      .sort();
  assert.deepEqual(listed(), [drawn.id, unlocked.id].sort());
  const old = JSON.stringify({
    format: 2,
    data: listed().map((id) => ({ id, savedAt: 1, stage: "empty", puzzle: 0 })),
  });
  for (const name of ["index", "latest"]) storage.setItem(`sudoku-wings:${name}`, old);
  assert.ok(library.latest().game.rules.cages);
  assert.deepEqual(listed(), [drawn.id, unlocked.id].sort());
});

/** Saves after each of `count` moves, which are entries in one cell. */
function play(store, saved, count) {
  let now = saved;
  for (let move = 0; move < count; move++) now = enter(store, now, 40, (now.game.values[40] % 9) + 1);
  return now;
}

const puzzleNumber = (number) => newGame(parse(`${(number % 9) + 1}${"0".repeat(9 + (number % 70))}5`.padEnd(81, "0")));

/** The names that `action` reads or writes, and the characters in them. */
function trafficOf(storage, action) {
  const traffic = { names: [], size: 0 };
  for (const method of ["getItem", "setItem"]) {
    storage[method] = (key, value) => {
      const result = MemoryStorage.prototype[method].call(storage, key, value);
      traffic.names.push(key);
      traffic.size += (value ?? result ?? "").length;
      return result;
    };
  }
  action();
  return traffic;
}

test("a long history comes back whole, through undo, redo and a new line of play, and leaves no page behind", () => {
  const { storage, store, other } = twoTabs();
  const library = new Library(store);
  let saved = play(store, startGame(store, GAME), 450);
  const actions = [
    { type: "undo", count: 50 },
    { type: "undo", count: 251 },
    { type: "redo" },
    { type: "erase", cells: [40] },
  ];
  for (const action of actions) {
    saved = library.save(saved, reduce(saved.game, action));
    assert.deepEqual(loadGame(other, saved.id), saved);
  }
  assert.deepEqual(store.names("moves:"), []);
  saved = play(store, saved, 100);
  const fork = enter(other, { ...saved, revision: "older" }, 41, 1);
  library.games.remove(saved.id);
  assert.deepEqual(loadGame(store, fork.id), fork);
  library.games.remove(fork.id);
  assert.deepEqual(
    [...storage.items.keys()].filter((key) => /game:|moves:/.test(key)),
    [],
  );
});

test("with storage full, no record is saved ahead of its pages", () => {
  const { storage, store, other } = twoTabs();
  const start = play(store, startGame(store, GAME), 200);
  storage.quota = [...storage.items.values()].join("").length + 100;
  enter(store, start, 41, 1);
  assert.equal(store.problem, "full");
  assert.deepEqual(loadGame(other, start.id), start);
});

test("a move, a load and a paste touch no other game, and a move no more late in a game than early", () => {
  const { storage, store } = twoTabs();
  for (let number = 0; number < 30; number++) play(store, startGame(store, puzzleNumber(number)), 1);
  const early = play(store, startGame(store, GAME), 10);
  const earlyCost = trafficOf(storage, () => enter(store, early, 41, 1)).size;
  const late = play(store, loadGame(store, early.id), 999);
  assert.ok(trafficOf(storage, () => enter(store, late, 42, 1)).size < earlyCost + 500);

  const gamesTouched = (action) => new Set(trafficOf(storage, action).names.filter((name) => /game:/.test(name))).size;
  assert.equal(
    gamesTouched(() => new Library(store).latest()),
    1,
  );
  assert.equal(
    gamesTouched(() => startGame(store, puzzleNumber(99))),
    1,
  );
  assert.equal(
    gamesTouched(() => new Library(store).recent()),
    0,
  );
});

test("the index is made again from the games, if it is lost or an older release has added one", () => {
  const { storage, store } = twoTabs();
  const ids = [1, 2].map((number) => startGame(store, puzzleNumber(number)).id);
  storage.setItem("sudoku-wings:index", '{"format":2,"data":[null,{"id":"gone","savedAt":1}]}');
  assert.deepEqual(
    recentGames(store)
      .map(({ id }) => id)
      .sort(),
    ids.sort(),
  );
});

test("an import adds games and progress, replaces nothing, and changes nothing a second time", () => {
  const [here, there] = [twoTabs().store, twoTabs().store];
  const unaided = { revealed: false, hints: 0, wrongAnswers: 0 };
  const start = play(there, startGame(there, GAME), 250);
  recordResult(there, "xy-wing", "a", unaided);
  saveSettings(there, { theme: "dark", notation: "A1" });
  saveSettings(here, { theme: "light" });
  assert.deepEqual(restoreBackup(here, backupOf(there)), { added: 1, known: 0, unreadable: 0, hasPractice: true });
  assert.deepEqual(recentGames(here), [start]);
  assert.deepEqual([readSettings(here).theme, readSettings(here).notation], ["light", "A1"]);

  enter(here, start, 41, 1);
  enter(there, start, 41, 2);
  const file = `\ufeff${JSON.stringify(JSON.parse(backupOf(there)), null, 4)}`;
  assert.equal(restoreBackup(here, file).added, 1);
  assert.equal(restoreBackup(here, file).added, 0);
  assert.deepEqual(
    recentGames(here)
      .map(({ game }) => game.values[41])
      .sort(),
    [1, 2],
  );
  assert.equal(readProgress(here)["xy-wing"].solved, 1);

  assert.throws(() => restoreBackup(here, file.slice(0, -9)), /damaged or cut off/);
  assert.throws(() => restoreBackup(here, '{"sudokuWingsBackup":3}'), /newer Sudoku Wings/);
});
