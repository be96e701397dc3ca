// SudokuWiki's `?bd=`. A header such as `S9B` tells the kind of puzzle, its size and the version. Older links have
// none, and leave the kind to the page's name.

import { ALL_CANDIDATES, CELLS, cellsBy, columnOf } from "../../common/grid";
import type { Rules } from "../../engine/position";
import { type Draft, digitsDraft, type Entry, emptyDraft, loneDigit } from "../../formats/draft";
import { damaged, refusal, wrongSize } from "../../formats/error";
import * as words from "../../generated/words/formats";
import { withClaims } from "../evidence/trusted";

const SITE = "SudokuWiki";

/** By the header's letter, how many base-36 characters a cell takes. */
const WIDTHS: Record<string, number> = { S: 2, X: 2, W: 2, J: 3, L: 4, M: 5 };

type Board = Pick<Draft, "entries"> & { rules?: Rules };

function numbersIn(text: string, width: number, base: number): number[] {
  const numbers = CELLS.map((cell) => Number.parseInt(text.slice(cell * width, (cell + 1) * width), base));
  if (text.length !== 81 * width || numbers.some(Number.isNaN)) throw damaged(SITE);
  return numbers;
}

const bitsOf = (codes: readonly number[], lowest: number, count: number): number[] =>
  codes.map((code) => (code >> lowest) & ((1 << count) - 1));

/** Touching cells of one colour are a cage, and one of them has its sum. */
function cagesBy(colours: readonly number[], sums: readonly number[]): Rules["cages"] {
  const firstCell: number[] = [];
  function spread(cell: number, first: number): void {
    if (firstCell[cell] !== undefined || colours[cell] !== colours[first]) return;
    firstCell[cell] = first;
    for (const step of [-9, 9, columnOf(cell) > 0 ? -1 : 0, columnOf(cell) < 8 ? 1 : 0]) spread(cell + step, first);
  }
  for (const cell of CELLS) spread(cell, cell);
  return cellsBy((cell) => firstCell[cell]).flatMap((cells) => {
    const [sum, another] = cells.map((cell) => sums[cell]).filter(Boolean);
    // Two sums mean that cages have run together. One with no cells is malformed, so that all of them are unread.
    return sum ? { cells: another ? [] : cells, sum } : [];
  });
}

/** The site writes all nine digits for a cell that isn't marked yet. A classic link keeps them, as it always has. */
const openEntry = (mask: number, classic = false): Entry =>
  mask === ALL_CANDIDATES && !classic ? { struck: 0 } : { marks: mask };

/** From the low bits up, a cell has 10 for its content, then 6 for a sum and 3 for a colour, then its region. */
function readPacked(kind: string, width: number, data: string): Board {
  const codes = numbersIn(data, width, 36);
  const entries = codes.map((code): Entry => {
    const content = width > 2 ? code & 1023 : code;
    if (content > 18 + ALL_CANDIDATES) throw damaged(SITE);
    if (content > 18) return openEntry(content - 18, kind === "S");
    return content > 9 ? { placed: content - 9 } : { given: content };
  });
  const regionShift = { J: 10, M: 19 }[kind];
  const regions = regionShift ? cellsBy((cell) => (codes[cell] ?? 0) >> regionShift) : undefined;
  return { entries, rules: { regions, cages: width > 3 ? cagesBy(bitsOf(codes, 16, 3), bitsOf(codes, 10, 6)) : [] } };
}

/** 81 digits, or two base-32 characters a cell: its candidates, and in the lowest bit whether it is a given. */
function readOldCells(data: string): Board {
  if (/^[\d.]{81}$/.test(data)) return digitsDraft(data);
  const entries = numbersIn(data, 2, 32).map((code): Entry => {
    const digit = loneDigit(code >> 1);
    return digit ? { [code & 1 ? "given" : "placed"]: digit } : openEntry(code >> 1);
  });
  return { entries };
}

/** 81 colours and 81 sums of two digits, or base 32 of `sum << 3 | colour` and then the cells. */
function readOldKiller(first: string, second: string): Board {
  if (first.length === 81)
    return { ...emptyDraft(), rules: { cages: cagesBy(numbersIn(first, 1, 10), numbersIn(second, 2, 10)) } };
  const codes = numbersIn(first, 2, 32);
  return { ...readOldCells(second), rules: { cages: cagesBy(bitsOf(codes, 0, 3), bitsOf(codes, 3, 7)) } };
}

function readBoard(data: string, second: string | undefined): Board {
  if (!/^(?:[A-Z]\w[A-Z]|s9b)/.test(data)) {
    if (second) return readOldKiller(data, second);
    // Past 81 cells, dots end the sentence.
    return readOldCells(data.slice(0, 81) + data.slice(81).replace(/\..*/, ""));
  }
  const [kind = "", size = "", version = ""] = data.slice(0, 3).toUpperCase();
  const width = WIDTHS[kind];
  if (!width) throw refusal("other-puzzle", words.otherPuzzle);
  if (size !== "9") throw wrongSize(Number.parseInt(size, 36));
  if (version !== "B") throw refusal("unknown-version", words.unknownVersion({ site: SITE, version }));
  return readPacked(kind, width, data.slice(3).replace(/\..*/, ""));
}

/** From a whole link, or from its `bd` alone. */
export function readSudokuWiki(link: string): Draft {
  const [, address = "", data = "", second] = /^(.*?bd=)?([\da-z.]*)(?:,(\w{162}))?/is.exec(link) ?? [];
  const { entries, rules = {} } = readBoard(data, second);
  const page = address.slice(address.lastIndexOf("/") + 1).toLowerCase();
  const map = /jigmap=(\d{81})/i.exec(link)?.[1];
  const unread = rules.cages?.length ? [] : [...(page.match(/colou?r|killer/g) ?? [])];
  if (map) rules.regions ??= cellsBy((cell) => map[cell]);
  // A numbered shape is known only to the site.
  if (!rules.regions && (page.includes("jigsaw") || /shape=[1-9]/.test(link))) {
    rules.regions = [];
    unread.push("regions");
  }
  const diagonals: Rules["diagonals"] = data[0] === "X" || page.includes("sudokux") ? ["down", "up"] : [];
  const windoku = data[0] === "W" || page.includes("windoku");
  return withClaims({ kind: "game", entries }, { diagonals, windoku, ...rules, unread });
}
