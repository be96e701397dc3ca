// Whether a puzzle was read rightly is decided by its solutions, and never by the words beside it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { confirmPosition } from "../../web/engine/position/evidence.ts";
import { parseOwn } from "../../web/formats/index.ts";
import { format, load, parse, parseAll } from "../../web/index.ts";
import {
  FORUM,
  fpuzzlesData,
  fpuzzlesGrid,
  JIGSAW,
  KILLER,
  LINE,
  OTHER,
  pairs,
  refuses,
  sheet,
  wrap,
} from "./samples.js";

const engine = await load();
const EMPTY = ".".repeat(81);
const solutionOf = (position) => engine.solve(position).solution.join("");
const [killer, jigsaw, classic] = [KILLER, JIGSAW, LINE].map((text) => parse(text));

const names = (cells) => pairs(cells).map(([row, column]) => `R${row + 1}C${column + 1}`);
const link = (line, extra) => `https://f-puzzles.com/?load=${fpuzzlesData({ grid: fpuzzlesGrid(line), ...extra })}`;
const cagesOf = (cages) => cages.map(({ cells, sum }) => ({ cells: names(cells), value: `${sum}` }));
const digits = (text) => [...text].map(Number);

test("rules that give one solution are right, whatever the prose says", () => {
  for (const ruleset of [
    "Thanks for playing!",
    "Käfige zeigen ihre Summe.",
    "No clue is a liar, and none is rounded.",
  ]) {
    const position = parse(link(EMPTY, { killercage: cagesOf(killer.rules.cages), ruleset }));
    assert.equal(engine.check(position).status, "ok");
    assert.deepEqual(engine.settle(position), { ...killer, rules: { ...killer.rules, text: ruleset } });
    assert.deepEqual(engine.settle(parse(link(LINE, { ruleset }))), classic);
  }
});

test("with no evidence, no hint rests on a clue until the player confirms it", () => {
  const ruleset = "Digits in a cage multiply to the value in the corner.";
  const position = parse(link(EMPTY, { killercage: cagesOf([{ cells: [0, 1], sum: 4 }]), ruleset }));
  assert.deepEqual(engine.settle(position), position);
  assert.equal(position.rules.text, ruleset);
  for (const read of [position, parse(format(position))]) assert.deepEqual(engine.steps(read), []);
  assert.ok(engine.hint(confirmPosition(position)).eliminations.length);
});

test("a player's entries are no evidence", () => {
  const position = parse(link(EMPTY, { antiking: true, ruleset: "Kings lie." }));
  const values = engine.solve(confirmPosition(position)).solution.map((digit, cell) => cell && digit);
  assert.equal(engine.settle({ ...position, values }).rules.unconfirmed, true);
});

test("a link's solution confirms what it obeys, and what it breaks is dropped, named and still drawn", () => {
  const solution = digits(solutionOf(classic));
  const cage = (sum) => cagesOf([{ cells: [0, 2], sum }]);
  const rulesWith = (sum) => parse(link(EMPTY, { killercage: cage(sum), solution, ruleset: "Cages." })).rules;
  assert.deepEqual(rulesWith(9), { cages: [{ cells: [0, 2], sum: 9 }], unread: ["ruleset"], text: "Cages." });
  const { cages, unread, shapes } = rulesWith(10);
  assert.deepEqual([cages, unread, shapes.length], [undefined, ["ruleset", "cages"], 1]);
});

const GIVENS = format(jigsaw, "line", { rules: false });
const MAP = Array.from({ length: 81 }, (_, cell) =>
  jigsaw.rules.regions.findIndex((cells) => cells.includes(cell)),
).join("");
const LETTERS = MAP.replace(/./g, (digit) => "abcdefghi"[digit]);
const rowsOf = (line) => line.match(/.{9}/g).map((row) => digits(row.replaceAll(".", "0")));

test("a solution that breaks the boxes drops them, wherever it stands", () => {
  const solution = solutionOf(jigsaw);
  for (const text of [
    link(GIVENS, { solution: digits(solution) }),
    `${GIVENS},${solution}`,
    `${wrap(GIVENS, 9)}\n\nSolution:\n${wrap(solution, 9)}`,
    JSON.stringify({ puzzle: GIVENS, answer: rowsOf(solution) }),
  ])
    assert.deepEqual(parse(text).rules, { regions: [], unread: ["regions"] });
});

test("a full grid in a link is the hidden solution, and no entries", () => {
  const solution = digits(solutionOf(classic));
  const grid = fpuzzlesGrid(LINE).map((row, r) => row.map((cell, c) => ({ ...cell, value: solution[r * 9 + c] })));
  assert.deepEqual(parse(link(LINE, { grid })), classic);
});

function sideBySide(left, right, within, between) {
  const row = (cells, index) => [...cells.slice(9 * index, 9 * index + 9)].join(within);
  return Array.from({ length: 9 }, (_, index) => row(left, index) + between + row(right, index)).join("\n");
}

test("a solution on the same rows as its puzzle is no part of it", () => {
  assert.deepEqual(parseAll(sideBySide(LINE, solutionOf(classic), " ", "\t")), { positions: [classic], errors: [] });
});

test("a map of regions is read wherever it stands beside the givens", () => {
  for (const text of [
    `${GIVENS}|${MAP}`,
    `${LETTERS} ${GIVENS} 17`,
    `${GIVENS}\n${MAP}`,
    `${GIVENS}\n${MAP.replace(/./g, (digit) => "RGBYOPWKC"[digit])}`,
    JSON.stringify(jigsaw.values.map((value, cell) => ({ value, piece: Number(MAP[cell]) }))),
    `${wrap(MAP, 9)}\n\n${wrap(GIVENS, 9)}`,
    `Jigsaw Sudoku\n\n${wrap(GIVENS, 9)}\n\n${wrap(LETTERS, 9)}`,
    sideBySide(GIVENS, MAP, "", "   "),
    `Jigsaw\n${sideBySide(LETTERS, GIVENS, " ", " | ")}`,
    sideBySide(GIVENS, MAP, ",", ",,").replaceAll(".", ""),
    `Jigsaw of the day${",".repeat(18)}\n${sideBySide(GIVENS, MAP, ",", ",,")}`,
    `id,puzzle,layout\n7,${GIVENS},${MAP}`,
    JSON.stringify({ type: "irregular", areas: rowsOf(MAP), board: rowsOf(GIVENS) }),
    JSON.stringify({ cages: null, start: GIVENS, groups: jigsaw.rules.regions }),
    `${wrap(GIVENS, 9)}\n\nSolution:\n${wrap(solutionOf(jigsaw), 9)}\nrules: regions ${MAP}`,
  ])
    assert.deepEqual({ text, ...parseAll(text) }, { text, positions: [jigsaw], errors: [] });
  const { positions } = parseAll(`${GIVENS}\n${MAP}\n${GIVENS.replace(/\d/, ".")}\n${MAP}`);
  assert.deepEqual(
    positions.map(({ rules }) => rules),
    [jigsaw.rules, jigsaw.rules],
  );
  refuses(sideBySide(GIVENS, MAP, ",", ",,").replace(".", "#N/A"), /r1c2 holds "#N\/A"/);
  refuses(`${GIVENS}|${MAP.replace(/^0/, "1")}`, /region/);
});

const OPEN = LINE.slice(0, 30).padEnd(81, ".");
const UNKNOWN = {
  "a key": (line) => JSON.stringify({ puzzle: line, diagonal: true }),
  "a key further out": (line) => JSON.stringify({ variant: 3, list: [{ grid: rowsOf(line) }] }),
  "a column": (line) => `puzzle;extra\n${line};knights`,
  "a word": (line) => `${line}\tdiagonal`,
  "a letter": (line) => `${line} X`,
  "a title": (line) => `Diagonal Sudoku\n\nby nobody\n${wrap(line, 9)}`,
};

for (const [what, spell] of Object.entries(UNKNOWN)) {
  test(`${what} that we don't know is named, unless the givens have one classic solution`, () => {
    assert.equal(engine.settle(parse(spell(OPEN))).rules.unread.length, 1);
    assert.deepEqual(engine.settle(parse(spell(LINE))), classic);
  });
}

test("data that may hold other regions leaves nothing resting on the boxes", () => {
  const position = parse(JSON.stringify({ puzzle: GIVENS, walls: Array(144).fill(true) }));
  const solution = digits(solutionOf(jigsaw));
  assert.equal(engine.settle(position).rules.unconfirmed, true);
  assert.ok(position.candidates.every((mask, cell) => !mask || mask & (1 << (solution[cell] - 1))));
});

test("the usual fields of a record are harmless", () => {
  const record = {
    id: "a7",
    puzzle: LINE,
    solution: solutionOf(classic),
    difficulty: "Fiendish",
    type: "classic",
    n: 3,
  };
  const table = `${Object.keys(record)}\n${Object.values(record)}`;
  const script = `<script>var game = ${JSON.stringify({ easy: record })};</script>`;
  const cells = classic.values.map((value, cell) => ({
    value,
    box: 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3),
  }));
  assert.deepEqual(parse(JSON.stringify(cells)), classic);
  for (const text of [JSON.stringify(record), table, script, JSON.stringify({ puzzle: "sudoku", grid: rowsOf(LINE) })])
    assert.deepEqual(parse(text), classic, text);
});

test("junk at either end of a collection is reported", () => {
  const { positions, errors } = parseAll(`oops\n${LINE}\n${OTHER}\nthe end`);
  assert.deepEqual([positions.length, errors.map(({ line }) => line)], [2, [1, 4]]);
  assert.deepEqual(parseAll(`Two hard ones:\n${LINE}\n${OTHER}\n\nEnjoy`).errors, []);
});

test("a formula, a negative number or an error in a sheet is named with its cell", () => {
  for (const value of ["=A1", "-8", "#N/A", "#REF!", "=B12+1"])
    for (const delimiter of [",", "\t"])
      refuses(sheet(delimiter).replace("8", value), new RegExp(`r1c2 holds "${value.replace("+", "\\+")}"`));
});

test("initials after a row, and frames as HTML entities, don't matter", () => {
  assert.deepEqual(parse(`${wrap(LINE, 9).replace(/./g, "$& ")} AB`), classic);
  assert.deepEqual(
    parse(FORUM.replaceAll(":", "&#58;").replaceAll("|", "&#124;").replaceAll("'", "&#x27;")),
    parse(FORUM),
  );
});

test("the strict parser reads all that we write as the importer does, and declines the rest", () => {
  const played = engine.apply(classic, engine.hint(classic));
  const step = engine.hint(played);
  for (const position of [classic, played, jigsaw, killer]) {
    const texts = ["line", "grid", "hodoku", "sketch"].map((name) =>
      format(position, name, position === played ? { step } : {}),
    );
    for (const text of [...texts, JSON.stringify(position)])
      assert.deepEqual(parseOwn(text), parseAll(text).positions[0], text);
  }
  for (const text of [`${GIVENS}|${MAP}`, MAP, `${LINE}\n${OTHER}`, `${LINE} rules: no guessing`, "", `1${LINE}`])
    assert.equal(parseOwn(text), undefined, text);
  assert.deepEqual(parseOwn(GIVENS, { rules: jigsaw.rules }), jigsaw);
  assert.deepEqual(parse(`Mine\n${GIVENS}`, { rules: jigsaw.rules }), jigsaw);
});
