import assert from "node:assert/strict";
import { test } from "node:test";
import { chainIn, chainOfLinks } from "../../web/formats/chain/index.ts";
import { ParseError, parseChain } from "../../web/index.ts";
import { candidateName, cellName } from "../support/grid.js";

/** One plain spelling for any chain. */
function spelled({ nodes, strong, eliminations, placements }) {
  const sign = (index) => (index < strong.length ? (strong[index] ? " = " : " - ") : "");
  const path = nodes.map(({ cells, digits }, index) => digits.join("") + cells.map(cellName).join("|") + sign(index));
  const claims = [
    ...eliminations.map((one) => `-${candidateName(one)}`),
    ...placements.map((one) => `+${candidateName(one)}`),
  ];
  return [path.join(""), ...claims].join("; ");
}

const SPELLINGS = {
  "5r1c2 = 5r1c7 - 5r3c8 = 5r3c1": [
    "(5)r1c2 = (5)r1c7 - (5)r3c8 = (5)r3c1",
    "5r1c2=5r1c7-5r3c8=5r3c1",
    "(5) R1C2 = R1C7 – R3C8 = R3C1",
    "(5): r1c2 = r1c7 — r3c8 = r3c1",
    "2. Skyscraper (5): r1c2 = r1c7 − r3c8 = r3c1; stte",
    "(5)(r1c2 = r1c7) - (r3c8 = r3c1)",
    "• (5)[r1c2] = [r1c7] - [r3c8] = [r3c1]",
    "- (5)r1c2 = r1c7 - r3c8 = r3c1",
    "(1) (5)r1c2 == r1c7 - r3c8 = r3c1",
    "12.(5)r1c2 = r1c7 - r3c8 = r3c1",
    "X-Chain: 5 r1c2 =5= r1c7 -5- r3c8 =5= r3c1",
    "[r1c2]=5=[r1c7]-5-[r3c8]=5=[r3c1]",
    "(5)A2 = A7 - C8 = C1",
    "(5)b1p2 = b3p1 - b3p8 = b1p7",
    "[b](5)r1c2 = r1c7 -[/b]\r\n> r3c8\u00a0= r3c1",
    "（５）ｒ１ｃ２＝ｒ１ｃ７－ｒ３ｃ８＝ｒ３ｃ１",
  ],
  "7r5c1 - 4r5c1 = 4r4c1|r4c3": ["(7-4)r5c1 = R4C13", "(7 - 4) r5c1 = (4) r4c1, r4c3", "(7-4)r5c1 = r4c1|r4c3"],
  "5r1c3 = 7r1c3 - 7r2c1 = 2r2c1 - 2r2c6 = 5r2c6; -r1c6#5": [
    "XY-Chain: 5 5- r1c3 -7- r2c1 -2- r2c6 -5 => r1c6<>5",
    "r1c3 -7- r2c1 -2- r2c6 => [r1c6]<>5",
  ],
  "5r1c1 - 5r1c3 = 7r1c3 - 7r2c3 = 7r2c1 - 2r2c1 = 2r1c1": ["Nice Loop: [r1c1]-5-[r1c3]-7-[r2c3]=7=[r2c1]=2=[r1c1]"],
  "1r1c1 - 1r1c5 = 2r1c5 - 2r1c1 = 1r1c1": ["Continuous Nice Loop: 1/2 r1c1 -1- r1c5 -2- r1c1"],
  "6r9c1|r9c5 = 12r9c1|r9c5": ["(6=12)r9c15", "ALS(6=1,2)r9c15"],
  "1r7c7|r7c9|r8c8 = 1r9c9": ["(1)b9p135 = b9p9"],
  "1r1c1 = 2r1c1 - 2r1c5 = 1r1c5 - ": ["(1=2)r1c1 - (2=1)r1c5 - loop", "(1=2)r1c1-(2=1)r1c5-Ring"],
  "1r1c1 = 1r1c2; -r5c1#1; -r6c4#1": [
    "=> -1r5c1, r6c4; stte",
    "==> r5c1,r6c4 <> 1",
    "⇒ r5c1≠1 and r6c4!=1",
    "-> - 1 r5c1, 1 r6c4.",
  ].map((conclusion) => `1r1c1 = r1c2 ${conclusion}`),
  "1r1c1 = 1r1c2; -r5c1#4; -r5c1#5; +r1c3#2": ["=> -45r5c1; +2 r1c3", "=> r5c1<>4,5, r1c3=2"].map(
    (conclusion) => `1r1c1 = r1c2 ${conclusion}`,
  ),
};

test("a chain reads the same however it is typed", () => {
  for (const [expected, texts] of Object.entries(SPELLINGS)) {
    for (const text of texts) assert.equal(spelled(parseChain(text)), expected, text);
  }
});

const REFUSALS = {
  "(5)r1c2 = [(5)r1c7 || (5)r1c8]": /a branch.* character 11 /,
  "(5)r1c2 = XW(5)r14c26": /a fish.* character 11 /,
  "(5)r1c2 = (5)r14\\c26": /a fish.* character 14 /,
  "r1c2 = r1c7": /needs a digit at character 1 /,
  "(5)r1c2 =": /needs a cell .* the end/,
  "(5)r0c2 = r1c2": /needs a cell .* character 4 /,
  "(5)r1c2 (5)r1c7": /character 9 /,
  "(5)r1c2": /needs = or - at the end/,
  "(5)(r1c2 = r1c7": /closing bracket/,
  "(5)r1c2 = r1c7 => r2c2": /conclusion/,
  "(5)r1c2 = r1c7 => -5r2c2, so that r3c3 is 4": /conclusion .* character 27 /,
  "": /needs a cell/,
  [`(5)r1c2${" = r1c7".repeat(1000)}`]: /too long/,
};

test("what can't be read is refused, with its place", () => {
  for (const [text, message] of Object.entries(REFUSALS)) {
    assert.throws(
      () => parseChain(text),
      (error) => error instanceof ParseError && message.test(error.message),
      text.slice(0, 40),
    );
  }
  assert.throws(() => parseChain("(5)r1c2 = r1c7 -\n?"), { line: 2 });
  assert.throws(() => parseChain(5), TypeError);
});

test("a post's chain is found among its prose, also when it is wrapped", () => {
  const post =
    "Look at r1c2 - it helps.\n| 12 3-4 5 |\nOne step: (5=7)r3c9 - r3c1 =\n(7-4)r5c1 = r5c9\n=> -5r5c9\nThanks!";
  assert.equal(chainIn(post), "(5=7)r3c9 - r3c1 = (7-4)r5c1 = r5c9 => -5r5c9");
  assert.equal(chainIn("So: (5=7)A3 - (7=2)B1 => A6<>5"), "(5=7)A3 - (7=2)B1 => A6<>5");
  assert.equal(chainIn("XY-Chain: 5 5- r1c3 -7- r2c1 -5 => r1c6<>5"), "5- r1c3 -7- r2c1 -5 => r1c6<>5");
  for (const compound of ["Try XW(5)r14c26 = (5)r1c8 - r2c8 = r2c1", "(5)r1c2 - (5=7)r1c3\n||\n(6)r1c2 - (6=7)r5c2"])
    assert.throws(() => parseChain(chainIn(compound)), /a branch, a fish/);
  assert.equal(chainIn("r3c7=159 r2c9=18 r1c1=12"), undefined);
  assert.equal(chainIn("XY-Wing: 5/7/2 in r1c36,r2c1 => r2c6<>2"), undefined);
});

test("drawn links are put in order, unless they branch or lie apart", () => {
  const end = (cell) => ({ cells: [cell], digit: 5 });
  const link = (from, to, strong) => ({ from: end(from), to: end(to), strong });
  const drawn = [link(25, 6, false), link(1, 6, true), link(25, 18, true)];
  assert.equal(spelled(chainOfLinks(drawn)), "5r1c2 = 5r1c7 - 5r3c8 = 5r3c1");
  assert.equal(chainOfLinks([...drawn, link(18, 1, false)]).strong.length, 4);
  assert.throws(() => chainOfLinks([...drawn, link(6, 7, true)]), /meet at the 5 in r1c7/);
  assert.throws(() => chainOfLinks([...drawn, link(70, 71, true)]), /stops at the 5 in r3c1/);
});
