// sudoku.coach: `SCv7_32_`, then base 32 of zlib of JSON.

import { CELLS, cellsBy } from "../../common/grid";
import { type Draft, digitIn, joinRules } from "../../formats/draft";
import { damaged, wrongSize } from "../../formats/error";
import { type Fields, fieldsOf, isSet, itemsOf, wholeNumber } from "../../formats/json-values";
import type { ClueShape, Rules } from "../../rules/types";
import { withClaims } from "../evidence/trusted";
import * as clues from "./clues";

const SITE = "sudoku.coach";

function digitsOf(value: unknown): string {
  if (!value) return "";
  if (typeof value !== "string" || !/^[\d.]{81}$/.test(value)) throw damaged(SITE);
  return value;
}

/** Digit d is bit d there. Nothing if they are not 81 masks. */
function masksOf(value: unknown): number[] | undefined {
  const masks = typeof value === "string" ? value.split("-").map((mask) => wholeNumber(mask, 1023)) : [];
  return masks.length === 81 && !masks.includes(undefined) ? masks.map((mask = 0) => mask >> 1) : undefined;
}

type Segment = { cells: number[]; parameters: Fields; settings: Fields };

const eachSegment = (read: (segment: Segment) => Rules) => (segments: Segment[]) => joinRules(segments.map(read));
const allCells = (segments: Segment[]): number[] => segments.flatMap(({ cells }) => cells);

/** The site joins the segments of these lines where they touch. Only those that touch no other are sure. */
const eachLoneSegment = (id: string, read: (cells: number[]) => Rules) => (segments: Segment[]) => {
  const cells = segments.flatMap((segment) => [...new Set(segment.cells)]);
  if (new Set(cells).size < cells.length) return unread(id, segments);
  return joinRules(segments.map(({ cells }) => read(cells)));
};

function outsidePlace({ side, index }: Fields): clues.RowColumn {
  const [along, edge] = [Number(index), side === "top" || side === "left" ? -1 : 9];
  return side === "top" || side === "bottom" ? [edge, along] : [along, edge];
}

const RULES: Record<string, (segments: Segment[]) => Rules> = {
  diagonalNegative: () => ({ diagonals: ["down"] }),
  diagonalPositive: () => ({ diagonals: ["up"] }),
  antiKnight: () => ({ antiKnight: true }),
  antiKing: () => ({ antiKing: true }),
  nonconsecutive: () => ({}),
  region: eachSegment(({ cells }) => ({ extraRegions: [cells] })),
  cage: eachSegment(({ cells, parameters }) => clues.cage(cells, parameters.sum)),
  thermometer: eachSegment(({ cells }) => ({ thermos: [cells] })),
  odd: (segments) => ({ odd: allCells(segments) }),
  even: (segments) => ({ even: allCells(segments) }),
  difference: eachSegment(({ cells, parameters }) => clues.dot(cells, "white", parameters.difference)),
  ratio: eachSegment(({ cells, parameters }) => clues.dot(cells, "black", parameters.ratio)),
  twoCellSum: eachSegment(({ cells, parameters }) => clues.pairSum(cells, parameters.sum)),
  greaterLess: eachSegment(({ cells: [smaller = -1, larger = -1] }) => ({ greater: [[larger, smaller]] })),
  maximum: (segments) => clues.extremes(allCells(segments), true),
  minimum: (segments) => clues.extremes(allCells(segments), false),
  arrow: eachSegment(({ cells }) => clues.arrow(cells.slice(0, 1), cells.slice(1))),
  pillArrow: eachSegment(({ cells }) => clues.arrow(cells.slice(0, 2), cells.slice(2))),
  whisper: eachSegment(({ cells, settings }) => clues.whisper(cells, settings.difference)),
  renban: eachLoneSegment("renban", clues.renban),
  palindromeLine: eachLoneSegment("palindrome", (cells) => ({ palindromes: [cells] })),
  regionSumLine: eachLoneSegment("regionSums", (cells) => ({ regionSums: [cells] })),
  betweenLine: eachSegment(({ cells }) => ({ betweens: [cells] })),
  littleKiller: eachSegment(({ cells, parameters: { positive, value } }) => {
    const [column, row] = itemsOf(cells[0]).map(Number) as clues.RowColumn;
    return { littleKillers: [{ cells: clues.diagonalAhead([row, column], Boolean(positive)), sum: Number(value) }] };
  }),
  sandwich: eachSegment(({ parameters }) => ({
    sandwiches: [{ cells: clues.lineAhead(outsidePlace(parameters)), sum: Number(parameters.value) }],
  })),
  quadruple: eachSegment(({ cells: [topLeft = -1], parameters }) => ({
    quadruples: [{ cells: clues.aroundCorner(topLeft), digits: Array.from(String(parameters.digits), Number) }],
  })),
};

function unread(type: string, segments: Segment[]): Rules {
  const drawable = segments.filter(({ cells }) => cells.length && cells.every(Number.isInteger));
  const shapes = drawable.map(({ cells, settings }): ClueShape => {
    if (!/line|thermo|renban|palindrome|regionSums/i.test(type)) return { kind: "cage", cells };
    return clues.lineShape(cells.map(clues.rowColumnOf), clues.colourOf(settings.colour));
  });
  return { unread: [type.startsWith("cosmetic") ? "drawings" : type], shapes };
}

function rulesOfConstraint({ type, segments: list, settings: given }: Fields): Rules {
  const [id, settings] = [typeof type === "string" ? type : "constraints", fieldsOf(given)];
  const segments = itemsOf(list)
    .map(fieldsOf)
    .map(({ cells, parameters }) => ({
      cells: itemsOf(cells) as number[],
      parameters: fieldsOf(parameters),
      settings,
    }));
  // A switch among the settings changes what a constraint means.
  const harmless = /^(?:difference|ratio)$/.test(id) ? /^negativeConstraint$/ : /^colourSync$/;
  const isPlain = Object.entries(settings).every(([name, value]) => value !== true || harmless.test(name));
  const read = new Map(Object.entries(RULES)).get(id);
  return read && isPlain ? read(segments) : unread(id, segments);
}

function rulesIn({ regions, givenConstraints }: Fields): Rules {
  const constraints = (isSet(givenConstraints) ? [givenConstraints].flat() : []).map(fieldsOf);
  const rules = joinRules(constraints.map(rulesOfConstraint));
  const isNegative = (wanted: string): boolean =>
    constraints.some(({ type, settings }) => type === wanted && fieldsOf(settings).negativeConstraint);
  const white = isNegative("difference") || constraints.some(({ type }) => type === "nonconsecutive");
  return joinRules([
    { regions: regions ? cellsBy((cell) => itemsOf(regions)[cell]) : undefined },
    rules,
    clues.negativeDots(white, isNegative("ratio"), Boolean(rules.dots)),
  ]);
}

export function coachDraft(data: unknown): Draft {
  const state = fieldsOf(data);
  if (!("givenDigits" in state || "gridSize" in state)) throw damaged(SITE);
  if (wholeNumber(state.gridSize ?? 9, 99) !== 9) throw wrongSize(state.gridSize);
  const [givens, placed] = [digitsOf(state.givenDigits), digitsOf(state.userDigits)];
  const [centre, corner] = [masksOf(state.userCellCandidates), masksOf(state.userBoxCandidates)];
  if (state.userCellCandidates && !centre) throw damaged(SITE);
  const entries = CELLS.map((cell) => ({
    given: digitIn(givens[cell]),
    placed: digitIn(placed[cell]),
    marks: centre?.[cell],
    corner: corner?.[cell],
  }));
  const { puzzleName: title, description: prose } = fieldsOf(state.meta);
  return withClaims({ kind: "game", entries, title }, rulesIn(state), { prose });
}
