import assert from "node:assert/strict";
import { test } from "node:test";
import { PALETTES } from "../../web/board/theme.ts";
import { createCoach, diagram, load, parse } from "../../web/index.ts";
import { AT_WING, FIRST_CELL, TARGETS } from "../widget/puzzles.js";

const engine = await load();
const sketch = parse("r2c2=xy r2c7=xz r7c2=yz");
const [wing] = engine.wings(sketch);

const countOf = (svg, pattern) => svg.split(pattern).length - 1;
const textsOf = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) => text);

test("a diagram stands alone, with no style sheet, variable or script", () => {
  const svg = diagram(sketch, wing, { proofCase: 0 });
  assert.match(svg, /^<svg xmlns="http:\/\/www\.w3\.org\/2000\/svg"[^>]*role="img"><title>XY-Wing<\/title>/);
  assert.match(svg, /<desc>[^<]*r7c7 sees both, so it is not z\.<\/desc>/);
  assert.doesNotMatch(svg, /var\(|style|class=|<script|href/);
});

test("a sketch shows its letters and its targets, and leaves the other cells empty", () => {
  assert.equal(
    textsOf(diagram(sketch, wing, { coordinates: false }))
      .sort()
      .join(""),
    "xxyyzzz",
  );
  assert.equal(
    textsOf(diagram(sketch, null, { coordinates: false }))
      .sort()
      .join(""),
    "xxyyzz",
  );
});

test("each stage shows more, and only the last gives the answer away", () => {
  const [where, pattern, full] = ["where", "pattern", "full"].map((stage) => diagram(sketch, wing, { stage }));
  const parts = ['data-house="where"', 'data-frame="pincer"', 'data-candidate="removed"', "r7c7"];
  const countsIn = (svg) => parts.map((part) => countOf(svg, part));
  assert.deepEqual(countsIn(where), [1, 0, 0, 0]);
  assert.deepEqual(countsIn(pattern), [0, 2, 0, 0]);
  assert.deepEqual(countsIn(full), [0, 2, 1, 1]);
});

test("markup in a title or a sketch's symbols stays text", () => {
  const hostile = '</title><script>alert("&")</script>\u0000\ud800';
  const position = { ...sketch, title: hostile, sketch: { ...sketch.sketch, symbols: ["<b>", "&", '"'] } };
  for (const svg of [diagram(position, wing, { caption: true }), diagram(sketch, null, { title: hostile })]) {
    assert.doesNotMatch(svg, /<script|<b>|&(?!lt;|amp;|quot;)/);
    assert.match(svg, /<title>&lt;\/title>&lt;script>alert\(&quot;&amp;&quot;\)&lt;\/script>\ufffd\ufffd<\/title>/);
  }
});

test("a caption holds the whole explanation, and makes the picture taller", () => {
  const svg = diagram(sketch, wing, { caption: true, coordinates: false, size: 400 });
  assert.match(textsOf(svg).join(" "), /XY-Wing on x, y and z: .* If r2c2 is y, r7c2 is z\. r7c7 sees both/);
  assert.ok(Number(/ width="400" height="(\d+)"/.exec(svg)[1]) > 400);
});

test("the theme and the notation take effect", () => {
  const svg = diagram(sketch, null, { theme: "dark", notation: "A1" });
  assert.ok(svg.includes(PALETTES.dark.paper) && !svg.includes(PALETTES.light.paper));
  assert.ok(textsOf(svg).includes("I"));
});

test("a bad argument is named", () => {
  const bad = [{ theme: "pink" }, { stage: 2 }, { notation: "a1" }, { size: -1 }, { size: '1"><x' }];
  for (const options of bad) {
    assert.throws(() => diagram(sketch, wing, options), new RegExp(`^RangeError: ${Object.keys(options)} must be`));
  }
  assert.throws(() => diagram(sketch, wing, { proofCase: 2 }), /no case 2/);
  assert.throws(() => diagram("123", null), /^TypeError: the position must be/);
  assert.throws(() => diagram(sketch, { technique: "xy-wing" }), /^TypeError: the step must be/);
});

test("a titled picture's caption still names its technique", () => {
  const svg = diagram({ ...sketch, title: "Monday" }, wing, { caption: true, coordinates: false });
  assert.match(textsOf(svg).join("|"), /Monday\|XY-Wing\|/);
});

test("marks are drawn alone or over a step, the alt text lists them, and a label stays text", () => {
  const marks = "blue r1c1; green (x)r2c2; (x)r2c7 = (z)r2c7 - (z)r7c2; strike (y)r7c2; label r2c2 <b>&";
  for (const step of [null, wing]) {
    const svg = diagram(sketch, step, { marks, notation: "A1" });
    for (const part of ['frame="blue"', 'candidate="green"', 'link="weak"', 'candidate="removed"', 'tag="10"']) {
      assert.ok(svg.includes(`data-${part}`), part);
    }
    assert.doesNotMatch(svg, /<b>/);
    assert.equal(
      /Marked blue.*(?=<\/desc>)/.exec(svg)[0],
      "Marked blue: A1. Marked green: x in B2. A strong link joins x in B7 and z in B7. " +
        "A weak link joins z in B7 and z in G2. Struck out: y in G2. B2 is labelled “&lt;b>&amp;”.",
    );
  }
  assert.equal(countOf(diagram(sketch, wing, { marks: "blue (z)r7c7" }), 'data-candidate="removed"'), 1);
  assert.throws(() => diagram(sketch, null, { marks: "blue (z)r2c2" }), /r2c2 has no candidate z/);
});

test("without candidates, only the digits and what a step needs are written", () => {
  const position = parse(AT_WING);
  const written = (step, options) => textsOf(diagram(position, step, { coordinates: false, ...options })).length;
  const filled = position.values.filter(Boolean).length;
  assert.equal(written(null, { candidates: false }), filled);
  assert.equal(written(engine.hint(position), { candidates: false, stage: "where" }), filled);
  assert.equal(written(engine.hint(position), { candidates: false }), filled + 3 * 2 + TARGETS.length);
});

test("a hint's view is drawn as it comes from the coach", () => {
  const drawn = (board, stages) => {
    const coach = createCoach(engine);
    coach.update(AT_WING);
    const { position, view } = Array.from({ length: stages }, () => coach.next(board)).pop();
    return diagram(position, view.step, view);
  };
  const wrong = FIRST_CELL.wrong + AT_WING.slice(1);
  assert.equal(drawn(wrong, 2).match(/data-frame="shaded"/g).length, 9);
  assert.match(drawn(wrong, 3), /data-frame="wrong"/);
  assert.match(drawn(AT_WING, 3), /data-frame="pivot"/);
  assert.match(diagram(parse(AT_WING), null, { picked: [{ cell: 0, digit: 5 }] }), /data-candidate="removed"/);
  for (const bad of [{ shaded: [81] }, { mistakes: 1 }, { picked: [{ cell: 0 }] }])
    assert.throws(() => diagram(parse(AT_WING), null, bad), new RegExp(Object.keys(bad)[0]));
});
