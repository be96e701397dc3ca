import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { shareFragment } from "../../../web/formats/share-link.ts";
import { positionOf } from "../../support/grid.js";
import { temporaryFile } from "./driver.js";
import { EASY, MANY_WINGS, NEEDS_WING } from "./puzzles.js";

const fixture = (name) => readFileSync(new URL(`../../page/fixtures/${name}`, import.meta.url), "utf8").trim();
const FIRST_OPEN_CELL = NEEDS_WING.search(/[.0]/);

async function enter(tab, digit) {
  await tab.press("Play");
  await tab.clickCell(FIRST_OPEN_CELL);
  await tab.page.keyboard.type(digit);
  return (await tab.cells())[FIRST_OPEN_CELL];
}

export function keepingTests(profile, site) {
  test("an untouched tab follows the other, and Back closes a dialog and no more", async (t) => {
    const openTab = await profile(t);
    const first = await openTab(`${site()}#play=${NEEDS_WING}`);
    await first.cells();
    const second = await openTab(site());
    assert.deepEqual(await second.cells(), await first.cells(), "a new tab opens on Play too, and spoils nothing");
    const entry = await enter(second, "2");
    await first.page.bringToFront();
    await first.waitFor(
      (label, cell) => document.querySelectorAll("[role=gridcell]")[cell].ariaLabel === label,
      entry,
      FIRST_OPEN_CELL,
    );
    await enter(first, "1");
    assert.doesNotMatch(await first.text(), /goes on with a copy/);

    const back = async () => {
      await first.page.evaluate(() => new Promise((done) => [addEventListener("popstate", done), history.back()]));
      await first.waitFor(() => !document.querySelector("dialog"));
      return first.cells();
    };
    const before = await first.cells();
    await first.press("Open");
    await first.bring("paste", EASY);
    await first.waitFor(() => !document.querySelector("dialog"));
    const pasted = await first.cells();
    for (const label of ["Settings", "Close", "Open"]) await first.press(label);
    assert.deepEqual(await back(), pasted);
    assert.deepEqual(await back(), before);
  });

  test("links, pastes and a second tab never overwrite a game", async (t) => {
    const openTab = await profile(t);
    // It misses the other tab's news, as one that is frozen may.
    const prepare = () => {
      for (const event of ["storage", "visibilitychange"])
        addEventListener(event, (news) => news.stopImmediatePropagation());
    };
    const first = await openTab(`${site()}#p=${NEEDS_WING}`, { prepare });
    await first.press("Play");
    const second = await openTab(site());
    await second.cells();
    const theirs = await enter(second, "2");
    await first.page.bringToFront();
    const mine = await enter(first, "1");
    await first.sees(/goes on with a copy/);
    await first.reload();
    assert.equal((await first.cells())[FIRST_OPEN_CELL], mine);

    await first.bring("paste", EASY);
    await first.waitFor(() => !location.hash);
    await first.page.evaluate((puzzle) => location.assign(`#p=${puzzle}`), MANY_WINGS);
    await first.explanation();
    await first.press("Open");
    await first.sees(/Copy: Puzzle starting 8 3 5 4 5 2/);
    await first.waitFor(() => document.querySelectorAll(".recent-games .choice").length === 4);
    await (await first.page.$$(".recent-games .choice"))[3].click();
    await first.press("Play");
    assert.equal((await first.cells())[FIRST_OPEN_CELL], theirs);
    assert.notEqual(mine, theirs);
  });

  test("another tab's settings stand, and its moves leave Put back in place", async (t) => {
    const openTab = await profile(t);
    const first = await openTab(`${site()}#p=${EASY}`);
    const second = await openTab(`${site()}#p=${NEEDS_WING}`);
    for (const label of ["Settings", "Fish", "X-Wing", "Close", "Open", "Remove"]) await second.press(label);
    await second.sees(/Put back/);

    await first.page.bringToFront();
    for (const label of ["Settings", "Fish", "Swordfish", "Close"]) await first.press(label);
    await first.bring("paste", MANY_WINGS);
    await first.explanation();
    await second.page.bringToFront();
    await second.sees(/Puzzle starting 4 3 6/);
    for (const label of ["Put back", "Close", "Settings"]) await second.press(label);
    await second.sees(/Fish \d+ of/);
    const off = await second.page.$$eval(".family input:not(:checked, :indeterminate)", (boxes) =>
      boxes.map(({ parentNode }) => parentNode.textContent),
    );
    assert.deepEqual(off, ["X-Wing", "Swordfish"]);
  });

  test("a link offers its game in progress, and an export carries that to another browser", async (t) => {
    function watch() {
      const { createObjectURL } = URL;
      URL.createObjectURL = (blob) => {
        globalThis.downloaded = blob;
        return createObjectURL(blob);
      };
      navigator.storage.persist = async () => (globalThis.askedToPersist = true);
    }
    const tab = await (await profile(t))(`${site()}#p=${NEEDS_WING}`, { prepare: watch });
    const entry = await enter(tab, "1");
    await tab.waitFor(() => globalThis.askedToPersist);
    for (const label of ["New", "Type in a puzzle"]) await tab.press(label);
    await tab.page.evaluate((puzzle) => location.assign(`#p=${puzzle}`), NEEDS_WING);
    for (const label of ["Go on with it", "Play"]) await tab.press(label);
    assert.equal((await tab.cells())[FIRST_OPEN_CELL], entry);
    await tab.press("Open");
    await tab.sees(/Safari does after seven days/);
    assert.doesNotMatch(await tab.text(), /Being typed in/);
    await tab.press("Export everything");
    const file = temporaryFile(t, "export.json", await tab.page.evaluate(() => globalThis.downloaded.text()));

    const other = await (await profile(t))(site());
    await other.press("Open");
    await other.chooseFile("Import", file);
    await other.sees(/Imported 2 games/);
    for (const label of ["Puzzle starting", "Play"]) await other.press(label);
    assert.equal((await other.cells())[FIRST_OPEN_CELL], entry);
    await other.press("Undo");
    assert.notEqual((await other.cells())[FIRST_OPEN_CELL], entry);
  });

  test("a share link opens on the step that was shown, and never on a false one", async (t) => {
    const openTab = await profile(t);
    const tab = await openTab(`${site()}#p=${MANY_WINGS}`);
    await tab.press("Other steps");
    await tab.sees(/Step 1 of/);
    await tab.press("Next");
    const shown = await tab.explanation();
    await tab.press("Share");
    const reader = await openTab(await tab.page.$eval("dialog input", ({ value }) => value));
    assert.equal(await reader.explanation(), shown);

    const step = { technique: "xy-wing", cells: [0, 1, 2], eliminations: [{ cell: 3, digit: 4 }], placements: [] };
    await reader.page.evaluate(
      (link) => location.assign(link),
      shareFragment({ position: positionOf(EASY), step, view: "wings" }),
    );
    await reader.sees(/doesn't have the step/);
  });

  test("a share link and a saved game of format 1 open, and unreadable data is set aside", async (t) => {
    const tab = await (await profile(t))(site() + fixture("share-link-1.txt"));
    assert.match(await tab.explanation(), /^WXYZ-Wing/);
    await tab.page.evaluate((record) => {
      localStorage.clear();
      localStorage.setItem("sudoku-wings:game:fixture", record);
      localStorage.setItem("sudoku-wings:game:damaged", record.slice(0, 99));
      history.replaceState(null, "", location.pathname);
    }, fixture("saved-game-1.json"));
    await tab.reload();
    await tab.sees(/has been set aside.*Saved in format 1/);
  });

  test("with storage blocked or full, it works and says that it isn't saving", async (t) => {
    const openTab = await profile(t);
    const block = () =>
      Object.defineProperty(globalThis, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    const fill = () => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem(size, "x".repeat(size));
        } catch {
          // Too large: a smaller one may fit.
        }
      }
    };
    for (const [prepare, warning] of [
      [block, /blocks storage/],
      [fill, /storage is full/],
    ]) {
      const tab = await openTab(`${site()}#p=${NEEDS_WING}`, { prepare });
      await tab.sees(warning);
      await tab.press("Next wing");
      await tab.sees(/Played/);
    }
  });
}
