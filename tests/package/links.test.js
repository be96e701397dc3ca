// Whatever the manual points at must exist, and so must each page of it that the code points at.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import MarkdownIt from "markdown-it";
import { execute, ROOT } from "../cli/run.js";

const MANUAL = readdirSync(join(ROOT, "docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []));
const PAGES = ["README.md", "CHANGELOG.md", ...MANUAL];

const exists = (path) => existsSync(join(ROOT, path));
const blocksOf = (page) => new MarkdownIt().parse(readFileSync(join(ROOT, page), "utf8"), {});
const spansOf = (page) => blocksOf(page).flatMap(({ children }) => children ?? []);
const linksOf = (page) => spansOf(page).flatMap((span) => span.attrGet("href") ?? span.attrGet("src") ?? []);

/** As GitHub makes them. */
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

const anchorsOf = (page) =>
  blocksOf(page).flatMap(({ type }, at, blocks) => (type === "heading_open" ? anchorOf(blocks[at + 1].content) : []));

function isDead(page, link) {
  const [file, anchor] = link.split("#");
  const target = file ? join(dirname(page), file) : page;
  return !exists(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
}

test("every link leads to a file and a heading", () => {
  const dead = PAGES.flatMap((page) =>
    linksOf(page)
      .filter((link) => !link.startsWith("https:") && isDead(page, link))
      .map((link) => `${page}: ${link}`),
  );
  assert.deepEqual(dead, []);
});

test("the README leads to every page", () => {
  const links = linksOf("README.md");
  assert.deepEqual(
    MANUAL.filter((page) => !links.includes(page)),
    [],
  );
});

test("every path that a page names is in the tree", () => {
  // Adding a language takes French as its example.
  const isPath = (code) => /^(c|web|tests|dist|\.ci)\/[\w./-]*$/.test(code) && code !== "web/words/fr";
  const missing = PAGES.flatMap((page) =>
    spansOf(page)
      .filter(({ type, content }) => type === "code_inline" && isPath(content) && !exists(content))
      .map(({ content }) => `${page}: ${content}`),
  );
  assert.deepEqual(missing, []);
});

test("every page that the code names is in the manual", async () => {
  const search = ["-rIoE", "--exclude-dir=generated", "docs/[a-z-]+\\.md", "Makefile", "c", "web", "tests"];
  const mentions = (await execute("grep", search, { cwd: ROOT })).stdout.trim().split("\n");
  assert.ok(mentions.length > 1);
  assert.deepEqual(
    mentions.filter((mention) => !exists(mention.split(":")[1])),
    [],
  );
});
