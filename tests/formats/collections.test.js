import assert from "node:assert/strict";
import { test } from "node:test";
import { format } from "../../web/formats/index.ts";
import { indexPuzzles, puzzlesAt } from "../../web/import/collection.ts";
import { parse, parseAll } from "../../web/import/index.ts";
import { readStream } from "../../web/import/stream.ts";
import * as samples from "./samples.js";

const { FORUM, IN_PROGRESS, LINE, OTHER, readsAs, refuses, ruled, SOLUTION, sheet, text, wrap, ZEROS } = samples;

function read(input) {
  const { positions, errors } = parseAll(input);
  return { lines: positions.map((position) => format(position)), bad: errors.map(({ line }) => line) };
}

const digits = (line) => [...line].map((cell) => Number(cell) || 0);
const THREE = [LINE, OTHER, LINE];

const COLLECTIONS = {
  lines: THREE.join("\r\n"),
  "lines with comments": `# three\n${LINE}\n# ${SOLUTION}\n${OTHER}\n\nHard ones\n${LINE}\nThat is all.`,
  "lines with a title each": THREE.map((line, index) => `Puzzle ${index}\n${line}`).join("\n"),
  "lines that are all comments": THREE.map((line, index) => `# ${index} ${line}`).join("\n"),
  "wrapped lines": THREE.map((line) => wrap(line, 72)).join("\n"),
  "a table": `quizzes,solutions\n${THREE.map((line) => `${line},${SOLUTION}`).join("\n")}`,
  "a table with a cell a field": THREE.map((line) => digits(line).join(";")).join("\n"),
  "titled grids": THREE.map((line, index) => `Grid 0${index}\n${wrap(line, 9)}`).join("\n"),
  "dated grids": THREE.map((line) => `2026-12-25\n${wrap(line, 9)}`).join("\n"),
  "grids with no gaps": wrap(THREE.join(""), 9),
  "grids in bands": THREE.map((line) => ruled(wrap(line, 9), "")).join("\n\n"),
  "grids with column numbers": THREE.map((line) => `123456789\n${wrap(line, 9)}`).join("\n\n"),
  sheets: THREE.map((line) => sheet(",", line)).join("\n,,,,,,,,\n"),
  "JSON strings": JSON.stringify(THREE),
  "JSON boards": JSON.stringify({ puzzles: THREE.map((line, id) => ({ id, board: digits(line) })) }, null, 2),
  "JSON lines": THREE.map((line) => JSON.stringify(parse(line))).join("\n"),
  OpenSudoku: `<opensudoku>${THREE.map((line) => `<game data="${digits(line).join("")}"/>`).join("")}</opensudoku>`,
  "mixed formats": `${text("link-exchange.txt")}\n${wrap(OTHER, 9)}\n:0000:x:${LINE}:::`,
};

for (const [name, input] of Object.entries(COLLECTIONS)) {
  test(`a collection of ${name}`, () => {
    assert.deepEqual(read(input), { lines: THREE, bad: [] });
    assert.equal(format(parse(input)), LINE);
  });
}

test("a bad line is reported with its number, and the others are kept", () => {
  const input = [
    "id,puzzle",
    LINE,
    "oops",
    OTHER,
    LINE.slice(1),
    `8${LINE.slice(1)}`,
    "",
    LINE,
    OTHER.slice(0, 50),
  ].join("\n");
  assert.deepEqual(read(input), { lines: THREE, bad: [3, 5, 6, 9] });
  assert.equal(parseAll(input).errors[1].message, "line 5: found 80 cells, but a puzzle has 81");
});

test("bad lines are reported however many there are, between puzzles or after them", () => {
  const oops = (count) => Array(count).fill("oops");
  assert.equal(read([LINE, ...oops(150), OTHER].join("\n")).bad.length, 150);
  assert.equal(read(["Title", LINE, ...oops(150), OTHER].join("\n")).bad.length, 150);
  assert.equal(read([LINE, OTHER, ...oops(150)].join("\n")).bad.length, 150);
  const { errors } = parseAll([LINE, ...oops(1500), OTHER].join("\n"));
  assert.deepEqual([errors.length, errors.at(-1).message], [1001, "line 1002: this line and 499 more are not puzzles"]);
});

test("a last line that is cut off anywhere is reported", () => {
  for (const line of [LINE, ZEROS, `a7f3 ${ZEROS}`]) {
    for (let length = line.length - 1; length > (line.length > 81 ? 12 : 0); length--) {
      assert.deepEqual(read([line, line, line.slice(0, length)].join("\n")).bad, [3], line.slice(0, length));
    }
  }
});

test("an empty row keeps its place among several grids, with any blank", () => {
  for (const row of [0, 4, 8]) {
    const emptied = `${LINE.slice(0, row * 9)}.........${LINE.slice(row * 9 + 9)}`;
    for (const lines of [
      [emptied, OTHER, LINE],
      [OTHER, emptied, OTHER],
      [OTHER, emptied, emptied],
    ]) {
      for (const blank of "_-*x") {
        for (const gap of ["\n\n", "\nNext\n", ...("_x".includes(blank) ? ["\n"] : [])]) {
          const input = lines.map((line) => wrap(line.replaceAll(".", blank), 9)).join(gap);
          assert.deepEqual(read(input), { lines, bad: [] }, input);
        }
      }
    }
  }
});

test("a spacer between sheets is not taken for an empty first row", () => {
  const lines = [LINE, OTHER.replace(".8.1...3.", "........."), LINE, OTHER];
  const [first, second, ...others] = lines.map((line) => sheet(",", line));
  assert.deepEqual(read([first, second, others.join("\n")].join("\n,,,,,,,,\n")), { lines, bad: [] });
});

test("records and moves in JSON are not taken for cells", () => {
  const records = Array.from({ length: 81 }, (_, number) => ({ number, notes: "", board: digits(LINE) }));
  assert.deepEqual(read(JSON.stringify(records)), { lines: Array(81).fill(LINE), bad: [] });
  const moves = Array.from({ length: 20 }, (_, at) => ({ row: at % 9, col: at % 4, value: 1 }));
  assert.deepEqual(read(JSON.stringify({ moves, start: LINE })), { lines: [LINE], bad: [] });
});

test("a saved game's moves are played, and one that can't be is reported", () => {
  const saved = text("simple-sudoku-progress.ss");
  assert.deepEqual(parse(saved), parse(text("hodoku-library.txt")));
  assert.deepEqual(read(`${saved}\n\n${wrap(OTHER, 9)}`).lines, [`4${LINE.slice(1)}`, OTHER]);
  for (const move of ["I814", "I015", "E0300", "C1234"])
    refuses(`${saved}\n${move}`, RegExp(`^line 17: "${move}" is not a move`));
  assert.deepEqual(read(`I001\n${wrap(LINE, 9)}\nI002\n${wrap(OTHER, 9)}`), { lines: [LINE, OTHER], bad: [] });
});

test("the index of a collection finds each puzzle again", () => {
  for (const input of [
    ...Object.values(COLLECTIONS),
    `${LINE}\noops\n${OTHER} rules: unread xv\n${LINE}\n\n${FORUM}`,
    // The moves make one game of the line and the grid, and the last puzzle only repeats them.
    `${LINE}\n${wrap(LINE, 9)}\n\nE03005\n${wrap(LINE, 50)}\n`,
  ]) {
    const work = indexPuzzles(input);
    let step = work.next();
    while (!step.done) step = work.next();
    const { positions } = parseAll(input);
    assert.deepEqual(puzzlesAt(Buffer.from(input), step.value, 1, 8), positions.slice(1));
    for (const [index, position] of positions.entries())
      assert.deepEqual(puzzlesAt(input, step.value, index, 1), [position]);
  }
});

test("a table of puzzles is not taken for a board, however square it is", () => {
  for (const size of [4, 9, 10, 12]) {
    assert.deepEqual(read(`${LINE}${",5".repeat(size - 1)}\n`.repeat(size)), {
      lines: Array(size).fill(LINE),
      bad: [],
    });
  }
});

test("a link beside one puzzle is prose, and in a list it is a bad line", () => {
  const link = "https://sudoku.coach/en/s/AbCd";
  assert.deepEqual(read(`${link}\n\n${FORUM}\n\nhttps://example.org/me`).bad, []);
  assert.deepEqual(read([link, LINE, link, OTHER].join("\n")).bad, [1, 3]);
});

test("a grid that lost a row doesn't take one from the next", () => {
  for (const spell of [(line) => wrap(line, 9), (line) => ruled(wrap(line, 9), "---+---")]) {
    const input = [spell(LINE), spell(OTHER).replace(/.*\n/, ""), spell(LINE)].join("\n\n");
    const { lines, bad } = read(input);
    assert.deepEqual([lines, bad.length], [[LINE, LINE], 1]);
  }
});

test("nine lines of 81 are one sukaku only if every digit is in its slot and no cell is empty", () => {
  readsAs(wrap(IN_PROGRESS, 81), IN_PROGRESS);
  assert.deepEqual(read(`${ZEROS}\n`.repeat(9)).lines, Array(9).fill(LINE));
  assert.deepEqual(read(`${wrap(LINE, 50)}\n`.repeat(9)).lines, Array(9).fill(LINE));
  const inSlots = "1".padEnd(81, ".");
  assert.deepEqual(read(`${inSlots}\n`.repeat(9)).lines, Array(9).fill(inSlots));
});

test("Simple Sudoku's stages make one game", () => {
  const givens = text("simple-sudoku.ss");
  for (const filled of [givens, givens.replace("|.8.|", "|48.|")]) {
    const { positions } = parseAll([givens, filled, FORUM, "Simple Sudoku Version 4.2n"].join("\n\n"));
    assert.deepEqual(
      positions.map((position) => format(position, "sukaku")),
      [IN_PROGRESS],
    );
    assert.deepEqual(positions[0].givens, parse(LINE).givens);
  }
});

test("a solution is no puzzle, and another puzzle under a grid is not a stage of it", () => {
  const puzzle = SOLUTION.replace(/[1-4]/g, ".");
  for (const parts of [
    [puzzle, SOLUTION],
    [SOLUTION, puzzle],
    [LINE, puzzle, SOLUTION],
  ]) {
    const puzzles = parts.filter((part) => part !== SOLUTION);
    assert.deepEqual(read(parts.map((part) => wrap(part, 9)).join("\n\n")).lines, puzzles);
    assert.deepEqual(read(parts.join("\n")).lines, puzzles);
  }
  assert.deepEqual(read(`${LINE}\n${SOLUTION}`).lines, [LINE, SOLUTION]);
  assert.equal(read(`${OTHER}\n${FORUM}`).lines.length, 2);
});

test("chunks may end anywhere", () => {
  const input = `Title\r\n${LINE}\r\n${OTHER}\r\n${LINE.slice(1)}\r\n${FORUM}`;
  assert.deepEqual([...readStream([...input])], [...readStream([input])]);
});

test("an endless list gives its puzzles as they come", () => {
  let taken = 0;
  function* endless() {
    for (;;) yield `${THREE[taken++ % 2]}\n`;
  }
  const outcomes = readStream(endless());
  for (let count = 0; count < 20; count++) outcomes.next();
  assert.equal(taken, 20);
});

test("input with no puzzle gives an error, not an empty success", () => {
  assert.match(parseAll("").errors[0].message, /no puzzle/);
  assert.match(parseAll(Buffer.from("GIF89a")).errors[0].message, /picture/);
});
