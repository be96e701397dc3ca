// What must hold for every catalogue.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readCatalogue, TRANSLATIONS } from "../../web/build/catalogues.ts";
import { TECHNIQUES } from "../../web/engine/techniques.ts";
import { nameOf, oneOf } from "../../web/explain/index.ts";
import { INDEX } from "../../web/generated/words-index.ts";
import { compileCatalogue, compileSentence, flatten } from "../../web/words/catalogue.ts";
import { say } from "../../web/words/index.ts";

const ENGLISH = new Map(flatten(readCatalogue("en")));

/** The arguments and tags that a compiled sentence puts before its reader, in any branch. */
function shownIn(nodes, counted) {
  return [nodes].flat().flatMap((node) => {
    if (!Array.isArray(node)) return node === 0 ? [counted] : [];
    const [name, type, branches] = node;
    if (type === undefined || type === 4) return [name];
    if (typeof type !== "number" || type === 0) return [name, ...shownIn(node.slice(1), counted)];
    return Object.values(branches).flatMap((branch) => shownIn(branch, type === 1 ? counted : name));
  });
}

/** A language may write a count in figures where English spells it out. */
const shown = (text) => new Set(shownIn(compileSentence(text)).map((name) => (name === "spelled" ? "count" : name)));

/** English selects on these only to choose "a" or "an", so their branches depend on the language. */
const FOR_ARTICLES = ["id", "digit"];

/** Each "argument=branch" that a sentence selects on. */
const branchesIn = (nodes) =>
  [nodes].flat().flatMap((node) => {
    if (!Array.isArray(node) || ![1, 2, 3].includes(node[1])) return [];
    const [name, type, branches] = node;
    const own =
      type === 1 && !FOR_ARTICLES.includes(name) ? Object.keys(branches).map((branch) => `${name}=${branch}`) : [];
    return [...own, ...Object.values(branches).flatMap(branchesIn)];
  });

for (const lang of TRANSLATIONS) {
  const catalogue = readCatalogue(lang);
  const sentences = new Map(flatten(catalogue));

  test(`${lang} has only English keys and arguments, and shows all that the English shows`, () => {
    assert.deepEqual(compileCatalogue(catalogue, INDEX).faults, []);
    const dropped = [...sentences].flatMap(([key, text]) =>
      [...shown(ENGLISH.get(key))].filter((name) => !shown(text).has(name)).map((name) => `${key}: {${name}}`),
    );
    assert.deepEqual(dropped, []);
  });

  // A lost branch would fall to "other", and call a diagonal a box.
  test(`${lang} tells apart every case that the English does`, () => {
    const lost = [...sentences].flatMap(([key, text]) => {
      const own = branchesIn(compileSentence(text));
      return branchesIn(compileSentence(ENGLISH.get(key))).flatMap((branch) =>
        own.includes(branch) ? [] : `${key}: ${branch}`,
      );
    });
    assert.deepEqual(lost, []);
  });

  test(`${lang} has every sentence`, () => {
    assert.deepEqual(
      [...ENGLISH.keys()].filter((key) => !sentences.has(key)),
      [],
    );
  });
}

const sourcesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === "generated" ? [] : sourcesIn(path);
    return /\.tsx?$/.test(path) ? [readFileSync(path, "utf8")] : [];
  });

test("every English sentence, or its table, is used", () => {
  const used = sourcesIn("web").flatMap((source) =>
    [...source.matchAll(/import \* as (\w+) from "[./]+generated\/words\/([\w-]+)"/g)].flatMap(([, alias, area]) =>
      [...source.matchAll(new RegExp(`\\b${alias}\\.(\\w+)`, "g"))].map(([, name]) => `${area}.${name}`),
    ),
  );
  for (const source of sourcesIn("web/rules"))
    for (const [, name] of source.matchAll(/import \{ (\w+) as words \}/g)) used.push(`rules.${name}`);
  const names = new Set([...ENGLISH.keys()].map((key) => key.split(".", 2).join(".")));
  assert.deepEqual(
    [...names].filter((name) => !used.includes(name)),
    [],
  );
});

test("a technique takes the article of its first sound: an XY-Wing, a W-Wing", () => {
  for (const { id } of TECHNIQUES) {
    const name = say(nameOf(id));
    assert.equal(
      say(oneOf(id)).replace(/ step$/, ""),
      `${/^([AEIO]|[FHLMNRSX][A-Z-])/.test(name) ? "an" : "a"} ${name}`,
    );
  }
});
