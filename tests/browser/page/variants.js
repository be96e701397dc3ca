// Variant rules on the page: drawing them, keeping them, and asking for a puzzle that has them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fingerOn, TOUCH_PHONE } from "./finger.js";

const drawnIn = (tab) => tab.page.$$eval(".play [data-rule]", (shapes) => shapes.map(({ dataset }) => dataset.rule));

export function variantTests(profile, site) {
  async function openEditor(t, viewport) {
    const openTab = await profile(t);
    const tab = await openTab(site(), { viewport });
    for (const label of ["New", "Type in a puzzle", "Variant rules"]) await tab.press(label);
    await tab.sees(/Select the cage's cells/);
    return { tab, openTab };
  }

  test("variant rules are drawn by mouse and keyboard, and travel in a save, a link and a snippet", async (t) => {
    const { tab, openTab } = await openEditor(t);
    const { keyboard, mouse } = tab.page;
    const type = async (...keys) => {
      for (const key of keys) await keyboard.press(key);
    };
    await tab.waitFor(() => document.activeElement.dataset.cell === "0");
    await type("Space", "ArrowRight", "Space", "1", "8", "Enter");
    await tab.sees(/The cage at r1c1 can't add up to 18/);
    await type("Backspace", "7", "Enter");
    await tab.sees(/Added/);

    await tab.press("Thermometer");
    for (const cell of [40, 41, 42]) {
      await tab.page.hover(`[data-cell="${cell}"]`);
      if (cell === 40) await mouse.down();
    }
    await mouse.up();
    for (const label of ["Add", "A knight's move apart", "On the rising diagonal"]) await tab.press(label);
    assert.deepEqual(await drawnIn(tab), ["diagonal", "thermo", "cage"]);
    await tab.press("Undo");
    assert.deepEqual(await drawnIn(tab), ["thermo", "cage"]);

    await tab.press("Back to the givens");
    await tab.clickCell(22);
    await type("5");
    await tab.press("Lock");
    await tab.press("Lock anyway");
    await tab.sees(/Hint/);
    await tab.reload();
    const cells = await tab.cells();
    assert.match(cells[1], /cage of 17 at r1c1$/);
    assert.match(cells[41], /^r5c6, candidates 1, 2, 3, 4, 6, 7, 8, 9, on a thermometer after r5c5$/);

    await tab.press("Share");
    const fieldWith = async (part) => {
      const find = (text) =>
        [...document.querySelectorAll("dialog :is(input, textarea)")].find(({ value }) => value.includes(text))?.value;
      return (await tab.waitFor(find, part)).jsonValue();
    };
    assert.match(await fieldWith("<sudoku-wings"), /rules: anti-knight; cage 17 r1c1 r1c2; thermo r5c5 r5c6 r5c7/);
    const link = await fieldWith("#s=");
    await tab.press("Forum");
    await tab.sees(/A forum grid can't hold variant rules/);
    const linked = await openTab(link);
    await linked.sees(/Rules: anti-knight\./);
    assert.deepEqual(await drawnIn(linked), ["thermo", "cage"]);
  });

  test("variant regions are drawn and removed by touch, New puzzle makes a jigsaw, and unread rules blame no given", async (t) => {
    const { tab } = await openEditor(t, TOUCH_PHONE);
    const finger = await fingerOn(tab);
    await finger.tap("Jigsaw region", 0, 1, 2, 3, 9, 10, 11, 18, "Add");
    await tab.sees(/has 8 cells, but needs nine/);
    await finger.tap(19, "Add");
    await tab.sees(/1 of the nine regions is drawn/);
    assert.match((await tab.cells())[3], /region 1$/);
    await finger.tap(3, "Remove");
    await tab.sees(/Removed/);
    assert.equal((await tab.cells())[3], "r1c4, empty");

    await tab.press("New");
    await (await tab.page.waitForSelector("dialog label select")).select("jigsaw");
    await tab.press("Easy");
    await tab.sees(/Hint/);
    assert.ok((await tab.cells()).every((label) => /region \d$/.test(label)));

    await tab.bring("paste", `12${".".repeat(79)} rules: anti-king; unread arrow`);
    await tab.sees(/Rules: anti-king, others not shown\./);
    await finger.tap("Play", "Hint");
    await tab.sees(/rules that aren't known here: arrow/);
    assert.doesNotMatch(await tab.text(), /given may be missing/);

    await tab.press("Open");
    await tab.sees(/Easy puzzle\s*Rules: jigsaw\./);
  });
}
