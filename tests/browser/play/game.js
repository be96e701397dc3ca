// What every Sudoku app has, by touch on a phone, and what Play says under rules that it can't vouch for.
import assert from "node:assert/strict";
import { test } from "node:test";
import { format, load, parse } from "../../../dist/index.js";
import { AT_WING, FIRST_CELL } from "../../widget/puzzles.js";
import { fingerOn } from "../page/finger.js";
import { P, PHONE } from "./player.js";

const { solution } = (await load()).solve(parse(AT_WING));
const lit = (tab, look) => tab.page.$$eval(`[data-frame=${look}]`, (frames) => frames.length);
const setHidden = (tab, hidden) =>
  tab.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
/** Time passes for the page, and not for the test. */
const skip = (tab, seconds) =>
  tab.page.evaluate((ms) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + ms;
  }, seconds * 1000);

export function gameTests(openPlay) {
  test("a digit lights its twins, goes in digit-first, is noted by a long press, and is counted", async (t) => {
    const { tab, player } = await openPlay(t, P, PHONE);
    const finger = await fingerOn(tab);
    const left = () => tab.page.$eval('[data-digit="7"]', (key) => key.getAttribute("aria-description"));
    for (const control of ["9", "Erase", "Undo", "Hint", "Digit first"])
      assert.ok(await finger.reaches(control), control);
    await finger.tap(2);
    assert.deepEqual([await lit(tab, "highlight"), await left()], [7, "2 left"]);

    await finger.tap("Options", "My own notes", "Options", 0);
    await finger.hold("4");
    assert.equal(await player.cell(0), "corner mark 4");
    await finger.tap("Digit first", "7", 14);
    assert.deepEqual([(await player.cell(14))[0], await left()], ["7", "1 left"]);
    await finger.tap("2", 14);
    assert.deepEqual([(await player.cell(14))[0], await player.pressed()], ["7", ["7", "Digit first"]]);
    await finger.tap("2");
    await finger.hold(9);
    assert.match(await player.cell(9), /^corner mark 2/);
    await finger.tap("Erase", 14);
    assert.equal(await player.cell(14), "empty");
  });

  test("a wrong entry is marked at once only for those who ask, and that is kept", async (t) => {
    const { tab, player } = await openPlay(t, AT_WING, PHONE);
    await player.press(0, String(FIRST_CELL.wrong), "Options");
    assert.equal(await lit(tab, "wrong"), 0);
    await player.press("Mark wrong entries at once");
    await tab.page.waitForSelector("[data-frame=wrong]");
    await tab.reload();
    await tab.page.waitForSelector("[data-frame=wrong]");
  });

  test("the clock stands while the page is hidden, and the finish tells the time, the hints and the wings", async (t) => {
    const { tab, player } = await openPlay(t, AT_WING, PHONE);
    assert.equal(await player.tryTo("Finish it"), false);
    await player.press("Hint", "Close", "Hint", "Hint", "Hint", "Hint");
    assert.match(await tab.page.$eval(".sw-lesson", ({ href }) => href), /#learn.xy-wing/);
    await player.press("Apply");
    await skip(tab, 600);
    await setHidden(tab, true);
    await skip(tab, 3600);
    await setHidden(tab, false);
    await tab.reload();
    // It fills more than the last few cells, so it is the second hint.
    await player.press("Finish it");
    await tab.sees(/Solved! Every digit is right\.Time1[01]:\d\dHints2Level\w+Its easiest path has 1 XY-Wing/);
    await player.press("Undo", "Options", "Show the timer");
    assert.equal(await tab.page.$("[role=timer]"), null);
  });

  test("under unread rules a full grid says what wasn't checked", async (t) => {
    const values = Object.assign([...solution], { 0: 0 });
    const { tab, player } = await openPlay(t, `${values.join("")} rules: unread fog`);
    await player.press(0, String(solution[0]));
    await tab.sees(/Not checked: fog/);
    assert.doesNotMatch(await tab.text(), /Every digit is right/);
  });

  test("an unconfirmed cage causes no conflict until it is confirmed, which is kept", async (t) => {
    const rules = { cages: [{ cells: [0, 1], sum: 3 }], unconfirmed: true, text: "Cages multiply." };
    const { tab, player } = await openPlay(t, format({ ...parse(".".repeat(81)), rules }));
    await tab.sees(/Cages multiply/);
    await player.press(0, "9");
    assert.equal(await lit(tab, "wrong"), 0);
    await tab.page.click(".sw-rules .sw-primary");
    await tab.reload();
    await tab.page.waitForSelector("[data-frame=wrong]");
    assert.equal(await tab.page.$(".sw-rules .sw-primary"), null);

    await player.press(40, "5", "Hint");
    assert.match(await player.hint(), /Go back to before my Yes/);
    await player.press("Go back to before my Yes");
    assert.deepEqual([await lit(tab, "wrong"), await player.cell(0)], [0, "9, cage of 3 at r1c1"]);
    assert.match(await player.cell(40), /^candidates/);
    await player.press("Yes, use them for hints");
    assert.match(await player.textOf(".sw-rules[open]"), /Go back to before my Yes/);
  });

  test("what a hint did is told only for as long as that is the last move", async (t) => {
    const { player } = await openPlay(t, P);
    await player.press("Hint", "Hint", "Hint", "Hint", "Apply");
    assert.match(await player.textOf(".sw-side"), /Applied:/);
    await player.press("Undo", 0, "4");
    assert.doesNotMatch(await player.textOf(".sw-side"), /Applied:/);
  });
}
