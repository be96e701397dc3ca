// Runs the manual's examples, and holds the names in it to the product's.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, test } from "node:test";
import { format, parse, parseAll } from "../../dist/index.js";
import { RULES } from "../../web/generated/names.ts";
import { CLI, execute, ROOT, scratchFolder } from "../cli/run.js";

const manual = (page) => readFileSync(join(ROOT, "docs", page), "utf8");

function examples(page, language) {
  const blocks = [...manual(page).matchAll(/^```(\w+)\n(.*?)^```$/gms)];
  const found = blocks.filter((block) => block[1] === language).map((block) => block[2]);
  assert.notEqual(found.length, 0, `${page} has no ${language} example`);
  return found;
}

/** The output must be what the docs show, where `…` stands for anything. */
function assertShows(output, shown) {
  const parts = shown.trim().split("…");
  const pattern = parts.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("[^]*");
  assert.match(output.trim(), new RegExp(`^${pattern}$`));
}

const folder = scratchFolder();
const tools = join(folder, "bin");
mkdirSync(tools);
symlinkSync(CLI, join(tools, "sudoku-wings"));

describe("docs/cli.md", { concurrency: 2 }, () => {
  for (const session of examples("cli.md", "console")) {
    test(session.split("\n")[0], async () => {
      const commands = [...session.matchAll(/^\$ (.*)/gm)].map(([, command]) => command);
      const env = { PATH: tools + delimiter + process.env.PATH };
      const { stdout } = await execute("sh", ["-c", ["exec 2>&1", ...commands].join("\n")], { cwd: folder, env });
      assertShows(stdout, session.replace(/^\$ .*\n/gm, ""));
    });
  }
});

test("each example of the library in the docs prints what its comments say", async () => {
  for (const code of [
    ...examples("api.md", "js"),
    ...examples("variants.md", "js"),
    // The set-ups for other tools are built by the recipes' test.
    ...examples("posts.md", "js").filter((code) => !code.startsWith("//")),
    ...examples("attach.md", "js"),
  ]) {
    const shown = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line).join("\n");
    const { stdout, stderr } = await execute(process.execPath, ["--input-type=module", "--eval", code], { cwd: ROOT });
    assertShows(stdout + stderr, shown);
  }
});

test("docs/formats.md: every example is the one puzzle, or the game on it, or the sketch", () => {
  const inputs = examples("formats.md", "text");
  const [puzzle] = inputs;
  const game = `+4${puzzle.trim().slice(1)}:514`;
  const sketch = "r3c2=xz r3c7=xy r1c8=yz";
  const readings = [puzzle, game, sketch].map((input) => format(parse(input), "sukaku"));
  for (const input of inputs) {
    const { positions, errors } = parseAll(input);
    assert.deepEqual([positions.length, errors], [1, []], input);
    assert.ok(readings.includes(format(positions[0], "sukaku")), input);
  }
});

test("each control that the manual names in bold is in the interface", () => {
  const catalogue = readFileSync(join(ROOT, "dist/locales/en.json"), "utf8");
  const text = ["playing.md", "variants.md", "posts.md"].map(manual).join("");
  const labels = [...text.matchAll(/\*\*(.*?)\*\*/g)].map(([, label]) => label);
  assert.ok(labels.length > 30);
  assert.deepEqual(
    labels.filter((label) => !catalogue.includes(`"${label}`)),
    [],
  );
});

test("docs/variants.md has the field of every rule", () => {
  assert.deepEqual(
    RULES.map(({ id }) => id).filter((id) => !new RegExp(`\`${id}[:\`]`).test(manual("variants.md"))),
    [],
  );
});
