// Interactive Sudoku Solver's `?q=`: constraints such as `.Cage~14~R5C3~R5C4`, and `.~R1C1_5` for givens.

import { ALL_CANDIDATES, CELLS, cellsBy, maskOf, shareSide } from "../../common/grid";
import { readCell } from "../../formats/cell-names";
import { type Draft, type Entry, joinRules, loneDigit } from "../../formats/draft";
import { damaged, wrongSize } from "../../formats/error";
import type { Rules } from "../../rules/types";
import { withClaims } from "../evidence/trusted";
import * as clues from "../sites/clues";

const SITE = "Interactive Sudoku Solver";
const [ODD, EVEN] = [maskOf([1, 3, 5, 7, 9]), maskOf([2, 4, 6, 8])];

/** A constraint's leading numbers, its cells, and all its arguments as they are written. */
type Arguments = { numbers: number[]; cells: number[]; all: string[] };

/** Each pair of the cells that share a side counts, in the order listed. */
const eachPair =
  (read: (pair: [number, number]) => Rules) =>
  ({ cells }: Arguments) =>
    joinRules(
      cells.flatMap((a, index) => cells.slice(index + 1).flatMap((b) => (shareSide(a, b) ? read([a, b]) : []))),
    );

/** It names its first cell, and the edge tells the way. */
function littleKiller({ numbers: [sum = -1], cells: [first = -1] }: Arguments): Rules {
  const [row, column] = clues.rowColumnOf(first);
  const [down, across] = column === 0 && row < 8 ? [1, 1] : row === 0 ? [1, -1] : column === 8 ? [-1, -1] : [-1, 1];
  return { littleKillers: [{ cells: clues.cellsAhead([row - down, column - across], down, across), sum }] };
}

function sandwich({ numbers: [sum = -1], all: [, line = ""] }: Arguments): Rules {
  const index = Number(line[1]) - 1;
  return { sandwiches: [{ cells: clues.lineAhead(/^r/i.test(line) ? [index, -1] : [-1, index]), sum }] };
}

/** These are about the board as a whole. */
const BOARD_TYPES = ["Given", "Shape", "NoBoxes", "Jigsaw"];

const RULES: Record<string, (given: Arguments) => Rules> = {
  Windoku: () => ({ windoku: true }),
  DisjointSets: () => ({ disjointGroups: true }),
  AntiKnight: () => ({ antiKnight: true }),
  AntiKing: () => ({ antiKing: true }),
  AntiConsecutive: () => ({ nonConsecutive: true }),
  StrictKropki: () => ({ allDots: true }),
  StrictXV: () => ({ allXv: true }),
  Diagonal: ({ numbers }) => ({ diagonals: [numbers[0] === 1 ? "up" : "down"] }),
  AllDifferent: ({ cells }) => (cells.length === 9 ? { extraRegions: [cells] } : { cages: [{ cells }] }),
  Cage: ({ numbers, cells }) => clues.cage(cells, numbers[0]),
  Thermo: ({ cells }) => ({ thermos: [cells] }),
  WhiteDot: eachPair((pair) => clues.dot(pair, "white")),
  BlackDot: eachPair((pair) => clues.dot(pair, "black")),
  X: eachPair((pair) => clues.pairSum(pair, 10)),
  V: eachPair((pair) => clues.pairSum(pair, 5)),
  GreaterThan: eachPair((pair) => ({ greater: [pair] })),
  Arrow: ({ cells }) => clues.arrow(cells.slice(0, 1), cells.slice(1)),
  PillArrow: ({ numbers: [size], cells }) => clues.arrow(cells.slice(0, size), cells.slice(size)),
  Whisper: ({ numbers, cells }) => clues.whisper(cells, numbers[0]),
  Renban: ({ cells }) => clues.renban(cells),
  Palindrome: ({ cells }) => ({ palindromes: [cells] }),
  Between: ({ cells }) => ({ betweens: [cells] }),
  RegionSumLine: ({ cells }) => ({ regionSums: [cells] }),
  LittleKiller: littleKiller,
  Sandwich: sandwich,
  Quad: ({ numbers, cells: [topLeft = -1] }) => ({
    quadruples: [{ cells: clues.aroundCorner(topLeft), digits: numbers }],
  }),
};

/** What these hold, up to their `End`, is true only in part, or of other cells. */
const GROUPS = ["Or", "And", "Replicate", "Container"];

function constraintsIn(query: string): { type: string; all: string[] }[] {
  let depth = 0;
  return query.split(".").flatMap((text) => {
    const [type = "", ...all] = text.split("~");
    const isInner = depth > 0;
    depth += GROUPS.includes(type) ? 1 : type === "End" ? -1 : 0;
    return text && !isInner ? { type: type || "Given", all } : [];
  });
}

function rulesOfConstraint(type: string, all: string[]): Rules {
  const numbers = all.filter((part) => /^-?\d{1,3}$/.test(part)).map(Number);
  const cells = all.filter((part) => /^r[^\Wc]+c\w+$/i.test(part)).map((name) => readCell(name) ?? -1);
  const read = new Map(Object.entries(RULES)).get(type);
  if (read && cells.length <= 200) return read({ numbers, cells, all });
  return { unread: [type], shapes: cells.length > 1 ? [clues.lineShape(cells.map(clues.rowColumnOf))] : [] };
}

/** `R1C1_5`, or `R1C1_2_4` for a cell that can hold either. */
function masksIn(givens: string[]): number[] {
  const masks = CELLS.map(() => ALL_CANDIDATES);
  for (const given of givens) {
    const [name = "", ...digits] = given.split("_");
    const cell = readCell(name);
    if (cell === undefined || !/^(?:_[1-9])+$/.test(given.slice(name.length))) throw damaged(SITE);
    (masks[cell] as number) &= maskOf(digits.map(Number));
  }
  return masks;
}

export function solverLinkDraft(query: string): Draft {
  const constraints = constraintsIn(query.replace(/[\s+]/g, "").replace(/[)>\]"']{1,9}$/, ""));
  const argumentsOf = (wanted: string): string[] =>
    constraints.flatMap(({ type, all }) => (type === wanted ? all : []));
  const [size = "9x9", ...range] = argumentsOf("Shape");
  if (size !== "9x9" || range.length) throw wrongSize(size === "9x9" ? undefined : Number.parseInt(size, 10));
  const masks = masksIn(argumentsOf("Given"));
  const isRule = (mask: number): boolean => [ODD, EVEN, ALL_CANDIDATES].includes(mask);
  const entries = masks.map(
    (mask): Entry =>
      loneDigit(mask) ? { given: loneDigit(mask) } : { struck: isRule(mask) ? 0 : ALL_CANDIDATES ^ mask },
  );
  const map = argumentsOf("Jigsaw").pop();
  // A label that isn't nine cells' marks those that are in no piece.
  const pieces = cellsBy((cell) => map?.[cell]).filter(({ length }) => length === 9);
  const hasBoxes = !constraints.some(({ type }) => type === "NoBoxes");
  return withClaims(
    { kind: "game", entries },
    joinRules([
      hasBoxes ? { extraRegions: pieces } : { regions: pieces },
      { odd: CELLS.filter((cell) => masks[cell] === ODD), even: CELLS.filter((cell) => masks[cell] === EVEN) },
      // Other candidates that a setter gives are no part of `Rules`, so the givens alone may have several solutions.
      { unread: entries.some(({ struck }) => struck) ? ["data-candidates"] : [] },
      ...constraints.flatMap(({ type, all }) => (BOARD_TYPES.includes(type) ? [] : rulesOfConstraint(type, all))),
    ]),
  );
}
