// Every rule, through all that its descriptor owns.
import assert from "node:assert/strict";
import { test } from "node:test";
import { diagram } from "../../web/board/diagram.tsx";
import { geometryOf } from "../../web/engine/position/geometry.ts";
import { format } from "../../web/formats/index.ts";
import { readRules } from "../../web/formats/rules.ts";
import { RULE_IDS } from "../../web/generated/names.ts";
import { parse } from "../../web/import/index.ts";
import { RULE_TABLE } from "../../web/rules/table.ts";
import { brokenRules, cluesHeardAt, faultInRules, rulesAsText, shapesOf } from "../../web/rules/variants.ts";
import { commas, say } from "../../web/words/index.ts";
import { range } from "../support/cells.js";
import { randomGrid } from "../support/positions.js";
import { randomFrom } from "../support/random.js";
import { withDrawnClues } from "../support/random-clues.js";
import { FIXED_RULES, withDrawnRules } from "../support/rules.js";

const EMPTY = parse(".".repeat(81));
const ROW = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/** Rows of digits from the top left, with "." for an open cell. */
const grid = (rows) =>
  [
    ...rows
      .split("/")
      .map((row) => row.padEnd(9, "."))
      .join("")
      .padEnd(81, "."),
  ].map((d) => +d || 0);
const marked = (rules, rows) => geometryOf(rules).conflicts(grid(rows));

/** A rule's text, its value, digits that keep it, digits that break it, the cells then marked, and what r1c1 says. */
const KINDS = [
  ["thermo r1c1 r1c2 r1c3", { thermos: [[0, 1, 2]] }, "7.9", "4.5", [0, 2], "bulb of a thermometer"],
  ["cage 6 r1c1 r1c2 r1c3", { cages: [{ cells: [0, 1, 2], sum: 6 }] }, "3", "5", [0], "cage of 6 at r1c1"],
  ["odd r1c1 r1c3", { odd: [0, 2] }, "129", "124", [2], "odd cell"],
  ["even r1c1", { even: [0] }, "8", "7", [0], "even cell"],
  ["non-consecutive", { nonConsecutive: true }, "13/.5", "13/.4", [1, 10], ""],
  ["white-dot r1c1 r1c2", { dots: [{ cells: [0, 1], kind: "white" }] }, "54", "24", [0, 1], "white dot with r1c2"],
  ["black-dot r1c1 r2c1", { dots: [{ cells: [0, 9], kind: "black" }] }, "6/3", "7", [0], "black dot with r2c1"],
  ["white-dot r1c1 r1c2; all-dots", { dots: [{ cells: [0, 1], kind: "white" }], allDots: true }, "12", "124", [1, 2]],
  ["xv 5 r1c1 r1c2", { xv: [{ cells: [0, 1], sum: 5 }] }, "41", "42", [0, 1], "V with r1c2"],
  ["xv 10 r1c1 r1c2; all-xv", { xv: [{ cells: [0, 1], sum: 10 }], allXv: true }, "91", "914", [1, 2], "X with r1c2"],
  ["greater r1c2 r1c1", { greater: [[1, 0]] }, "89", "32", [0, 1], "less than r1c2"],
  [
    "arrow r1c1 to r1c2 r1c3",
    { arrows: [{ bulb: [0], line: [1, 2] }] },
    "43",
    "34",
    [0, 1],
    "bulb of an arrow through r1c2 and r1c3",
  ],
  ["arrow r1c1 r1c2 to r2c2 r2c3", { arrows: [{ bulb: [0, 1], line: [10, 11] }] }, "12/.93", "21", [0, 1]],
  [
    "renban r1c1 r1c2 r1c3 r2c4",
    { renbans: [[0, 1, 2, 12]] },
    "52",
    "513",
    [0, 1],
    "on a renban line with r1c2, r1c3 and r2c4",
  ],
  [
    "whisper 4 r1c1 r1c2 r2c1 r1c1",
    { whispers: [{ cells: [0, 1, 9, 0], difference: 4 }] },
    "15/9",
    "19/4",
    [0, 9],
    "on a whisper line of 4 next to r1c2 and r2c1",
  ],
  [
    "palindrome r1c1 r2c2 r3c3 r4c4",
    { palindromes: [[0, 10, 20, 30]] },
    "1///...1",
    "1///...2",
    [0, 30],
    "on a palindrome, equal to r4c4",
  ],
  [
    "between r1c1 r1c2 r1c3 r1c4",
    { betweens: [[0, 1, 2, 3]] },
    "7432",
    "7483",
    [0, 2, 3],
    "circle of a between line to r1c4",
  ],
  ["region-sum r1c2 r1c3 r1c4", { regionSums: [[1, 2, 3]] }, ".257", ".8.7", [1, 3], ""],
  ["little-killer 4 r1c2 r2c1", { littleKillers: [{ cells: [1, 9], sum: 4 }] }, ".3", ".4", [1], ""],
  [
    "sandwich 5 r1",
    { sandwiches: [{ cells: ROW, sum: 5 }] },
    "89321",
    "89.41",
    [1, 3, 4],
    "row with a sandwich sum of 5",
  ],
  [
    "quadruple 127 r1c1 r1c2 r2c1 r2c2",
    { quadruples: [{ cells: [0, 1, 9, 10], digits: [1, 2, 7] }] },
    "13/2",
    "13/4",
    [1, 9],
    "quadruple 1 2 7 from r1c1 to r2c2",
  ],
];

for (const [text, rules, kept, broken, cells, heard] of KINDS) {
  test(`${text} is read, written, checked and drawn`, () => {
    assert.deepEqual(readRules(text), rules);
    assert.equal(rulesAsText(rules), text);
    assert.equal(faultInRules(rules), null);
    assert.deepEqual(marked(rules, kept), []);
    assert.deepEqual(marked(rules, broken), cells);
    const fields = Object.keys(rules);
    assert.deepEqual(brokenRules(rules, grid(broken)), fields.slice(-1));
    assert.deepEqual(marked({ ...rules, unconfirmed: true }, broken), []);
    if (heard !== undefined) assert.equal(say(commas(...cluesHeardAt(rules, 0))), heard);
    assert.match(diagram({ ...EMPTY, rules }), new RegExp(`data-rule="${fields[0]}"|>Rules: non-consecutive`));
  });
}

test("the descriptors and the core's table have the same rules", () => {
  const fields = RULE_TABLE.filter(({ words }) => words).map(({ field }) => field);
  assert.deepEqual([...fields, "unread"].sort(), [...RULE_IDS].sort());
});

test("rules are read as people type them", () => {
  for (const [typed, text] of [
    ["White dots A1, A2. ", "white-dot r1c1 r1c2"],
    ["Region Sum Line r1c34 between lines r2c123", "between r2c1 r2c2 r2c3; region-sum r1c3 r1c4"],
    ["XV X r1c12; whispers r2c12; non consecutive.", "non-consecutive; xv 10 r1c1 r1c2; whisper 5 r2c1 r2c2"],
    [
      "arrow r1c123; Sandwiches 0 C2; quadruple 1 2 r12c12",
      "arrow r1c1 to r1c2 r1c3; sandwich 0 c2; quadruple 12 r1c1 r1c2 r2c1 r2c2",
    ],
  ])
    assert.equal(rulesAsText(readRules(typed)), text);
});

test("a malformed clue is refused with its cause", () => {
  for (const [text, cause] of [
    ["white-dot r1c1 r2c2", /dot is between r1c1 and r2c2, which don't share a side/],
    ["black-dot r1c123", /dot at r1c1 has 3 cells, but needs 2/],
    ["xv 7 r1c12", /not a whole rule, such as xv 10 r1c1 r1c2/],
    ["greater r1c12; greater r1c21", /run in a circle/],
    ["arrow r1c1 to r2c123456789 r3c9", /can't add up to its bulb: its line makes 10 to 90/],
    ["arrow r1c1234 to r2c1", /bulb of 4 cells/],
    ["whisper 9 r1c12", /from 1 to 8, but has 9/],
    ["renban r1c121", /renban line has r1c1 twice/],
    ["between r1c12", /needs at least 3/],
    ["little-killer 5 r2c2 r3c3", /from edge to edge/],
    ["little-killer 19 r1c2 r2c1", /make 2 to 18/],
    ["sandwich 34 r1", /can't add up to 34/],
    ["sandwich 5 r123c123", /whole row or column/],
    ["quadruple 1 r12c91", /four cells around a corner/],
    ["quadruple 111 r12c12", /none more than twice/],
    ['shape {"kind":"text","at":[1,1],"text":"x","color":"url(x)"}', /not a whole rule/],
    ['text "cut off', /not a whole rule/],
  ])
    assert.throws(() => parse(`${".".repeat(81)}\nrules: ${text}`), cause);
  const long = Array.from({ length: 81 }, (_, cell) => cell);
  assert.match(
    say(faultInRules({ palindromes: Array(64).fill(long), betweens: Array(64).fill(long) }).words),
    /too many/,
  );
});

test("the setter's text, drawings and doubts come back from every format", () => {
  const rules = {
    unconfirmed: true,
    unread: ["ruleset"],
    cages: [{ cells: [1, 2], sum: 3 }],
    text: `Cages; "products"  too\n rules: https://f-puzzles.com/?load=x &amp; \\u0041 日本 ² 😀 ${"1".repeat(81)} r1c1=12 # .`,
    shapes: [
      { kind: "text", at: [-0.5, 1], text: "}; x", color: "#f00" },
      ...shapesOf({ cages: [{ cells: [7, 8], sum: 72 }] }),
    ],
  };
  const position = { ...parse("1".padEnd(81, ".")), rules };
  for (const name of ["line", "grid", "hodoku", "sukaku", "sketch"])
    assert.deepEqual(parse(format(position, name)).rules, rules, name);
  assert.match(rulesAsText(rules), /^unconfirmed; unread ruleset; cage/);
  assert.match(diagram(position), />72<\/text>/);
});

test("the picture grows to hold what is outside the grid, and a setter's text stays text", () => {
  const viewOf = (rules) =>
    /viewBox="(\S+) (\S+) (\S+) ([^"]+)/
      .exec(diagram({ ...EMPTY, rules }))
      .slice(1)
      .map(Number);
  const [plain, wide] = [viewOf(undefined), viewOf(readRules("sandwich 5 r1; little-killer 9 r9c2 r8c1"))];
  assert.ok(wide[0] < plain[0] - 30 && wide[1] === plain[1] && wide[3] > plain[3] + 30);
  const shapes = [{ kind: "text", at: [1, 1], text: "<b>\uffff\u009b" }];
  assert.match(diagram({ ...EMPTY, rules: { shapes } }), /&lt;b(>|&gt;)\ufffd\ufffd</);
});

test("the soak's random rules include every rule that the core knows", () => {
  const grid = randomGrid(randomFrom(1));
  const drawn = range(60).flatMap((seed) => [
    withDrawnRules({}, grid, randomFrom(seed)),
    withDrawnClues({}, grid, randomFrom(seed)),
  ]);
  const met = new Set([...FIXED_RULES, ...drawn].flatMap(Object.keys));
  // Unread rules say nothing, and `seededMix` has a grid of its own for non-consecutive.
  assert.deepEqual(
    RULE_IDS.filter((id) => !met.has(id)),
    ["unread", "nonConsecutive"],
  );
});
