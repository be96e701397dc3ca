import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import MarkdownIt from "markdown-it";
import { toHtml } from "../../web/html/index.tsx";
import plugin from "../../web/html/markdown-it.ts";
import { load, parse } from "../../web/index.ts";
import { elementSnippet } from "../../web/page/dialogs/share/snippets.ts";
import { AT_WING, CHAIN } from "../widget/puzzles.js";

const engine = await load();
const render = (text, options) => new MarkdownIt().use(plugin, options).render(text);
const fence = (text, info = "") => `\`\`\`sudoku${info}\n${text}\n\`\`\`\n`;
const ROWS = AT_WING.match(/.{9}/g).join("\n");

test("a block is what toHtml gives, however its keys are written", () => {
  const expected = `${toHtml(engine, { puzzle: AT_WING, mode: "quiz", show: "xy-wing r2c9!=9", expand: true })}\n`;
  const blocks = [
    fence(`mode: quiz\nshow: xy-wing r2c9!=9\nexpand: true\n${AT_WING}`),
    fence(`Puzzle: ${AT_WING}\r\nShow:xy-wing r2c9!=9\r\nMode: quiz\r\nExpand: TRUE`),
    fence(`mode quiz\nshow = "xy-wing r2c9!=9"\nexpand=true\n${AT_WING}`),
    fence(AT_WING, ' mode=quiz show="xy-wing r2c9!=9" expand'),
  ];
  for (const block of blocks) assert.equal(render(block), expected);
});

test("other fences are left alone, only the first block has the styles, and the defaults yield to a block", () => {
  const html = render(
    `\`\`\`js\n1\n\`\`\`\n${fence(ROWS)}\n> ${fence(`notation: r1c1\n${ROWS}`).replace(/\n/g, "\n> ")}`,
    { notation: "A1" },
  );
  assert.match(html, /^<pre><code class="language-js">.*The pivot, C9.*<blockquote>.*The pivot, r3c9/s);
  assert.equal(html.split("<style>").length, 2);
});

test("a block's language may have a region, or capitals", () => {
  const locales = [
    { lang: "de", messages: {} },
    { lang: "de-CH", messages: {} },
  ];
  const drawnIn = (lang) =>
    /class="sw-still" lang="(.*?)"/.exec(render(fence(AT_WING, ` lang=${lang}`), { locales }))[1];
  assert.deepEqual(["DE", "de-AT", "de-ch", "en-GB"].map(drawnIn), ["de", "de", "de-CH", "en"]);
});

test("a bad block fails with its line and cause", () => {
  const faults = [
    [`caption: a\nshwo: xy-wing\n${AT_WING}`, 5, /"shwo" is not a key/],
    [`Code:\nMark: r1c1 red\n${AT_WING}`, 5, /"mark" is not a key/],
    [`${AT_WING}\nshow: xy-wnig`, 5, /"xy-wnig"/],
    [`${AT_WING}\n\nmode: film`, 6, /mode must be/],
    [`show: hint\nshow: none\n${AT_WING}`, 5, /show is given twice/],
    [`caption: a\n${ROWS.replace("853792461", "85379246")}`, 9, /8 cells/],
    [`lang: en\nlang: de\n${AT_WING}`, 5, /lang is given twice/],
    [`${AT_WING}\nlang: de`, 5, /locales option has no "de"/],
    [`mode: quiz\n${AT_WING}\nstep: xy-wing\nWords that a quiz would drop.`, 6, /steps need mode walkthrough/],
    [`caption: a\nstep: xy-wing\n${AT_WING}`, 5, /puzzle must stand above the first step/],
    [`${AT_WING}\nStep 1: none\nstep 2: xy-wnig`, 6, /step 2: .*"xy-wnig"/],
    ["caption: a", 3, /needs a puzzle/],
    [`${AT_WING}\nmarks: blue 4r1c1`, 5, /r1c1 has no candidate 4/],
    [`${AT_WING}\nmarks: blue r1c1\ncaption: a\nmarks: blue 4r1c1`, 7, /r1c1 has no candidate 4/],
    [`${AT_WING}\nstep: none\nmarks: blue r1c1\nWords.\nmarks: pink r1c1`, 8, /step 1: "pink r1c1" is not a mark/],
    [`${AT_WING}\nchain: ${CHAIN.replace("r3c9", "r6c7")}`, 5, /ink \d/],
    [`${AT_WING}\nshow: r1c1 r1c6 r4c3`, 5, /Not a wing/],
    [`${AT_WING}\n\nstep: none\nWords.\nstep: xy-wing\nmarks: pink r1c1`, 9, /step 2: "pink r1c1" is not a mark/],
    [`${AT_WING}\nstep: xy-wing\n\nstep: xy-wing r1c7 r3c9 r9c9`, 7, /step 2: Not a wing/],
  ];
  for (const [text, line, cause] of faults) {
    const message = new RegExp(`^sudoku block, line ${line}: (?!line \\d).*${cause.source}`);
    assert.throws(() => render(`# Title\n\n${fence(text)}`), { line, message }, text);
  }
  assert.match(render(fence(`${AT_WING}\nshow: r1c1 r1c6 r4c3\nstrict: false`)), /Not a wing/);
});

test("a block's rules go to its puzzle, and not to a solution under it", () => {
  const solution = engine.solve(parse(AT_WING)).solution.join("");
  const rules = `cage ${Number(solution[0]) + Number(solution[9])} r1c1 r2c1`;
  const html = render(
    fence(`rules: ${rules}\nshow: none\n${ROWS}\n\nSolution:\n${solution.match(/.{9}/g).join("\n")}`),
  );
  assert.match(html, new RegExp(`<pre>[^<]*rules: ${rules}`));
});

test("a rule that isn't read is named", () => {
  assert.match(render(fence(`rules: unread fog\n${AT_WING}`)), /class="sw-note">[^<]*fog/i);
});

test("a post's chain that can't be read is mentioned", () => {
  const html = toHtml(engine, { puzzle: `${ROWS}\n\n${CHAIN.replace("(9=8)r2c9", "(9=8)r2c0")}` });
  assert.match(html, /class="sw-card">The post.{1,6}s chain can.{1,6}t be read: /);
});

test("the day's puzzle is left for the reader's day", () => {
  assert.match(render(fence("daily")), /^<sudoku-wings puzzle="daily">\n<noscript>/);
});

test("a walkthrough's snippet ends where it should in a Markdown post", () => {
  const snippet = elementSnippet({ puzzle: AT_WING, steps: "step: none\n\nstep: xy-wing" }, "");
  assert.equal(new MarkdownIt({ html: true }).render(`${snippet}\n\nThe rest.`), `${snippet}\n<p>The rest.</p>\n`);
});

test("the manual's blocks and marks build", () => {
  const blocks = [...readFileSync("docs/posts.md", "utf8").matchAll(/^````markdown\n(.*?)^````$/gms)];
  assert.deepEqual(
    blocks.map(([, block]) => render(block).split('class="sw-step"').length - 1),
    [1, 3],
  );
  const [, marks] = /```text\n(.*)/.exec(readFileSync("docs/element.md", "utf8"));
  assert.match(toHtml(engine, { puzzle: AT_WING, marks }), /Marked blue: r1c7/);
});
