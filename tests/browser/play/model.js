// Moves, notes, hints, Undo, pens and dialogs in any order, against a model that knows only what a player expects.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load, parse } from "../../../dist/index.js";
import { bitOf, CELLS, digitsOf } from "../../../web/common/grid.ts";
import { marksOf } from "../../../web/game/index.ts";
import { randomFrom } from "../../support/random.js";
import { AT_WING } from "../../widget/puzzles.js";
import { P } from "./player.js";

const engine = await load();
const GO_BACK = "Go back to the last correct position";
const MEND = "Take out just what is marked";
const PENS = ["Corner", "Centre", "Strong link", "Weak link"];

/** The board as it is stored, since a hint may draw other candidates over the player's. */
async function boardIn({ page }) {
  const game = await page.evaluate(
    () =>
      Object.values(localStorage)
        .map((text) => JSON.parse(text))
        .map((record) => (record?.data ?? record)?.game)
        .filter((game) => game?.values)[0],
  );
  const links = game.drawing.links.map((link) => JSON.stringify(link)).sort();
  return { values: game.values, ...marksOf(game), links };
}

async function playAtRandom({ tab, player }, puzzle, seed, turns) {
  const random = randomFrom(seed);
  const { solution } = engine.solve(parse(puzzle));
  const open = CELLS.filter((cell) => !parse(puzzle).values[cell]);
  const wrongIn = ({ values }) => CELLS.filter((cell) => values[cell] && values[cell] !== solution[cell]);
  const isRight = (board) =>
    !wrongIn(board).length && board.centre.every((mask, cell) => !mask || mask & bitOf(solution[cell]));
  await player.press("Options", "My own notes", "Expert tools");
  const model = { past: [], future: [], board: await boardIn(tab), notes: null, links: false };
  const tally = {};

  /** Runs what may be a move, and holds the boards before and after it to `check`. */
  async function move(name, press, check) {
    if (!(await press())) return;
    const [before, after] = [model.board, await boardIn(tab)];
    tally[name] = (tally[name] ?? 0) + 1;
    check(before, after);
    if (JSON.stringify(before) !== JSON.stringify(after)) {
      Object.assign(model, { past: [...model.past, before], future: [], board: after });
    }
  }

  async function enter(cell, digit) {
    await player.press(cell);
    await move(
      model.links ? "link" : (model.notes ?? "digit"),
      () => player.tryTo(String(digit)),
      (before, after) => {
        const value = model.links || model.notes ? before.values[cell] : before.values[cell] === digit ? 0 : digit;
        assert.deepEqual(after.values, Object.assign([...before.values], { [cell]: value }));
        if (model.links || model.notes === "Corner") assert.deepEqual(after.centre, before.centre);
        if (model.links || model.notes === "Centre") assert.deepEqual(after.corner, before.corner);
      },
    );
  }

  const candidatesOf = (cell) => digitsOf(parse(puzzle).candidates[cell]);
  const ACTIONS = [
    [5, (cell = random.pick(open)) => enter(cell, solution[cell])],
    [2, (cell = random.pick(open)) => enter(cell, random.pick(candidatesOf(cell)))],
    [
      5,
      async () => {
        for (let count = random.pick([1, 2, 4, 4]); count > 0; count--) await player.tryTo("Hint");
      },
    ],
    [
      3,
      () =>
        move(
          "apply",
          () => player.tryTo("Apply"),
          (before, after) => {
            assert.ok(isRight(before) && isRight(after), "a hint on a board with a mistake, or a wrong one");
            assert.notDeepEqual(after, before);
            const grown = CELLS.filter((cell) => before.centre[cell] && after.centre[cell] & ~before.centre[cell]);
            assert.deepEqual(grown, [], "Apply wrote over the player's marks");
          },
        ),
    ],
    [
      3,
      async () => {
        if (!(await player.tryTo(GO_BACK))) return;
        tally.back = (tally.back ?? 0) + 1;
        assert.ok(!isRight(model.board));
        while (!isRight(model.board))
          [model.future[model.future.length], model.board] = [model.board, model.past.pop()];
      },
    ],
    [
      4,
      () =>
        move(
          "mend",
          () => player.tryTo(MEND),
          (before, after) => {
            const kept = before.values.map((value, cell) => (value === solution[cell] ? value : 0));
            assert.deepEqual(after.values, kept);
          },
        ),
    ],
    ...[
      ["Undo", "past", "future"],
      ["Redo", "future", "past"],
    ].map(([label, from, to]) => [
      2,
      async () => {
        assert.equal(await player.tryTo(label), model[from].length > 0, label);
        if (model[from].length) [model[to][model[to].length], model.board] = [model.board, model[from].pop()];
      },
    ]),
    [
      3,
      async () => {
        const held = (await player.pressed()).find((name) => PENS.includes(name));
        const pen = held && random.chance(0.6) ? held : random.pick(PENS);
        const wasHeld = pen === held;
        await player.press(pen);
        model.links = pen.endsWith("link") && !wasHeld;
        if (!pen.endsWith("link")) model.notes = wasHeld ? null : pen;
      },
    ],
    [1, () => player.tryTo("Close")],
    [
      1,
      async () => {
        const hint = await player.hint();
        await tab.press("Settings");
        await tab.page.waitForSelector("dialog");
        await (random.chance(0.5) ? tab.page.evaluate(() => history.back()) : tab.page.keyboard.press("Escape"));
        await tab.waitFor(() => !document.querySelector("dialog"));
        assert.equal(await player.hint(), hint);
      },
    ],
    [
      0.5,
      async () => {
        await player.press("Wings", "Play");
        await tab.page.waitForSelector(".sw-extras");
        model.links = false;
      },
    ],
  ];
  const weighted = ACTIONS.flatMap(([weight, action]) => Array(weight * 2).fill(action));

  for (let turn = 0; turn < turns && model.board.values.includes(0); turn++) {
    await random.pick(weighted)();
    const where = `seed ${seed}, turn ${turn}`;
    assert.deepEqual(await boardIn(tab), model.board, where);
    if (!model.board.values.includes(0)) break;
    const pens = (await player.pressed()).filter((name) => PENS.includes(name)).join();
    assert.match(pens, model.links ? /^\w+ link$/ : new RegExp(`^${model.notes ?? ""}$`), where);
    const hint = await player.hint();
    if (hint) assert.equal(hint.startsWith("Something is wrong"), !isRight(model.board), `${where}: ${hint}`);
  }
  return tally;
}

export function modelTests(openPlay) {
  test("in any order of moves, notes, hints, Undo, pens and dialogs, each control acts on the board as it is", async (t) => {
    const done = new Set();
    for (let seed = 0; seed < Number(process.env.SEEDS ?? 2); seed++) {
      const puzzle = seed % 2 ? AT_WING : P;
      for (const name in await playAtRandom(await openPlay(t, puzzle), puzzle, seed, 150)) done.add(name);
    }
    assert.deepEqual([...done].sort(), ["Centre", "Corner", "apply", "back", "digit", "link", "mend"]);
  });

  test("Go back counts from the board as it is, and Apply keeps marks that were written since", async (t) => {
    const { player } = await openPlay(t, P);
    await player.press("Options", "My own notes", 0, "4", 10, "2", 80, "8", "Hint", "Corner", 4, "5", 7, "8", GO_BACK);
    assert.deepEqual(await Promise.all([0, 10, 80].map(player.cell)), ["4", "empty", "empty"]);
    await player.press("Redo", "Redo", "Hint", "Undo", GO_BACK);
    assert.deepEqual(await Promise.all([0, 10].map(player.cell)), ["4", "empty"]);

    await player.press("Undo", "Hint", "Centre", 15, "3", "9", "Hint", "Hint", "Hint", "Hint");
    assert.match(await player.hint(), /Pointing/i);
    await player.press("Apply");
    assert.equal(await player.cell(15), "candidates 3, 9");

    await player.press("Corner", "Hint", "Hint", "Hint", "Hint");
    while (!/Single/.test(await player.hint())) await player.press("Apply", "Hint", "Hint", "Hint", "Hint");
    assert.deepEqual(await player.pressed(), ["Corner", "My own notes"]);
    await player.press("Close", "Corner", 10, "2", 9, "2", "Hint", MEND);
    assert.deepEqual(await Promise.all([9, 10].map(player.cell)), ["2", "candidates 4, 5"]);
  });

  test("the pen and the verdict follow the drawing, whatever is typed or undone", async (t) => {
    const { tab, player } = await openPlay(t, AT_WING);
    const instruction = () => player.textOf(".sw-drawer [aria-live]");
    await player.press("Expert tools");
    await tab.page.type(".sw-chain input", "(9=7)r1c7 - (7=2)r3c9 - (2=9)r9c9");
    await player.press("Strong link", 6, "9", 17, "9", "Check my drawn chain");
    assert.match(await player.hint(), /not a strong link/i);
    await player.press("Undo");
    assert.equal(await player.hint(), "");
    assert.doesNotMatch(await instruction(), /From/);

    await player.press(6, "9", "7", 26, "7", "Undo");
    assert.match(await instruction(), /From 7 in r1c7/);
    assert.deepEqual(await player.pressed(), ["Weak link"]);
    await player.press("Clear all");
    assert.doesNotMatch(await instruction(), /From/);

    await player.press(6, "9", "7", 26, "7", "2", 80, "2", "9", "Check my drawn chain");
    assert.match(await player.hint(), /Your chain holds/);
    await player.press("Apply");
    assert.equal(await player.tryTo("Check my drawn chain"), false);
  });
}
