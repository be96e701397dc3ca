// SudokuMaker: JSON whose constraints have numbers for types, and whose edges, corners and margins are numbered too.

import { ALL_CANDIDATES, CELLS, cellsBy } from "../../common/grid";
import { type Draft, joinRules } from "../../formats/draft";
import { damaged, wrongSize } from "../../formats/error";
import { digitAt, type Fields, fieldsOf, isSet, itemsOf } from "../../formats/json-values";
import type { ClueShape, Rules, Spot } from "../../rules/types";
import { solutionIn, withClaims } from "../evidence/trusted";
import * as clues from "../sites/clues";

const cellsOf = (list: unknown): number[] => itemsOf(list) as number[];

/** Edge 18r + c is left of a cell, and 18r + 9 + c below it. */
function beside(edge: unknown): number[] {
  const [row, rest] = [Math.floor(Number(edge) / 18), Number(edge) % 18];
  const [column, down, across] = rest < 9 ? [rest, 0, 1] : [rest - 9, 1, 0];
  return [clues.cellOn([row, column - across]), clues.cellOn([row + down, column])];
}

const outerPlace = (id: unknown): clues.RowColumn => [Math.floor(Number(id) / 11) - 1, (Number(id) % 11) - 1];

const eachOf = (key: string, read: (clue: Fields) => Rules | Rules[]) => (rule: Fields) => clues.each(read)(rule[key]);
const eachLine = (read: (cells: number[], rule: Fields) => Rules) => (rule: Fields) =>
  joinRules(itemsOf(rule.lines ?? rule.thermometers).map((line) => read(cellsOf(line), rule)));

const unreadLine = (id: string) =>
  eachLine((cells) => ({ unread: [id], shapes: [clues.lineShape(cells.map(clues.rowColumnOf))] }));

function drawings({ lines, symbols, params, cages, style }: Fields): Rules {
  const { color, thickness } = fieldsOf(style);
  const spotOf = (point: unknown): Spot => [Number(fieldsOf(point).x), Number(fieldsOf(point).y)];
  const symbolOf = ([x, y, index = 0]: unknown[]): ClueShape => {
    const { type, text, size, rx, ry, width, height, fill, stroke } = fieldsOf(itemsOf(params)[Number(index)]);
    const at: Spot = [Number(x), Number(y)];
    if (type === "text") return { kind: "text", at, text: String(text), size: clues.sizeOf(size) };
    const [across, down] = (type === "ellipse" ? [2 * Number(rx), 2 * Number(ry)] : [width, height]).map(clues.sizeOf);
    const paint = { color: clues.colourOf(stroke), fill: clues.colourOf(fill) };
    return { kind: type === "ellipse" ? "circle" : "square", at, width: across ?? 0.5, height: down, ...paint };
  };
  const shapes: ClueShape[] = [
    ...itemsOf(lines).map(
      (line): ClueShape => ({
        kind: "line",
        points: itemsOf(line).map(spotOf),
        color: clues.colourOf(color),
        thickness: clues.sizeOf(thickness),
      }),
    ),
    ...itemsOf(cages)
      .map(fieldsOf)
      .map(({ cells, value }): ClueShape => ({ kind: "cage", cells: cellsOf(cells), text: String(value ?? "") })),
    ...itemsOf(symbols).map(itemsOf).map(symbolOf),
  ];
  return { unread: shapes.length ? ["drawings"] : [], shapes: shapes.map(clues.shape) };
}

const [REGIONS, WHITE, BLACK, SUMS] = [1, 200, 201, 202];

const RULES: Record<number, (rule: Fields) => Rules> = {
  0: () => ({}),
  [REGIONS]: ({ regions }) => ({
    regions: cellsBy((cell) => (Number(itemsOf(regions)[cell]) >= 0 ? itemsOf(regions)[cell] : null)),
  }),
  10: () => ({ diagonals: ["down"] }),
  11: () => ({ diagonals: ["up"] }),
  12: () => ({ antiKing: true }),
  13: () => ({ antiKnight: true }),
  14: () => ({ disjointGroups: true }),
  15: () => ({ nonConsecutive: true }),
  100: ({ cells }) => ({ even: cellsOf(cells) }),
  101: ({ cells }) => ({ odd: cellsOf(cells) }),
  102: ({ cells }) => clues.extremes(cellsOf(cells), true),
  103: ({ cells }) => clues.extremes(cellsOf(cells), false),
  [WHITE]: eachOf("clues", ({ edge, value }) => clues.dot(beside(edge), "white", value)),
  [BLACK]: eachOf("clues", ({ edge, value }) => clues.dot(beside(edge), "black", value)),
  [SUMS]: eachOf("clues", ({ edge, value }) => clues.pairSum(beside(edge), value)),
  300: (rule) => (rule.slow ? unreadLine("slowthermometer") : eachLine((cells) => ({ thermos: [cells] })))(rule),
  301: eachOf("cages", ({ cells, value }) => clues.cage(cellsOf(cells), value)),
  303: eachOf("clues", ({ corner, digits }) => {
    const topLeft = clues.cellOn([Math.floor(Number(corner) / 10) - 1, (Number(corner) % 10) - 1]);
    return { quadruples: [{ cells: clues.aroundCorner(topLeft), digits: cellsOf(digits) }] };
  }),
  305: ({ cells }) => ({ extraRegions: [cellsOf(cells)] }),
  400: eachLine(clues.renban),
  401: eachLine((cells, { minDifference }) => clues.whisper(cells, minDifference)),
  402: eachLine((cells) => ({ palindromes: [cells] })),
  403: eachLine((cells) => ({ betweens: [cells] })),
  404: (rule) =>
    (rule.singleRegionTotals ? unreadLine("regionSums") : eachLine((cells) => ({ regionSums: [cells] })))(rule),
  408: eachOf("bulbsWithArrows", ({ bulbCells, arrows }) =>
    itemsOf(arrows).map((shaft) => clues.arrow(cellsOf(bulbCells), cellsOf(shaft))),
  ),
  500: eachOf("clues", ({ outerCell, value, diagonal }) =>
    clues.outside("littleKillers", clues.diagonalAhead(outerPlace(outerCell), diagonal === 1), value),
  ),
  501: eachOf("clues", ({ outerCell, value }) =>
    clues.outside("sandwiches", clues.lineAhead(outerPlace(outerCell)), value),
  ),
  2000: drawings,
  2001: drawings,
  2002: drawings,
  2003: () => ({}),
};

/** Each kind of dot lists the values that unmarked neighbours don't have. Ours are the usual ones, and all of them. */
function negativesIn(constraints: Fields[]): Rules {
  const ofType = (wanted: number): Fields[] => constraints.filter(({ type }) => type === wanted);
  const [white, black, sums] = [WHITE, BLACK, SUMS].map((type) =>
    [...new Set(ofType(type).flatMap(({ negative }) => itemsOf(negative)))].sort().join(),
  );
  const dots = [...ofType(WHITE), ...ofType(BLACK)];
  const isStrict = dots.some(
    (rule) => rule.overrideNegativeRatios === false || rule.overrideNegativeDifferences === false,
  );
  const isUsual = ["", "1"].includes(white ?? "") && ["", "2"].includes(black ?? "") && !(white && black && isStrict);
  const hasDots = dots.some((rule) => isSet(rule.clues));
  return joinRules([
    isUsual ? clues.negativeDots(Boolean(white), Boolean(black), hasDots) : { unread: ["negative"] },
    sums === "10,5" ? { allXv: true } : { unread: sums ? ["negative"] : [] },
  ]);
}

export function sudokuMakerDraft(data: unknown): Draft {
  const puzzle = fieldsOf(fieldsOf(data).puzzle);
  const cells = itemsOf(puzzle.cells).map(fieldsOf);
  if (!cells.length) throw damaged("SudokuMaker");
  const { minDigit = 1, maxDigit = 9, width = 9 } = puzzle;
  if (cells.length !== 81)
    throw wrongSize(Number.isInteger(Math.sqrt(cells.length)) ? Math.sqrt(cells.length) : undefined);
  if (minDigit !== 1 || maxDigit !== 9 || width !== 9) throw wrongSize(undefined);
  const constraints = itemsOf(puzzle.constraints)
    .map(fieldsOf)
    .filter(({ disabled }) => !disabled);
  const solution = solutionIn(cells.map(({ value }) => value));
  const entries = CELLS.map((cell) => {
    const { given, value, candidates } = cells[cell] ?? {};
    const digit = digitAt(cell, value);
    if (given) return { given: digit };
    return solution ? {} : { placed: digit, marks: (Number(candidates) >> 1) & ALL_CANDIDATES };
  });
  const custom = (rule: Fields) => joinRules([{ unread: ["custom"] }, unreadLine("custom")(rule)]);
  const read = constraints.map((rule) => (RULES[Number(rule.type)] ?? custom)(rule));
  const claims = joinRules([{ regions: [] }, ...read, negativesIn(constraints)]);
  return withClaims({ kind: "game", entries, title: puzzle.name }, claims, { prose: puzzle.comment, solution });
}
