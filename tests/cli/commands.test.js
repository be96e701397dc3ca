import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { diagram, format, load, parse } from "../../dist/index.js";
import { shareFragment } from "../../web/formats/share-link.ts";
import { writeStepName } from "../../web/formats/step-name.ts";
import { cli, jsonLines, ROOT, scratchFolder, XY_WING } from "./run.js";

const engine = await load();
const position = parse(XY_WING);
const folder = scratchFolder();

const answer = async (...args) => jsonLines(await cli([...args, "--json"]))[0];

describe("the command line", { concurrency: 2 }, () => {
  test("--lang words the answer in that language, whatever its region, and refuses one that it lacks", async () => {
    const hint = (lang) => cli(["hint", "r1c1=12 r1c2=12", "--techniques", "naked-pair", "--lang", lang]);
    assert.match((await hint("de_AT.UTF-8")).stdout, /^Nacktes Paar$/m);
    assert.match((await hint("en-US")).stdout, /^Naked Pair$/m);
    assert.match((await hint("fr")).stderr, /--lang must be one of en, de, es, zh, not "fr"/);
  });

  test("diagram reads a share link, and draws a technique's step on the path or the one that --show names", async () => {
    const chains = parse("9..6....7.6..7..3...7...2..6..5.8..2..4...8..2..3.1..9..1...5...4..5..1.8....9..4");
    const link = `https://example.org/${shareFragment({ position: chains, step: null, view: "wings" })}`;
    const onPath = engine.path(chains).steps.find(({ technique }) => technique === "xy-chain");
    assert.deepEqual((await answer("diagram", link, "--technique", "xy-chain")).step, onPath);
    const wing = engine.wings(position).at(-1);
    assert.deepEqual((await answer("diagram", XY_WING, "--show", writeStepName(wing))).step, wing);
    assert.deepEqual((await answer("diagram", link, "--show", "hint")).step, engine.hint(chains));
    const bare = await cli(["diagram", XY_WING, "--show", "none", "--json"]);
    assert.deepEqual([bare.status, jsonLines(bare)[0].step], [0, null]);
  });

  test("--json gives the library's answers", async () => {
    const expected = {
      wings: { wings: engine.wings(position), status: "ok" },
      hint: { step: engine.hint(position) },
      path: engine.path(position),
      rate: engine.rate(position),
      solve: engine.solve(position),
      convert: { text: XY_WING, position },
      diagram: { svg: diagram(position, engine.wings(position)[0]) },
    };
    for (const [command, fields] of Object.entries(expected)) {
      const got = await answer(command, XY_WING);
      assert.deepEqual(got, { ...got, line: 1, puzzle: XY_WING, ...fields }, command);
    }
  });

  test("options reach the engine", async () => {
    const { wings } = await answer("wings", XY_WING, "--max-size=3", "--limit", "2");
    assert.deepEqual(wings, engine.wings(position, { maxSize: 3, limit: 2 }));
    const techniques = ["naked-single", "hidden-single"];
    assert.equal((await answer("path", XY_WING, "--techniques", techniques.join())).solved, false);
  });

  test("generate gives the library's puzzle for a seed, then others, and says when it finds none", async () => {
    const { stdout } = await cli(["generate", "--technique", "xy-wing", "--seed", "7", "--count", "2"]);
    const [first, second] = stdout.split("\n");
    assert.equal(first, format(engine.generate({ technique: "xy-wing", seed: 7 }).puzzle));
    assert.ok(second !== first && engine.rate(parse(second)).techniques.includes("xy-wing"));
    const none = await cli(["generate", "--technique", "xy-wing", "--difficulty", "easy", "--attempts", "1"]);
    assert.deepEqual([none.status, none.stdout], [3, ""]);
    assert.match(none.stderr, /no puzzle fits/);
  });

  test("--advance plays on to the first wing", async () => {
    const { puzzle } = engine.generate({ technique: "xy-wing", seed: 1 });
    const reached = await answer("wings", format(puzzle), "--advance", "--max-size", "3");
    assert.deepEqual(reached.played.reduce(engine.apply, puzzle), reached.position);
    assert.deepEqual(reached.wings, engine.wings(reached.position, { maxSize: 3 }));
    assert.notEqual(reached.wings.length, 0);
  });

  test("a puzzle may start with a dash, and a file may be UTF-16", async () => {
    const open = `.${XY_WING.slice(1)}`;
    const file = join(folder, "wide.txt");
    writeFileSync(file, `\ufeff${XY_WING}\r\n`, "utf16le");
    assert.equal((await cli(["convert", open.replaceAll(".", "-"), file])).stdout, `${open}\n${XY_WING}\n`);
  });

  test("bad lines and missing files are reported, and the rest go on", async () => {
    const input = [XY_WING, XY_WING.slice(1), XY_WING].join("\n");
    const result = await cli(["rate", "--json", "missing\x1b.txt", "-"], { input, cwd: folder });
    assert.deepEqual([result.status, jsonLines(result).map(({ line }) => line)], [1, [1, 3]]);
    assert.match(result.stderr, /missing\ufffd\.txt: no such file.*\n.*line 2: found 80 cells/);
  });

  test("a position with a mistake gets no hint, wing, path or solution", async () => {
    const wrong = `:0000:x:8+4${XY_WING.slice(2)}:::`;
    for (const command of ["hint", "wings", "path", "solve"]) {
      const { status, stdout } = await cli([command, wrong]);
      assert.equal(status, 3);
      assert.match(stdout, /^No [\w ]+\. The 4 in r1c2 is wrong\.\n$/);
    }
    const { step, mistakes } = await answer("hint", wrong);
    assert.deepEqual([step, mistakes], [null, [{ kind: "wrong-entry", cell: 1, digit: 4 }]]);
    assert.deepEqual(parse((await cli(["convert", wrong])).stdout).givens, parse(wrong).givens);
    assert.match((await cli(["convert", wrong, "--to", "grid"])).stderr, /entries from givens: --to hodoku/);
  });

  test("wrong usage names the fault, with exit code 2", async () => {
    const faults = [
      [[], /a command is needed/],
      [["constructor"], /unknown command "constructor"/],
      [["rate", "--fast"], /unknown option --fast/],
      [["rate", "--seed", "1"], /rate has no option --seed/],
      [["wings", "--max-size", "12"], /--max-size must be a whole number from 3 to 9, not "12"/],
      [["generate", "--technique", "z-wing"], /unknown technique "z-wing"/],
    ];
    for (const [args, message] of faults) {
      const { status, stdout, stderr } = await cli(args);
      assert.deepEqual([status, stdout], [2, ""]);
      assert.match(stderr, message);
    }
  });

  test("--version is the package's", async () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, "package.json")));
    assert.equal((await cli(["--version"])).stdout, `${version}\n`);
  });
});

test("diagram draws marks, and a puzzle for paper", async () => {
  const [paper, marked, bad] = await Promise.all(
    [
      ["--no-step", "--no-candidates"],
      ["--marks", "blue r1c2"],
      ["--marks", "blue 8r1c2"],
    ].map((flags) => cli(["diagram", XY_WING, ...flags])),
  );
  assert.equal(paper.stdout.match(/<text/g).length, XY_WING.match(/\d/g).length + 18);
  assert.match(marked.stdout, /filled cells\. Marked blue: r1c2\./);
  assert.deepEqual([bad.status, bad.stdout], [2, ""]);
  assert.match(bad.stderr, /^[^\n]*r1c2 has no candidate 8 to mark\n$/);
});
