// On a phone the board, the keys, the sentence being read and the next button are in view together, with no scrolling.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { format, load, parse } from "../../../dist/index.js";
import { AT_WING, FIRST_CELL } from "../../widget/puzzles.js";
import { PHONE } from "./player.js";

const engine = await load();
const HARD = readFileSync("tests/support/fixtures/hard.txt", "utf8").match(/^[\d.]{81}/gm);

/** Runs in the page: takes every hint to its last page, and lists what was out of sight or cut off on the way. */
export async function readEveryHint(most) {
  const find = (selector) => document.querySelector(selector);
  const faults = [];
  const titles = new Set();
  let pages = 0;

  function look() {
    pages++;
    for (const selector of [".sw-board", ".sw-tools", ".sw-keypad", ".sw-hint .sw-card-bar", ".sw-hint .sw-page"]) {
      const { left, width, top, bottom } = find(selector).getBoundingClientRect();
      const shows = (y) => find(selector).contains(document.elementFromPoint(left + width / 2, y));
      if (!shows(top + 3) || !shows(bottom - 3)) faults.push(`${selector} at ${find(".sw-page").textContent}`);
    }
    const keys = [...find(".sw-keypad").children].map((key) => key.getBoundingClientRect());
    if (keys.filter(({ width, height }) => Math.min(width, height) >= 44).length < 10) faults.push("small keys");
    if (scrollY) faults.push(`scrolled at ${find(".sw-page").textContent}`);
  }

  async function press(button) {
    button.click();
    do await new Promise((done) => setTimeout(done));
    while (find(".sw-hint[aria-busy=true]"));
  }

  for (let count = 0; count < most && !find(".sw-finish"); count++) {
    await press(find(".sw-tools > :last-child"));
    while (find(".sw-hint")) {
      look();
      titles.add(find(".sw-page .sw-step-title")?.textContent);
      const { scrollHeight, scrollTop, clientHeight } = find(".sw-page");
      const next = find(".sw-hint .sw-primary");
      if (next.matches(".sw-once") && scrollHeight - scrollTop - clientHeight > 2) faults.push("Apply before the end");
      await press(next);
    }
  }
  return { faults, pages, titles: [...titles].join(), isSolved: Boolean(find(".sw-finish")) };
}

export function fitTests(openPlay) {
  test("Practice keeps its keys under a question and a hint, and pages the answer", async (t) => {
    const { tab, player } = await openPlay(t, AT_WING, PHONE);
    const inView = async (...selectors) => {
      for (const selector of selectors)
        assert.ok(await tab.isInView(await tab.page.waitForSelector(selector)), selector);
    };
    await tab.page.evaluate(() => location.assign("#practice/wxyz-wing"));
    await tab.page.waitForSelector(".sw-question");
    await player.press("Hint", "Hint", "Hint");
    const named = [...(await player.textOf(".sw-reply")).matchAll(/r(\d)c(\d)/g)];
    await player.press(...named.map(([, row, column]) => row * 9 + Number(column) - 10), "Check");
    await tab.page.waitForSelector(".sw-keypad");
    await player.press("Hint");
    await inView(".sw-board", ".sw-tools", ".sw-keypad", ".sw-reply");
    await player.press("Show me");
    do await inView(".sw-board", ".sw-paged");
    while (await player.tryTo("Read on"));
    assert.ok(await player.textOf(".sw-conclusion"));
  });

  test("a mistake's remedies are in view with the board", async (t) => {
    const { tab, player } = await openPlay(t, AT_WING, PHONE);
    await player.press(0, String(FIRST_CELL.wrong));
    for (const _ of [1, 2, 3]) {
      await player.press("Hint");
      for (const selector of [".sw-board", ".sw-hint .sw-card-bar", ".sw-remedies"])
        assert.ok(await tab.isInView(await tab.page.$(selector)), selector);
    }
  });

  test("no label of an embedded game runs out of its button, in German between the margins of 360 px", async (t) => {
    const { tab } = await openPlay(t, AT_WING, { ...PHONE, width: 328 });
    await tab.page.goto(new URL(`embed.html#mode=play&tools&lang=de&puzzle=${AT_WING}`, tab.page.url()).href);
    for (const selector of [".sw-extras > :nth-last-child(2)", ".sw-drawer .sw-row > :last-child"])
      await (await tab.page.waitForSelector(`sudoku-wings >>> ${selector}`)).evaluate((button) => button.click());
    const tools = await tab.page.$$eval("sudoku-wings >>> .sw-tools > *", (all) => all.map((one) => one.textContent));
    assert.deepEqual(tools.slice(0, 3), ["Ecke", "Mitte", "Rückgängig"]);
    const cut = await tab.page.$$eval("sudoku-wings >>> .sw-side button", (all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent),
    );
    assert.deepEqual(cut, []);
  });

  const jigsaw = engine.generate({ variant: "jigsaw", difficulty: "hard", seed: 1 }).puzzle;
  const needsNet = HARD.find((line) => engine.rate(parse(line)).hardest === "forcing-net");

  for (const [name, puzzle, wanted] of [
    ["a jigsaw", format(jigsaw), /./],
    ["a puzzle that needs forcing nets", needsNet, /Forcing Net/],
  ]) {
    test(`every page of every hint of ${name} fits 390×664`, async (t) => {
      const { tab } = await openPlay(t, puzzle, PHONE);
      const { faults, titles, isSolved } = await tab.page.evaluate(readEveryHint, 400);
      assert.deepEqual(faults.slice(0, 3), []);
      assert.match(titles, wanted);
      assert.ok(isSolved);
    });
  }
}
