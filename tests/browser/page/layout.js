// What is in view and within reach, on small screens and on paper.
import assert from "node:assert/strict";
import { test } from "node:test";
import { shareFragment } from "../../../web/formats/share-link.ts";
import { resize } from "../../support/browser.js";
import { positionOf } from "../../support/grid.js";
import { touchScreen } from "./driver.js";
import { LONG_WAY, MANY_WINGS } from "./puzzles.js";

/** Links within sentences aside, and the board's cells, which a ninth of a phone's width limits. */
const smallControls = (tab) =>
  tab.page.$$eval("button, .views a, summary, select, textarea, label.option", (controls) =>
    controls
      .filter((control) => control.checkVisibility() && control.getBoundingClientRect().height < 43.9)
      .map(({ textContent }) => textContent),
  );

const scrollToBottomOf = (tab, selector) =>
  tab.page.$eval(selector, (element) => scrollBy(0, element.getBoundingClientRect().bottom - innerHeight + 4));

/** The candidates and the selection's marks that would be printed. */
async function onPaper(tab) {
  await tab.page.emulateMediaType("print");
  const printed = await tab.page.evaluate(() => {
    const shown = (selector) =>
      [...document.querySelectorAll(selector)].filter((element) => element.getBoundingClientRect().width > 0);
    const boards = shown(".sw-board");
    return {
      boards: boards.length,
      digits: boards[0].textContent.length,
      selected: shown("[data-frame=selected], .sw-cursor").length,
    };
  });
  await tab.page.emulateMediaType("screen");
  return printed;
}

export function layoutTests(profile, site) {
  test("on a phone, Apply and Undo stay in view while a proof is read, and controls are 44 px high", async (t) => {
    const tab = await (await profile(t))(`${site()}#p=${MANY_WINGS}`, { viewport: touchScreen(390, 720) });
    await tab.press("Previous");
    for (const viewport of [touchScreen(390, 720), touchScreen(360, 600)]) {
      await resize(tab.page, viewport);
      await scrollToBottomOf(tab, ".sw-step-end");
      for (const label of ["Apply", "Undo"]) assert.ok(await tab.isInView(await tab.control(label)), label);
    }
    for (const labels of [[], ["Solution path"], ["Open"], ["Close", "Settings", "Fish"], ["Close", "Share"]]) {
      await tab.page.evaluate(() => scrollTo(0, 0));
      for (const label of labels) await (await tab.control(label)).evaluate((control) => control.click());
      assert.deepEqual(await smallControls(tab), [], `after ${labels}`);
    }
  });

  test("a double tap applies one wing, and on Close presses nothing beneath; a swipe selects no cell", async (t) => {
    const tab = await (await profile(t))(`${site()}#p=${MANY_WINGS}`, { viewport: touchScreen(390, 720) });
    const middleOf = async (element) => Object.values(await element.clickablePoint());
    const doubleClick = async (label) =>
      tab.page.mouse.click(...(await middleOf(await tab.control(label))), { count: 2 });
    await tab.press("Is this a wing?");
    const [x, y] = await middleOf(await tab.page.waitForSelector('[data-cell="76"]'));
    await tab.page.touchscreen.touchStart(x, y);
    for (const up of [30, 60]) await tab.page.touchscreen.touchMove(x, y - up);
    await tab.page.touchscreen.touchEnd();
    assert.match(await tab.text(), /Nothing selected/);
    await tab.press("Done");

    await tab.explanation();
    await doubleClick("Apply");
    await tab.sees(/Applied/);
    await tab.press("Undo");
    assert.equal(await (await tab.control("Undo")).evaluate(({ ariaDisabled }) => ariaDisabled), "true");
    await tab.press("Settings");
    const beneath = await tab.page.evaluateHandle(() => {
      const button = Object.assign(document.createElement("button"), {
        style: "position:fixed;inset:0;width:100%;height:100%;z-index:9",
      });
      button.onclick = () => button.append("pressed");
      return document.body.appendChild(button);
    });
    await doubleClick("Close");
    await tab.waitFor(() => !document.querySelector("dialog"));
    assert.equal(await beneath.evaluate(({ textContent }) => textContent), "");
  });

  test("the tabs come with the first explanation, which would push them from under a press", async (t) => {
    function holdJobs() {
      const { postMessage } = Worker.prototype;
      const released = new Promise((releaseJobs) => Object.assign(globalThis, { releaseJobs }));
      Worker.prototype.postMessage = function (message) {
        released.then(() => postMessage.call(this, message));
      };
    }
    const tab = await (await profile(t))(`${site()}#p=${MANY_WINGS}`, { prepare: holdJobs });
    await tab.control("Cancel");
    assert.doesNotMatch(await tab.text(), /Other steps/);
    await tab.page.evaluate(() => globalThis.releaseJobs());
    await tab.press("Other steps");
    await tab.sees(/Step 1 of/);
  });

  test("on a laptop, a long proof isn't cut off and doesn't cover the list", async (t) => {
    const tab = await (await profile(t))(`${site()}#p=${MANY_WINGS}`, { viewport: { width: 1280, height: 800 } });
    await tab.press("Other steps");
    await tab.sees(/Step 1 of/);
    await tab.press("Previous");
    assert.ok(await tab.page.$eval(".step-card", ({ scrollHeight }) => scrollHeight > 0.68 * innerHeight));
    assert.ok(await tab.isInView(await tab.page.$(".sw-step-end p")));
    assert.ok(await tab.isInView(await tab.control("Apply")));
    await scrollToBottomOf(tab, ".sw-key");
    assert.ok(await tab.isInView(await tab.page.$(".sw-key")));

    await resize(tab.page, { width: 1366, height: 660 });
    await scrollToBottomOf(tab, ".step-list");
    for (const row of (await tab.page.$$(".step-list button")).slice(-5)) assert.ok(await tab.isInView(row));
  });

  test("Print gives the board with or without its candidates, and never the selection", async (t) => {
    const prepare = () => Object.assign(globalThis, { prints: 0, print: () => globalThis.prints++ });
    const tab = await (await profile(t))(`${site()}#p=${LONG_WAY}`, { prepare });
    await tab.press("Play");
    await tab.clickCell(0);
    const byKeyboard = await onPaper(tab);
    assert.equal(byKeyboard.selected, 0);
    for (const label of ["Share", "Print"]) await tab.press(label);
    assert.deepEqual(await onPaper(tab), byKeyboard);
    for (const label of ["With candidates", "Print"]) await tab.press(label);
    const coordinates = 18;
    assert.deepEqual(await onPaper(tab), {
      boards: 1,
      digits: LONG_WAY.match(/\d/g).length + coordinates,
      selected: 0,
    });
    assert.equal(await tab.page.evaluate(() => globalThis.prints), 2);
  });

  test("Print gives a player's own notes, and no other candidates", async (t) => {
    const prepare = () => Object.assign(globalThis, { print() {} });
    const none = Array(81).fill(0);
    const marks = { centre: [0b1010, ...none.slice(1)], corner: [0, 0b1000, ...none.slice(2)] };
    const fragment = shareFragment({ position: { ...positionOf(LONG_WAY), marks }, step: null, view: "play" });
    const tab = await (await profile(t))(site() + fragment, { prepare });
    for (const label of ["Share", "Print"]) await tab.press(label);
    const [coordinates, notes] = [18, 3];
    assert.equal((await onPaper(tab)).digits, LONG_WAY.match(/\d/g).length + coordinates + notes);
  });

  test("a worksheet's link shows its boards before anything is printed", async (t) => {
    const tab = await (await profile(t))(`${site()}#sheet=easy&count=4&seed=abc`);
    await tab.waitFor(() => document.querySelectorAll(".sheet-preview .sw-board").length === 4);
    assert.equal(await tab.page.$(".paper"), null);
  });
}
