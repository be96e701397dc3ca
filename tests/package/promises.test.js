// Other people's code calls these names. Add to the lists, and never take from them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as library from "../../dist/index.js";
import { readArguments } from "../../web/cli/arguments.ts";
import { COMMANDS } from "../../web/cli/commands.ts";
import { GENERAL_FLAGS } from "../../web/cli/options.ts";
import { ROOT, XY_WING } from "../cli/run.js";

const words = (text) => text.split(" ");

const EXPORTS = words(
  "load parse parseAll format explain diagram ParseError parseChain hintStages confirmPosition createCoach",
);
const METHODS = words("wings steps hint apply unlocks path rate solve check judge generate judgeChain settle daily");
/** The exports of the other entry points. */
const ENTRIES = {
  "./element": [],
  "./viewer": [],
  "./attach": ["attach"],
  "./scan": words("loadScanner toPosition describeRefusal MAX_PIXELS"),
  "./html": ["toHtml"],
  "./markdown-it": ["default"],
  "./remark": ["default"],
  "./astro": ["default"],
  "./locales": ["createLocale"],
  "./locales/de": ["default"],
};
const FORMATS = words("line grid hodoku sukaku sketch");
const FLAGS = {
  wings: "--kinds=all --max-size=3 --limit=1 --advance --sort=unlocks --notation=A1",
  hint: "--techniques=bug --no-uniqueness --notation=r1c1",
  chain: "--chain=5r1c1=r1c2 --notation=A1",
  path: "--goal=shortest --basics --techniques=bug --no-uniqueness --notation=A1",
  rate: "--techniques=bug --no-uniqueness",
  solve: "--to=line --notation=A1",
  convert: "--to=grid",
  diagram:
    "--show=bug --techniques=bug --no-uniqueness --chain=5r1c1=r1c2 --technique=bug --marks=x --no-step --no-candidates --theme=print --size=9 --caption --notation=A1",
  generate: "--variant=jigsaw --technique=bug --difficulty=hard --seed=a --count=1 --attempts=1 --to=hodoku",
};

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const missing = (names, has) => names.filter((name) => !has(name));
const engine = await library.load();

test("every export, engine method and format is still there", () => {
  assert.deepEqual(
    missing(EXPORTS, (name) => typeof Reflect.get(library, name) === "function"),
    [],
  );
  assert.deepEqual(
    missing(METHODS, (name) => typeof engine[name] === "function"),
    [],
  );
  assert.deepEqual(
    missing(FORMATS, (name) => library.format(library.parse(XY_WING), name)),
    [],
  );
});

test("every entry point is still there, and documented", async () => {
  const { exports, bin } = JSON.parse(read("package.json"));
  const files = [exports["."], exports["./element"]].flatMap((entry) => [entry.types, entry.default]);
  assert.deepEqual(missing([...files, bin["sudoku-wings"], "dist/sudoku-wings.js"], read), []);
  for (const [entry, names] of Object.entries(ENTRIES)) {
    const name = entry.replace(".", "sudoku-wings");
    assert.deepEqual(Object.keys(await import(name)), names.sort(), name);
    assert.ok(read("docs/api.md").includes(`\`${name}\``), name);
  }
});

test("every command still takes its flags", () => {
  for (const [command, flags] of Object.entries(FLAGS)) {
    const { options } = readArguments(
      words(`${flags} --json --lang=de --confirm-rules --complete-marks --list-techniques --help -h --version -v`),
    );
    const allowed = [...COMMANDS[command].flags, ...GENERAL_FLAGS];
    assert.deepEqual(
      missing(Object.keys(options), (flag) => allowed.includes(flag)),
      [],
      command,
    );
  }
});

test("nothing is released that isn't promised and documented", () => {
  assert.deepEqual(
    missing(Object.keys(library), (name) => EXPORTS.includes(name)),
    [],
  );
  assert.deepEqual(
    missing(Object.keys(engine), (name) => METHODS.includes(name)),
    [],
  );
  assert.deepEqual(
    missing([...EXPORTS, ...METHODS], (name) => read("docs/api.md").includes(`\`${name}`)),
    [],
  );
  assert.deepEqual(
    missing(GENERAL_FLAGS, (flag) => read("docs/cli.md").includes(`--${flag}`)),
    [],
  );
  for (const [command, { flags }] of Object.entries(COMMANDS)) {
    const known = (flag) => [FLAGS[command], read("docs/cli.md")].every((text) => text?.includes(`--${flag}`));
    assert.deepEqual(missing(flags, known), [], command);
  }
});
