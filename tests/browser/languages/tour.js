// Tours the page and the element on a small phone: no English may show, and nothing may stick out or be cut off.
// A made-up language finds what bypasses the catalogue, and the real ones what their own words do.
import assert from "node:assert/strict";
import { test } from "node:test";
import { toHtml } from "../../../dist/html.js";
import { load } from "../../../dist/index.js";
import { readCatalogue, TRANSLATIONS } from "../../../web/build/catalogues.ts";
import { flatten } from "../../../web/words/catalogue.ts";
import { serve } from "../../support/browser.js";
import { DIST, touchScreen } from "../page/driver.js";
import { EASY, MANY_WINGS, MISTAKEN, NEEDS_WING } from "../page/puzzles.js";
import { allReady, element, host, SCRIPT, Widget } from "../widget/driver.js";
import { cutOff, disguised, englishOn, overflowOn, PSEUDO, SPEAK_PSEUDO, saidOn } from "./pseudo.js";

const viewport = { width: 320, height: 640 };
const ENGLISH = new Map(flatten(readCatalogue("en")));

/** A control's words, as far as their first value. */
const englishOf = (key) => ENGLISH.get(key).replace(/<.*?>| ?\{.*/g, "");
const labelOf = (key) => disguised(englishOf(key));

/** Every screen: a fragment to open, and then the controls to press, by their keys. */
const SCREENS = [
  ["", "page.settings", "page.close", "page.open", "page-open.load", "page.close"],
  ["", "page.newPuzzle", "page.statistics", "page.close", "page.newPuzzle", "page-daily.pastDays", "page.close"],
  ["", "page-open.orTypeIn", "page-rules.open"],
  [`#p=${MANY_WINGS}`, "page-lists.showAllWings", "page-wings.apply", "page-wings.isThisAWing", "page-wings.done"],
  ["", "page-lists.tabs.steps", "page-lists.tabs.path", "page.share", "page.close"],
  [`#p=${MISTAKEN}`, "page-wings.fixMistakes"],
  [`#play=${MANY_WINGS}`, "play.hint", "play-hint.where", "play-hint.pattern", "play-hint.explain", "play-hint.apply"],
  [`#play=${EASY}`, "play.options", "play.expertTools"],
  ["#daily", "page.open", "page.close"],
  ["#p=12345"],
  ["#learn"],
  ["#learn/xy-wing"],
  ["#practice"],
  ["#practice/xy-wing"],
];

const isSettled = () => document.querySelector("main :is(h2, svg)") && !document.querySelector("progress");

/** Calls `look` on each screen, and gives all the faults that it has found. */
async function tour(tab, spell, look) {
  const faults = new Set();
  async function stop() {
    await tab.waitFor(isSettled);
    await tab.page.$$eval("details:not([open])", (all) => all.map((details) => details.toggleAttribute("open")));
    for (const fault of await look()) faults.add(fault);
  }
  for (const [fragment, ...keys] of SCREENS) {
    await tab.page.evaluate(async (hash) => {
      const changed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
      if (hash) await Promise.all([changed, location.assign(hash)]);
    }, fragment);
    if (fragment) await stop();
    for (const key of keys) {
      // A long hint is read in pages, and Explain it comes after the last.
      for (let pages = 0; key === "play-hint.explain" && pages < 5; pages++)
        if (!(await tab.text()).includes(spell(englishOf(key)))) await tab.press(spell(englishOf("player.readOn")));
      await tab.press(spell(englishOf(key)));
      if (key !== "page.close") await stop();
    }
  }
  return [...faults];
}

/** Sentences that are rightly the same as in English. Techniques keep their names, and an element shows before its language. */
const SAME = /^techniques\.|^page(-lists\.tabs)?\.wings$|^widget\.loading$/;
const ENGLISH_SENTENCES = new Map([...ENGLISH].map(([key, text]) => [text, key]));
const LOANWORDS = [
  "Windoku",
  "Jigsaw",
  "Little killer",
  "Little Killer",
  "Markdown",
  "Reddit",
  "Iframe",
  "Sudoku",
  "orange",
];

export function tourTests(profile, browser) {
  async function openPage(t, options) {
    const site = await serve(DIST);
    t.after(site.close);
    return (await profile(t, { expectedErrors: /404/ }))(site.url, options);
  }

  test("all that the page says comes from the catalogue and fits, and none of it is stored", async (t) => {
    const tab = await openPage(t, { viewport, prepare: SPEAK_PSEUDO });
    const look = async () => [...(await englishOn(tab.page)), ...(await overflowOn(tab.page))];
    assert.deepEqual(await tour(tab, disguised, look), []);
    assert.doesNotMatch(await tab.page.evaluate(() => JSON.stringify(localStorage)), /[α-ω]/);
  });

  test("in every language, no screen has English left over or text that is cut off at 360 px", async (t) => {
    const tab = await openPage(t, { viewport: touchScreen(360, 664) });
    async function faultsIn(lang) {
      await tab.page.evaluate((value) => {
        Object.defineProperty(navigator, "languages", { value: [value], configurable: true });
        dispatchEvent(new Event("languagechange"));
      }, lang);
      await tab.waitFor((wanted) => document.documentElement.lang === wanted, lang);
      const isEnglish = (text) =>
        ENGLISH_SENTENCES.has(text) && !SAME.test(ENGLISH_SENTENCES.get(text)) && !LOANWORDS.includes(text);
      const english = lang === "en" ? [] : (await saidOn(tab.page)).filter(isEnglish);
      const faults = [...english, ...(await tab.page.evaluate(cutOff)), ...(await overflowOn(tab.page))];
      return faults.map((fault) => `${lang}: ${fault}`);
    }
    async function look() {
      const faults = [];
      for (const lang of [...TRANSLATIONS, "en"]) faults.push(...(await faultsIn(lang)));
      return faults;
    }
    assert.deepEqual(await tour(tab, String, look), []);
  });

  test("all that the element says comes from the catalogue and fits, in every mode", async (t) => {
    const elements = [
      { mode: "play", puzzle: MANY_WINGS },
      { mode: "quiz", puzzle: MANY_WINGS },
      { mode: "walkthrough", puzzle: NEEDS_WING },
      { mode: "play" },
      { puzzle: NEEDS_WING, marks: "blue r1c1; 1r1c3 = 1r1c8" },
      { puzzle: MANY_WINGS, show: "r4c1 r5c1 r9c1" },
      { puzzle: MISTAKEN },
      { puzzle: "12345" },
    ];
    const drawn = toHtml(await load(), { puzzle: NEEDS_WING, mode: "walkthrough", locale: PSEUDO });
    const body = `${SCRIPT}<div lang="de">${elements.map(element).join("")}${drawn}</div>`;
    const before = (page) => page.evaluateOnNewDocument(SPEAK_PSEUDO);
    const { page, widget: game } = await host(t, browser(), body, { viewport, before });
    const quiz = await Widget.in(page, "[mode=quiz]");
    const faults = new Set();
    const presses = [
      ...["play.hint", "play-hint.where", "play-hint.pattern", "play-hint.explain"].map((key) => [game, key]),
      [quiz, "quiz.showMe"],
    ];
    for (const [widget, key] of [[], ...presses]) {
      if (widget) await (await widget.handle.waitForSelector(`>>> button::-p-text(${labelOf(key)})`)).click();
      await allReady(page);
      for (const fault of [...(await englishOn(page)), ...(await overflowOn(page))]) faults.add(fault);
    }
    assert.deepEqual([...faults], []);
  });
}
