import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { format, parse } from "../../dist/index.js";
import { cli, jsonLines, XY_WING } from "./run.js";

const LONG_WAY = "..7..36......6...461.5..7.....97..52.........35..81.....4..8.737...9......12..4..";
const CHAIN = "(5=7)r1c3 - (7=2)r2c1 - (2=5)r2c6 => -5r1c6";

describe("the command's paths and chains", { concurrency: 2 }, () => {
  test("a goal folds the basics away", async () => {
    const lines = (await cli(["path", "--goal", "shortest", LONG_WAY])).stdout.trimEnd().split("\n");
    assert.equal(lines.length, 4);
    assert.match(lines[1], /^ {2}1\. .*removes/);
    assert.match(lines[3], /^Solved in/);
  });

  test("wings are sorted by what they unlock", async () => {
    const [{ unlocks, wings }] = jsonLines(await cli(["wings", "--advance", "--sort=unlocks", "--json", LONG_WAY]));
    const cells = unlocks.map((gain) => gain.cells);
    assert.deepEqual([cells.length, cells], [wings.length, [...cells].sort((a, b) => b - a)]);
  });

  test("a wing unlocks nothing where singles finish the puzzle anyway", async () => {
    const easy = XY_WING.replace("8..36", "85.36");
    const [{ unlocks }] = jsonLines(await cli(["wings", "--sort=unlocks", "--json", easy]));
    assert.deepEqual(unlocks[0], { cells: 0, solved: true });
  });

  test("a pasted post's chain is checked", async () => {
    const input = `[code]\n${format(parse(XY_WING), "grid")}\n[/code]\nOne step: ${CHAIN}; stte\n`;
    const { stdout, status } = await cli(["chain"], { input });
    assert.match(stdout, /^XY-Wing$/m);
    assert.equal(status, 0);
  });

  test("a chain that fails is an exit code of 3, with the link", async () => {
    for (const command of ["chain", "diagram"]) {
      const { stdout, stderr, status } = await cli([command, "--chain", "(4)r1c2 = r1c8 - r3c8 = r3c7", XY_WING]);
      assert.match(stdout + stderr, /Link 3, .* row 3 also has a 4 in r3c4/);
      assert.equal(status, 3);
    }
  });

  test("a chain that fails is drawn under the author's marks", async () => {
    const flags = ["--chain", "(4)r1c2 = r1c8 - r3c8 = r3c7", "--marks", "green r9c1"];
    assert.match((await cli(["diagram", ...flags, XY_WING])).stdout, /<desc>(?=.*Marked red)(?=.*Marked green: r9c1)/);
  });

  test("no chain, or one that can't be read, is wrong usage", async () => {
    for (const flags of [[], ["--chain", "(5)r1c2 ="]])
      assert.equal((await cli(["chain", ...flags, XY_WING])).status, 2);
  });
});

test("no hint rests on unconfirmed clues until --confirm-rules, and the setter's text is shown", async () => {
  const puzzle = 'rules: unconfirmed; unread ruleset; cage 4 r1c1 r1c2; text "Cages multiply"';
  const asked = await cli(["hint", "--techniques", "cage-sum", puzzle]);
  assert.match(asked.stderr, /Cages multiply.*--confirm-rules/);
  assert.doesNotMatch(asked.stdout, /r1c1/);
  assert.match((await cli(["hint", "--techniques", "cage-sum", "--confirm-rules", puzzle])).stdout, /r1c1/);
});

test("a diagram of a board with a mistake says so in the picture", async () => {
  const svgOf = async (line) => (await cli(["diagram", `:0000:x:${line}::`])).stdout;
  assert.match(await svgOf(XY_WING.replace("8..", "8+7.")), /r1c2/);
  assert.doesNotMatch(await svgOf(XY_WING.replace("8..", "8.+5")), /XY-Wing/);
  assert.doesNotMatch(await svgOf(XY_WING), /wrong|mistake/);
  const solved = (await cli(["solve", XY_WING])).stdout.trim();
  assert.equal((await cli(["diagram", "--show", "hint", solved])).status, 0);
});

test("a game's partial notes are no mistake, unless they are said to be complete", async () => {
  const cells = parse(XY_WING).values.map((value, cell) => ({
    value,
    given: value > 0,
    notes: cell === 1 ? [1, 4] : [],
  }));
  const input = JSON.stringify(cells);
  const [{ step, status }] = jsonLines(await cli(["hint", "--json"], { input }));
  assert.deepEqual([step.technique, status], ["xy-wing", "ok"]);
  assert.match((await cli(["solve"], { input })).stderr, /partial notes/);
  assert.match((await cli(["hint", "--complete-marks"], { input })).stdout, /r1c2 has lost a candidate/);
});
