import assert from "node:assert/strict";
import { test } from "node:test";
import MarkdownIt from "markdown-it";
import sanitize from "sanitize-html";
import { generateEach } from "../../web/coach/generate.ts";
import { finish } from "../../web/coach/jobs.ts";
import { solutionPath } from "../../web/coach/path.ts";
import { readShareLink } from "../../web/formats/share-link.ts";
import { newGame } from "../../web/game/index.ts";
import { load, parse } from "../../web/index.ts";
import { folderNamed } from "../../web/page/dialogs/share/addresses.ts";
import { articleOf, picturesIn } from "../../web/page/dialogs/share/article.ts";
import { writeArticle } from "../../web/page/dialogs/share/markups.ts";
import { pathSubject, slidesFor, subjectOf } from "../../web/page/dialogs/share/subject.ts";
import { checkOf, readSheetFragment, sheetFragment, wishesOf } from "../../web/page/dialogs/sheet/order.ts";
import { escapeHtml } from "../../web/post/writing.ts";
import { AT_WING, THREE_STEPS } from "../widget/puzzles.js";

const engine = await load();
const TITLE = "1. <img src=x> *a* [b]c[/b] [d](e) &amp; >!f!<";
const puzzle = { ...parse(THREE_STEPS), title: TITLE };
const subject = pathSubject(engine, {}, finish(solutionPath(engine, puzzle, {})).steps);
const passages = articleOf(subject, "https://example.org/sudoku/");
const FOLDER = "https://example.org/up(1)/";
const STRICT = {
  allowedTags: ["p", "ul", "ol", "li", "img", "a", "details", "summary"],
  allowedAttributes: { a: ["href"], img: ["src", "alt"] },
};
const markdown = new MarkdownIt({ html: true });

for (const [name, toHtml] of [
  ["html", String],
  ["markdown", (text) => markdown.render(text)],
]) {
  test(`a whole post in ${name} survives a strict sanitiser`, () => {
    const kept = sanitize(toHtml(writeArticle(passages, name, FOLDER)), STRICT);
    const slides = slidesFor(subject);
    assert.ok(slides.length >= 3);
    const images = [...kept.matchAll(/<img src="([^"]*)" alt="([^"]*)"/g)].map(([, src, alt]) => [decodeURI(src), alt]);
    assert.deepEqual(
      images,
      picturesIn(passages).map(({ file, alt }) => [FOLDER + file, escapeHtml(alt)]),
    );
    assert.equal(new Set(images.map(([src]) => src)).size, slides.length + 2);
    for (const text of [
      TITLE,
      ...slides.flatMap(({ explanation: told }) => [told.summary, ...told.cases, told.conclusion]),
    ])
      assert.ok(kept.includes(escapeHtml(text)), text);
    assert.match(images[0][1], /^Sudoku board with \d+ filled cells.$/);
    assert.match(
      kept,
      /<details><summary>The solution<\/summary>\s*<p><img [^>]*81 filled[^>]*><\/p>\s*<\/details>\s*$/,
    );
    const { view, step, position } = readShareLink(/<a href="(https:[^"]*)"/.exec(kept)[1]);
    assert.deepEqual([view, step, position.values], ["play", null, puzzle.values]);
  });
}

test("a forum gets only the tags that every forum has, Reddit no HTML, and neither an open solution", () => {
  const count = picturesIn(passages).length - 1;
  const tags = (text, tag) => text.split(`[${tag}]`).length - 1;
  const [bare, uploaded] = ["", FOLDER].map((folder) => writeArticle(passages, "forum", folder));
  assert.deepEqual([tags(bare, "code"), tags(bare, "img"), tags(uploaded, "img")], [count, 0, count]);
  assert.equal(tags(bare, "b"), 1 + slidesFor(subject).length);
  const used = new Set([...uploaded.matchAll(/\[\/([a-z]+)]/g)].map(([, tag]) => tag));
  assert.deepEqual([...used].sort(), ["b", "code", "img", "list", "quote", "url"]);
  assert.doesNotMatch(uploaded + writeArticle(passages, "bbcode"), /The solution|([1-9]{9}\n){9}|-solution/);
  const reddit = writeArticle(passages, "reddit");
  assert.doesNotMatch(markdown.render(reddit), /<img|<details/);
  assert.match(reddit, /The solution >!(\d{9}( · )?){9}!<$/);
  assert.doesNotMatch(writeArticle(articleOf(subject), "html"), /<a /);
});

test("a forum post of one board reads back as that board", () => {
  const position = parse(AT_WING);
  const shown = subjectOf(engine, {}, newGame(position), "wings", { position, step: engine.wings(position)[0] });
  for (const name of ["forum", "reddit"])
    assert.deepEqual(parse(writeArticle(articleOf(shown), name)).candidates, position.candidates);
});

test("an address is taken as people type it, if readers can reach it", () => {
  for (const typed of [" example.org/a ", "https://example.org/a/index.html#p=1", "example.org/a/b-1.png?w=9"])
    assert.equal(folderNamed(typed), "https://example.org/a/");
  for (const typed of [
    "",
    "my site",
    "localhost:8000",
    "http://192.168.1.2/",
    "http://[::1]/",
    "file:///a/",
    "javascript:a.b",
  ])
    assert.equal(folderNamed(typed), undefined, typed);
});

test("a sheet's link makes the same boards, for a level, a family or a rare technique", () => {
  for (const kind of ["easy", "one-digit", "jellyfish"]) {
    const order = { kind, count: 2, seed: "abc", title: "Class 4 & 5 #1", candidates: true, check: "1" };
    const read = readSheetFragment(sheetFragment(order));
    assert.deepEqual(read, order);
    const wishes = wishesOf(read);
    const boards = finish(generateEach(engine, wishes));
    assert.deepEqual(
      boards.map(({ step }) => step?.technique),
      wishes.map(({ technique }) => technique),
    );
    assert.deepEqual(finish(generateEach(engine, wishes.slice(1))), boards.slice(1));
    assert.notEqual(checkOf(boards), checkOf([boards[0], boards[0]]));
  }
  for (const bad of ["cage-sum&count=2&seed=a", "easy&count=999&seed=a", "easy&count=2"])
    assert.equal(readSheetFragment(`#sheet=${bad}`), null);
});
