import assert from "node:assert/strict";
import { test } from "node:test";
import de from "../../web/generated/locales/de.ts";
import zh from "../../web/generated/locales/zh.ts";
import { toHtml } from "../../web/html/index.tsx";
import { explain, load, ParseError, parse } from "../../web/index.ts";
import { nameRules } from "../../web/rules/index.ts";
import { say } from "../../web/words/index.ts";
import { AT_WING, PUZZLE, THREE_STEPS } from "../widget/puzzles.js";

const engine = await load();

const ENTITIES = { lt: "<", gt: ">", quot: '"', amp: "&", "#10": "\n" };
const decoded = (text) => text.replace(/&(\w+|#10);/g, (_, name) => ENTITIES[name]);
/** What a feed reader that keeps no styles, pictures or attributes has left. */
const textOf = (html) => decoded(html.replace(/<(style|svg).*?<\/\1>/gs, "").replace(/<(?:"[^"]*"|[^">])*>/g, " "));

test("the board and the whole explanation are inside the element, with no script, button or heading", () => {
  const html = toHtml(engine, { puzzle: PUZZLE, show: "xy-wing", notation: "A1" });
  assert.match(
    html,
    /^<sudoku-wings puzzle="[.\d]{81}" show="xy-wing" notation="A1" data-drawn="\w+">\n.*\n<\/sudoku-wings>$/,
  );
  assert.match(html, /<svg [^>]*aria-label="Sudoku board: XY-Wing/);
  assert.doesNotMatch(html, /<(script|button|h\d)/);
  const { title, summary, cases, conclusion } = explain(parse(AT_WING), engine.hint(parse(AT_WING)), {
    notation: "A1",
  });
  for (const sentence of [title, summary, ...cases, conclusion, "Played first"])
    assert.ok(textOf(html).includes(sentence), sentence);
  assert.deepEqual(parse(decoded(/<pre>(.*)<\/pre>/.exec(html)[1])).candidates, parse(AT_WING).candidates);
});

test("a walkthrough has every step, and a quiz or a game gives nothing away", () => {
  const steps = [
    { show: "xy-wing", text: "First." },
    { show: "skyscraper", text: "Second." },
  ];
  assert.match(
    textOf(toHtml(engine, { puzzle: THREE_STEPS, steps })),
    /Step 1 of 2.*First\..*XY-Wing.*Step 2 of 2.*Second\..*Skyscraper/s,
  );
  for (const mode of ["quiz", "play"]) {
    const html = toHtml(engine, { puzzle: AT_WING, mode, show: "xy-wing" });
    assert.doesNotMatch(html.replace(/<(details|style)\b.*?<\/\1>/gs, ""), /r3c9|data-frame|data-slides/);
    assert.equal(/Look for an XY-Wing.*The answer.*r3c9/.test(textOf(html)), mode === "quiz");
  }
});

test("an author's text stays text", () => {
  const text = `"><img src=x>&amp;</style>`;
  const html = toHtml(engine, {
    puzzle: AT_WING,
    caption: text,
    id: text,
    steps: [{ show: "none", marks: "label r1c1 <img src=x>", text }],
  });
  assert.doesNotMatch(html, /<img/);
  assert.equal(textOf(html).split(text).length, 3);
});

test("a language goes with the drawing, and only the player's own sentences with it", () => {
  const html = toHtml(engine, { puzzle: AT_WING, locale: de });
  assert.match(html, /^<sudoku-wings [^>]* lang="de"/);
  assert.ok(textOf(html).includes(explain(parse(AT_WING), engine.hint(parse(AT_WING)), { locale: de }).conclusion));
  const { messages } = JSON.parse(decoded(/data-slides="([^"]*)"/.exec(html)[1])).voice.locale;
  assert.ok(Object.keys(messages).length > 0 && Object.keys(messages).length < Object.keys(de.messages).length / 2);
});

test("what can't be shown throws, and a fault that the board can show throws only if strict", () => {
  const draw = (options) => () => toHtml(engine, { puzzle: AT_WING, ...options });
  assert.throws(draw({ puzzle: "123" }), ParseError);
  assert.throws(draw({ puzzle: "" }), /needs a puzzle/);
  assert.throws(draw({ shwo: "x" }), /unknown option "shwo"/);
  assert.throws(draw({ caption: 1 }), /caption must be a string/);
  assert.throws(draw({ show: "jellyfish r1c1!=5" }), /no such Jellyfish/);
  assert.throws(draw({ steps: "step: none\nstep: xy-wnig" }), /step 2: .*"xy-wnig"/);
  assert.throws(() => toHtml({ puzzle: AT_WING }), /the engine must be/);
  const faults = [
    [{ show: "r1c1 r1c6 r4c3" }, /Not a wing/],
    [{ chain: "9r2c9 = r9c9 - 2r9c9 = r3c9" }, /ink 1/],
    [{ puzzle: `:0000:x:+5${AT_WING.slice(1)}::::`, show: "none" }, /5 in r1c1 is wrong/],
  ];
  for (const [options, message] of faults) {
    assert.match(textOf(draw(options)()), message);
    assert.throws(draw({ ...options, strict: true }), message);
  }
});

const wrongBoard = () => {
  const position = parse(AT_WING);
  const { solution } = engine.solve(position);
  const cell = position.candidates.findIndex((mask) => mask.toString(2).replaceAll("0", "").length === 3);
  const candidates = position.candidates.map((mask, at) => (at === cell ? mask & ~(1 << (solution[cell] - 1)) : mask));
  return JSON.stringify({ ...position, candidates });
};

test("a board with a mistake shows no step, but for one that the author names, which is said to be in doubt", () => {
  const puzzle = wrongBoard();
  assert.ok(engine.wings(parse(puzzle)).length);
  const unasked = toHtml(engine, { puzzle });
  assert.match(unasked, /class="sw-card sw-bad"/);
  assert.doesNotMatch(textOf(unasked), /Wing/);
  assert.match(
    textOf(toHtml(engine, { puzzle, show: "xy-wing" })),
    /so it may be wrong.*XY-Wing|XY-Wing.*so it may be wrong/s,
  );
});

test("notes that are only reminders rule nothing out", () => {
  const { values, candidates } = parse(PUZZLE);
  const lowest = (mask) => 32 - Math.clz32(mask & -mask);
  const cells = values.map((value, cell) => ({ value, notes: value || cell % 3 ? [] : [lowest(candidates[cell])] }));
  const drawn = (puzzle) => textOf(toHtml(engine, { puzzle, show: "xy-wing" })).match(/Played first[^.]*/)?.[0];
  assert.ok(drawn(PUZZLE));
  assert.equal(drawn(JSON.stringify(cells)), drawn(PUZZLE));
});

test("a drawn post carries the words that name its rules under the grid", () => {
  const puzzle = "rules: anti-knight; anti-king";
  const html = toHtml(engine, { puzzle, show: "none", locale: zh });
  const { voice } = JSON.parse(decoded(/data-slides="([^"]*)"/.exec(html)[1]));
  const legend = nameRules(parse(puzzle).rules, true);
  assert.equal(say(legend, voice), say(legend, { locale: zh }));
  assert.notEqual(say(legend, voice), say(legend));
});
