import assert from "node:assert/strict";
import { test } from "node:test";
import { CELLS, rowOf } from "../../web/common/grid.ts";
import { blankGame, reduce } from "../../web/game/index.ts";
import { EDITOR_TOOLS, withDrawn, withSwitched } from "../../web/page/rule-editor/edits.ts";
import { afterPress } from "../../web/page/rule-editor/gestures.ts";
import { RULE_TABLE } from "../../web/rules/table.ts";
import { rulesAsText } from "../../web/rules/variants.ts";
import { say } from "../../web/words/index.ts";

const row = (index) => CELLS.filter((cell) => rowOf(cell) === index);
const tool = (name) => EDITOR_TOOLS.find((each) => say(each.name).startsWith(name));

/** The rules after these presses, and a press on Add if they leave cells selected. */
function drawnBy(name, presses, typed) {
  let [rules, selected] = [{}, []];
  const draw = (cells) => {
    rules = withDrawn(rules, tool(name), cells, typed).rules;
  };
  for (const press of presses) {
    const after = afterPress(tool(name).gesture, selected, press.cells ? press : { cells: [press].flat() });
    selected = after.selected;
    after.finished?.forEach(draw);
  }
  if (selected.length) draw(selected);
  return rulesAsText(rules);
}

test("every rule has a tool or a switch", () => {
  assert.deepEqual(
    RULE_TABLE.filter(({ words, tools, switches }) => words && !tools && !switches),
    [],
  );
});

test("taps and strokes draw the clue that they mean", () => {
  for (const [name, presses, typed, text] of [
    ["Cage", [[10, 1], 0, 2, 2], " １５", "cage 15 r1c1 r1c2 r2c2"],
    ["Thermometer", [2, [2, 1, 9]], "", "thermo r1c3 r1c2 r2c1"],
    [
      "Thermometer",
      [
        [0, 1],
        [1, 0],
      ],
      "",
      "thermo r1c2 r1c1",
    ],
    ["Odd", [[0, 1, 2], 1], "", "odd r1c1 r1c3"],
    ["White", [0, 40, 41, [0, 1, 2], [1, 0]], "", "white-dot r5c5 r5c6; white-dot r1c2 r1c3"],
    ["X", [{ cells: [10], at: { x: 92, y: 64 } }], "", "xv 10 r2c2 r1c2"],
    [
      "Inequality",
      [
        [0, 1],
        [1, 0],
      ],
      "",
      "greater r1c2 r1c1",
    ],
    ["Arrow", [[1, 0, 9, 18]], "2", "arrow r1c1 r1c2 to r2c1 r3c1"],
    ["Whisper", [0, 1, 10, 9, 0], "", "whisper 5 r1c1 r1c2 r2c2 r2c1 r1c1"],
    ["Little", [[10, 2]], "9", "little-killer 9 r3c1 r2c2 r1c3"],
    ["Sandwich", [3], "0", "sandwich 0 c4"],
    ["Sandwich", [13, 12], "35", "sandwich 35 r2c987654321"],
    ["Quadruple", [{ cells: [10], at: { x: 70, y: 110 } }], "7, 1", "quadruple 17 r2c1 r2c2 r3c1 r3c2"],
    ["Quadruple", [80], "22", "quadruple 22 r8c8 r8c9 r9c8 r9c9"],
  ])
    assert.equal(drawnBy(name, presses, typed), text);
});

test("a slip is refused with its cause", () => {
  const rules = { cages: [{ cells: [0, 1], sum: 3 }], regions: [row(0)], thermos: [[20, 21, 22]], odd: [5] };
  for (const [name, cells, typed, cause] of [
    ["Cage", [1, 2], "", /r1c2 is in another one/],
    ["Cage", [2, 3], "18", /can't add up to 18: 2 different digits make 3 to 17/],
    ["Cage", [2, 3], "0", /can't add up to 0/],
    ["Cage", [2, 3], "1e1", /only digits/],
    ["Thermometer", [8], "", /at least two cells/],
    ["Thermometer", [8, 9], "", /r1c9 and r2c1 don't touch/],
    ["Thermometer", [21, 20], "", /run in a circle/],
    ["Thermometer", [...row(4), 53], "", /has 10 cells/],
    ["Jigsaw", [9, 10], "", /has 2 cells, but needs nine/],
    ["Even", [5], "", /both odd and even/],
    ["Sandwich", row(1), "", /Fill in “Sum”/],
    ["Little", [40], "5", /from edge to edge/],
  ])
    assert.match(say(withDrawn(rules, tool(name), cells, typed).fault), cause);
});

test("the ninth region draws itself", () => {
  const { rules } = withDrawn({ regions: [0, 1, 2, 3, 4, 5, 6].map(row) }, tool("Jigsaw"), row(8));
  assert.deepEqual(rules.regions[8], row(7));
});

test("with its last rule gone a puzzle is classic again, and a locked one keeps its rules", () => {
  const diagonals = RULE_TABLE.find(({ field }) => field === "diagonals");
  assert.deepEqual(withSwitched({ diagonals: ["up"] }, diagonals, "down"), { diagonals: ["down", "up"] });
  assert.deepEqual(withSwitched({ diagonals: ["up"] }, diagonals, "up"), {});
  const game = reduce(blankGame(), { type: "rules", rules: { antiKing: true } });
  assert.equal(reduce(game, { type: "rules", rules: {} }).rules, null);
  assert.deepEqual(reduce(reduce(game, { type: "lock" }), { type: "rules", rules: {} }).rules, { antiKing: true });
});
