import assert from "node:assert/strict";
import { test } from "node:test";
import de from "../../web/generated/locales/de.ts";
import es from "../../web/generated/locales/es.ts";
import zh from "../../web/generated/locales/zh.ts";
import * as board from "../../web/generated/words/board.ts";
import * as settings from "../../web/generated/words/page-settings.ts";
import * as results from "../../web/generated/words/results.ts";
import { diagram, explain, load, parse } from "../../web/index.ts";
import { createLocale } from "../../web/words/create-locale.ts";
import { say, WordedError, wordsOf } from "../../web/words/index.ts";
import { wrap } from "../../web/words/wrap.ts";
import { STEPS } from "../explain/examples.js";

const engine = await load();
const position = parse("r2c2=12 r2c7=13 r7c2=23");
const [wing] = engine.wings(position);
const exampleOf = (technique) => STEPS.find(({ step }) => step.technique === technique);

test("explain speaks the locale that it is given, and English without one", () => {
  const { position, step } = exampleOf("hidden-single");
  const titles = [undefined, de, es, zh].map((locale) => explain(position, step, { locale }).title);
  assert.deepEqual(titles, ["Hidden Single", "Versteckter Single", "Único oculto", "排除法"]);
  assert.throws(() => explain(position, step, { locale: "de" }), /^TypeError: locale must be imported/);
  assert.throws(() => diagram(position, null, { locale: "de" }), /^TypeError: locale must be imported/);
});

test("every language names the same cells as English, and leaves Eureka notation alone", () => {
  const cellsIn = (text) => [...new Set(text.match(/r\dc\d/g))].sort();
  for (const { position, step } of STEPS) {
    const english = explain(position, step);
    for (const locale of [de, es, zh]) {
      const told = explain(position, step, { locale });
      assert.deepEqual(cellsIn(JSON.stringify(told)), cellsIn(JSON.stringify(english)));
      assert.equal(told.eureka, english.eureka);
    }
  }
});

test("lists are the language's own", () => {
  const said = [undefined, de, es, zh].map((locale) => say({ or: [{ cell: 0 }, 7, 8] }, { locale, notation: "A1" }));
  assert.deepEqual(said, ["A1, 7 or 8", "A1, 7 oder 8", "A1, 7 u 8", "A1、7或8"]);
});

test("a sentence that a locale lacks is English, down to its lists", () => {
  const locale = createLocale("fr", { results: { differ: "Deux diffèrent en {cells}." } });
  const cells = [0, 1, 2].map((cell) => ({ cell }));
  assert.equal(say(results.differ({ cells }), { locale }), "Deux diffèrent en r1c1, r1c2 et r1c3.");
  assert.match(say(results.suspects({ cells }), { locale }), /^The typo could be in r1c1, r1c2 and r1c3,/);
});

test("single sentences are overridden over a base", () => {
  const locale = createLocale("de", { "board.key": "Zeichen" }, de);
  assert.deepEqual(
    [board.key, board.name].map((message) => say(message, { locale })),
    ["Zeichen", "Sudoku-Gitter"],
  );
});

test("sentences that are the same in English can differ elsewhere", () => {
  const locale = createLocale("fr", { "page-settings.automatic": "Selon le système" });
  assert.equal(say(settings.automatic, { locale }), "Selon le système");
  assert.equal(say(settings.browserLanguage, { locale }), "Automatic");
});

test("a faulty catalogue is refused, with each key and its cause", () => {
  const faulty = {
    "board.kye": "Légende",
    "board.key": "{",
    "board.given": "{chiffre}",
    "board.set": "{letter, plural, other {#}}",
    "board.name": "<b>Grille</b>",
    "board.empty": 5,
  };
  const causes = [
    "board.kye: there is no such key",
    "board.key: it is not an ICU message",
    "board.given: the English sentence has no {chiffre}",
    "board.set: {letter} is not a number",
    "board.name: the English sentence has no <b>",
    "board.empty: it is not text",
  ];
  assert.throws(
    () => createLocale("fr", faulty),
    ({ message }) => causes.every((cause) => message.includes(cause)),
  );
  assert.throws(() => createLocale("fr_FR", {}), RangeError);
});

test("a catalogue's text stays text in a picture", () => {
  const locale = createLocale("en", { "techniques.names.xy-wing": "'<script>' & Y-Wing" });
  const svg = diagram(position, wing, { locale, caption: true });
  assert.match(svg, /<title>&lt;script> &amp; Y-Wing<\/title>/);
  assert.doesNotMatch(svg, /<script/);
});

test("an error is English, and its copy from a worker can be said in another language", () => {
  const error = new WordedError(board.name);
  assert.equal(error.message, "Sudoku board");
  assert.equal(say(wordsOf(structuredClone({ ...error })), { locale: es }), "Tablero de sudoku");
  assert.equal(wordsOf(new Error("plain")), "plain");
});

test("Chinese wraps between characters, but not before a stop or inside a cell's name", () => {
  assert.deepEqual(wrap("所以r1c1是五，而（那里）r2c2不是。", 10), ["所以r1c1是", "五，而（那", "里）r2c2不", "是。"]);
  assert.deepEqual(wrap("一二三四五。", 10), ["一二三四", "五。"]);
  assert.deepEqual(wrap("one two three\nabcdefghijkl", 7), ["one two", "three", "abcdefg", "hijkl"]);
  const { position, step } = exampleOf("guess");
  const caption = [...diagram(position, step, { locale: zh, caption: true }).matchAll(/font-size="15"[^>]*>([^<]*)/g)];
  const widths = caption.map(([, line]) => line.match(/[\p{sc=Han}，。]/gu)?.length ?? 0);
  assert.ok(Math.max(...widths) > 30 && Math.max(...widths) <= 34, `${widths}`);
});
