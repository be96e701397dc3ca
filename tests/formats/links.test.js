import assert from "node:assert/strict";
import { describe, test } from "node:test";
import fc from "fast-check";
import lzString from "lz-string";
import { marksLookPartial } from "../../web/engine/position/partial-marks.ts";
import { format, ParseError } from "../../web/formats/index.ts";
import { parse } from "../../web/import/index.ts";
import { lzDecompress } from "../../web/import/sites/unpack.ts";
import * as samples from "./samples.js";

const { coachCode, FORUM, FRESH, fpuzzlesData, fpuzzlesGrid, IN_PROGRESS, LINE, readsAs, refuses } = samples;
const { sclLink, sclPuzzle, text, wrap, ZEROS } = samples;

const COACH = text("sudoku-coach.txt");
const WIKI = text("link-sudokuwiki-s9b.txt");
const EXCHANGE = text("link-exchange.txt");
const OPEN_SUDOKU = text("game-in-progress.opensudoku");
const DATA = fpuzzlesData();

const VERSION_4 = text("game-version-4.opensudoku");
const SHORT = /s=(\w+)/.exec(EXCHANGE)[1];

const ABRIDGED = JSON.stringify({
  ...sclPuzzle(),
  cages: [{ value: "title: It's [,] mine", color: "c0ffee", hidden: true }],
})
  .replace(/"(cells|regions|cages|value)":/g, (_, key) => `${key.slice(0, key === "value" ? 1 : 2)}:`)
  .replace(/\{\}|"(?=c0ffee)|(?<=c0ffee)"/g, "")
  .replace("true", "t")
  .replaceAll("'", "\\'")
  .replaceAll('"', "'");

const game = parse(COACH);
const packedInBase32 = game.values
  .map((value, cell) => (value ? (1 << value) | game.givens[cell] : game.candidates[cell] << 1))
  .map((code) => code.toString(32).padStart(2, "0"))
  .join("");

const notesAsLists = OPEN_SUDOKU.replace("version: 3", "version: 1").replace(
  /(\d)\|(\d+)\|(\d)\|/g,
  (_, value, mask, editable) => {
    const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((digit) => mask & (1 << (digit - 1)));
    return `${value}|${digits.map((digit) => `${digit},`).join("") || "-"}|${editable}|`;
  },
);

const LINKS = {
  "sudoku.coach link in a sentence": [`See (https://sudoku.coach/en/solver/${COACH}).`, IN_PROGRESS],
  "sudoku.coach code wrapped": [`${wrap(COACH, 72)}\nThanks`, IN_PROGRESS],
  "sudoku.coach link with digits": [`https://sudoku.coach/en/play/${ZEROS}`, FRESH],
  "SudokuWiki code alone": [WIKI.split("=")[1], IN_PROGRESS],
  "SudokuWiki link wrapped": [`<${wrap(WIKI, 70)}>`, IN_PROGRESS],
  "SudokuWiki link in BBCode": [`[url=${WIKI}]my grid[/url]`, IN_PROGRESS],
  "SudokuWiki link with more after it": [`https://www.sudokuwiki.org/sudoku.htm?bd=${ZEROS}&x=1#top`, FRESH],
  "Sudoku Exchange link with digits": [`https://sudokuexchange.com/play/?d=3&s=${ZEROS}`, FRESH],
  "Sudoku Exchange link in Markdown": [`[this one](${EXCHANGE})`, FRESH],
  "f-puzzles link with spaces": [`https://www.f-puzzles.com/?load=${DATA.replaceAll("+", " ")} any ideas`, FRESH],
  "f-puzzles link, escaped": [`https://f-puzzles.com/?load=${encodeURIComponent(DATA)}`, FRESH],
  "SudokuPad link": [`https://sudokupad.app/fpuzzles${DATA}?setting-nogrid=1`, FRESH],
  "SudokuPad link with an id": [`https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles${DATA}`, FRESH],
  "f-puzzles JSON": [JSON.stringify({ size: 9, grid: fpuzzlesGrid() }), FRESH],
  "our own link": [`https://example.org/index.html#p=${encodeURIComponent(FORUM)}`, IN_PROGRESS],
  "our own link with a plus": [`index.html#p=${text("hodoku-library.txt")}`, IN_PROGRESS],
  "OpenSudoku with a real line break": [OPEN_SUDOKU.replace("&#10;", "\r\n"), IN_PROGRESS],
  "OpenSudoku with a space": [OPEN_SUDOKU.replace("&#10;", " ").replaceAll("><", ">\n<"), IN_PROGRESS],
  "OpenSudoku version 1": [notesAsLists, IN_PROGRESS],
  "OpenSudoku version 5": [
    VERSION_4.replace("version: 4", "version: 5").replace(/(\d\|\d+\|\d+\|)(\d\|)/g, "$13|$2"),
    IN_PROGRESS,
  ],
  "OpenSudoku with an attribute a line": [
    VERSION_4.replace(/" (?=\w+=)/g, '"\n  ').replace("&#10;", "\n"),
    IN_PROGRESS,
  ],
  "SudokuWiki's older link with candidates": [
    `https://www.sudokuwiki.org/sudoku.htm?bd=${packedInBase32}`,
    IN_PROGRESS,
  ],
  "SudokuPad's scf with a title": [`https://sudokupad.app/scf${SHORT}*tEasy%20one*aMe`, FRESH],
  "SudokuPad's scf as an id": [`See https://app.crackingthecryptic.com/sudoku/?puzzleid=scf${SHORT}.`, FRESH],
  "SudokuPad's classic": [`https://sudokupad.app/classic${SHORT}`, FRESH],
  "SudokuPad's older classic": [
    `sudokupad.app/classic${LINE.replace(/\.+/g, ({ length }) => "ABCDEFGHI"[length])}`,
    FRESH,
  ],
  "SudokuPad's scl": [sclLink(), FRESH],
  "SudokuPad's scl, wrapped": [wrap(sclLink(), 76), FRESH],
  "SudokuPad's scl, abridged": [`https://sudokupad.app/scf?puzzleid=ctc${lzString.compressToBase64(ABRIDGED)}`, FRESH],
  "a grid beside a short link": [`https://sudoku.coach/en/s/AbCd\n${FORUM}`, IN_PROGRESS],
  "a puzzle beside a search link": [`https://example.org/?s=wings ${LINE}`, FRESH],
};

describe("links and exports", () => {
  for (const [name, [input, sukaku]] of Object.entries(LINKS)) test(name, () => readsAs(input, sukaku));
});

test("games keep givens apart from placed digits", () => {
  const grid = fpuzzlesGrid();
  grid[0][0] = { value: 4 };
  const games = [
    COACH,
    WIKI,
    OPEN_SUDOKU,
    text("sudocue.sdx"),
    text("hodoku-short.txt"),
    `fpuzzles${fpuzzlesData({ grid })}`,
  ];
  for (const game of games) {
    const { values, givens } = parse(game);
    assert.deepEqual([values[0], givens[0], givens[1]], [4, false, true]);
  }
});

test("placed digits that clash load", () => {
  const coach = coachCode({ givenDigits: ZEROS, userDigits: "8".padEnd(81, "0") });
  const stacked = `${wrap(LINE, 9)}\n\n${wrap(`8${LINE.slice(1)}`, 9)}`;
  for (const game of [coach, `+8${LINE.slice(1)}`, text("sudocue.sdx").replace("u4", "u8"), stacked]) {
    const { values, givens } = parse(game);
    assert.deepEqual([values[0], values[1], givens[0], givens[1]], [8, 8, false, true]);
  }
});

test("marks stay as they came, corner marks are no candidates, and an unmarked cell allows what is legal", () => {
  const grid = fpuzzlesGrid();
  grid[0][0] = { centerPencilMarks: [8, "4"] };
  grid[0][2] = { cornerPencilMarks: [4] };
  const masks = (first) => [first, ...Array(80).fill(0)].join("-");
  const coach = coachCode({
    givenDigits: ZEROS,
    userCellCandidates: masks(0b1_0001_0000),
    userBoxCandidates: masks(2),
  });
  for (const game of [coach, `fpuzzles${fpuzzlesData({ grid })}`]) readsAs(game, `...4...8.${FRESH.slice(9)}`);
});

test("corner marks, and marks in only some cells, are kept as the player's own", () => {
  const grid = fpuzzlesGrid();
  grid[0][0] = { centerPencilMarks: [4, 5], cornerPencilMarks: [4] };
  const { cells } = sclPuzzle();
  cells[0][0] = { centremarks: [4, 5], pencilMarks: [4] };
  const masks = (first) => [first, ...Array(80).fill(0)];
  const saved = [...ZEROS].map((digit, cell) => (cell ? `${digit}|0|0|${+!+digit}|` : "0|8|24|1|")).join("");
  for (const input of [
    `fpuzzles${fpuzzlesData({ grid })}`,
    sclLink({ cells }),
    coachCode({ givenDigits: ZEROS, userCellCandidates: masks(48).join("-"), userBoxCandidates: masks(16).join("-") }),
    `<game cells_data="version: 4&#10;${saved}"/>`,
  ]) {
    const position = parse(input);
    assert.deepEqual(position.marks, { centre: masks(24), corner: masks(8) });
    assert.ok(marksLookPartial(position));
    assert.deepEqual(parse(JSON.stringify(position)), position);
  }
});

test("full marks don't look partial, even with a slip, and each cell's two lowest do", () => {
  assert.equal(game.marks, undefined);
  const slipped = parse(FORUM.replace("13679", "1679"));
  assert.deepEqual([game, slipped, parse(LINE)].map(marksLookPartial), [false, false, false]);
  assert.ok(marksLookPartial(parse(FORUM.replace(/(\d\d)\d+/g, "$1"))));
});

test("other sizes, short links and cut-off links are refused", () => {
  refuses(`https://www.sudokuwiki.org/sudoku.htm?bd=${ZEROS.slice(0, 40)}`, /cut off/);
  refuses(coachCode({ gridSize: 6, givenDigits: "0".repeat(36) }), /6×6.*only 9×9/);
  refuses(`https://f-puzzles.com/?load=${fpuzzlesData({ size: 4 })}`, /4×4.*only 9×9/);
  for (const link of [
    "sudokupad.app/abc123",
    "sudokupad.app/classic-demo",
    "f-puzzles.com/?id=yx7abc",
    "tinyurl.com/yx7abc",
  ]) {
    refuses(`https://${link}`, /short link needs the site's server/);
  }
});

test("a link that is cut anywhere is refused, or still whole", () => {
  for (const link of [
    COACH,
    WIKI,
    EXCHANGE.replace("&d=3", ""),
    text("link-fpuzzles.txt"),
    text("link-sudokupad-scf.txt"),
  ]) {
    const whole = parse(link);
    for (let length = 1; length < link.length; length++) {
      try {
        assert.deepEqual(parse(link.slice(0, length)), whole);
      } catch (error) {
        assert.ok(error instanceof ParseError, `${link.slice(0, length)}: ${error}`);
      }
    }
    refuses(link.slice(0, -10), /cut off/);
  }
});

test("a mistyped sudoku.coach code never gives another board", () => {
  for (let at = 8; at < COACH.length; at++) {
    const code = COACH.slice(0, at) + (COACH[at] === "0" ? "1" : "0") + COACH.slice(at + 1);
    try {
      assert.equal(format(parse(code), "sukaku"), IN_PROGRESS);
    } catch (error) {
      assert.ok(error instanceof ParseError, `character ${at}: ${error}`);
    }
  }
});

test("the bounded decoder agrees with lz-string", () => {
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom("a", "b"), size: "large" }));
  fc.assert(
    fc.property(texts, (whole) => lzDecompress(lzString.compressToBase64(whole)) === whole),
    { seed: 1, numRuns: 300 },
  );
});
