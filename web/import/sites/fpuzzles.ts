// f-puzzles, whose links SudokuPad takes too: lz-string's base 64 of JSON.

import { boxOf, CELLS, cellsBy, maskOf } from "../../common/grid";
import { type Draft, type Entry, joinRules } from "../../formats/draft";
import { damaged } from "../../formats/error";
import {
  cellFields,
  digitAt,
  type Fields,
  fieldsOf,
  isSet,
  itemsOf,
  marksAt,
  wholeNumber,
} from "../../formats/json-values";
import type { ClueShape, Rules } from "../../rules/types";
import { solutionIn, withClaims } from "../evidence/trusted";
import * as clues from "./clues";

const HARMLESS_KEYS =
  /^(?:size|grid|title|author|ruleset|solution|source|metadata|highlightConflicts|disabledlogic|truecandidatesoptions)$/;
const KNOWN_CELL_KEYS =
  /^(?:value|given|region|parity|c|cArray|highlight|candidates|(?:center|corner|given)PencilMarks)$/;

/** "R0C3" is above the grid. */
function placeNamed(name: unknown): clues.RowColumn {
  const [, row, column] = /^r(-?[\d.]+)c(-?[\d.]+)$/i.exec(typeof name === "string" ? name : "") ?? [];
  return [Number(row) - 1, Number(column) - 1];
}

const placesNamed = (names: unknown): clues.RowColumn[] => itemsOf(names).map(placeNamed);
const cellsNamed = (names: unknown): number[] => placesNamed(names).map(clues.cellOn);

const eachLine = (read: (cells: number[], clue: Fields) => Rules) =>
  clues.each((clue) => itemsOf(clue.lines).map((line) => read(cellsNamed(line), clue)));
const markedCells = (list: unknown): number[] => cellsNamed(itemsOf(list).map((clue) => fieldsOf(clue).cell));

const RULES: Record<string, (value: unknown) => Rules> = {
  "diagonal-": () => ({ diagonals: ["down"] }),
  "diagonal+": () => ({ diagonals: ["up"] }),
  antiknight: () => ({ antiKnight: true }),
  antiking: () => ({ antiKing: true }),
  disjointgroups: () => ({ disjointGroups: true }),
  extraregion: clues.each(({ cells }) => ({ extraRegions: [cellsNamed(cells)] })),
  killercage: clues.each(({ cells, value }) => clues.cage(cellsNamed(cells), value)),
  thermometer: eachLine((cells) => ({ thermos: [cells] })),
  odd: (list) => ({ odd: markedCells(list) }),
  even: (list) => ({ even: markedCells(list) }),
  difference: clues.each(({ cells, value }) => clues.dot(cellsNamed(cells), "white", value)),
  ratio: clues.each(({ cells, value }) => clues.dot(cellsNamed(cells), "black", value)),
  xv: clues.each(({ cells, value }) =>
    clues.pairSum(cellsNamed(cells), { V: 5, X: 10 }[`${value}`.toUpperCase()] ?? value),
  ),
  maximum: (list) => clues.extremes(markedCells(list), true),
  minimum: (list) => clues.extremes(markedCells(list), false),
  arrow: eachLine((shaft, { cells }) => clues.arrow(cellsNamed(cells), shaft)),
  whispers: eachLine((cells, { value }) => clues.whisper(cells, value)),
  renban: eachLine(clues.renban),
  palindrome: eachLine((cells) => ({ palindromes: [cells] })),
  betweenline: eachLine((cells) => ({ betweens: [cells] })),
  regionsumline: eachLine((cells) => ({ regionSums: [cells] })),
  littlekillersum: clues.each(({ cell, value, direction }) => {
    const [down, across] = [/^D/.test(`${direction}`) ? 1 : -1, /R$/.test(`${direction}`) ? 1 : -1];
    return clues.outside("littleKillers", clues.cellsAhead(placeNamed(cell), down, across), value);
  }),
  sandwichsum: clues.each(({ cell, value }) => clues.outside("sandwiches", clues.lineAhead(placeNamed(cell)), value)),
  quadruple: clues.each(({ cells, values }) =>
    isSet(values) ? { quadruples: [{ cells: cellsNamed(cells), digits: itemsOf(values).map(Number) }] } : [],
  ),
};

function negativesIn({ nonconsecutive, negative, difference, ratio }: Fields): Rules {
  const ids = [negative].flat().filter((id) => typeof id === "string");
  const white = Boolean(nonconsecutive) || ids.includes("difference");
  return joinRules([
    clues.negativeDots(white, ids.includes("ratio"), isSet(difference) || isSet(ratio)),
    { allXv: ids.includes("xv"), unread: ids.filter((id) => !/^(?:difference|ratio|xv)$/.test(id)) },
  ]);
}

/** A drawing, or the best that can be drawn of a rule that we don't know. */
function shapesOf(key: string, part: Fields): ClueShape[] {
  const color = clues.colourOf(part.outlineC);
  const [width, height, size, angle] = [part.width, part.height, part.size, part.angle].map(clues.sizeOf);
  if (part.lines)
    return itemsOf(part.lines).map((line) => clues.lineShape(placesNamed(line), color, width && width / 2));
  const [places, text] = [placesNamed(part.cells ?? [part.cell]), String(part.value ?? "")];
  const at = clues.midpointOf(places);
  const label = text ? [clues.shape({ kind: "text", at, text, size: (size ?? 0.8) * 0.6, angle })] : [];
  if (key === "circle" || key === "rectangle") {
    const [kind, fill] = [key === "circle" ? key : ("square" as const), clues.colourOf(part.baseC)] as const;
    return [clues.shape({ kind, at, width: width ?? 0.5, height, angle, color, fill }), ...label];
  }
  if (key === "text" || places.some((place) => clues.cellOn(place) < 0)) return label;
  const groups = [part.cells ?? [part.cell], part.cloneCells].filter(isSet);
  return groups.map((names) => clues.shape({ kind: "cage", cells: cellsNamed(names), text: text || undefined, color }));
}

/** SudokuPad keeps a title, rules and the like in cages that have no cells: `rules: …`. */
export function metadataIn(cages: readonly Fields[]): Fields {
  const entries = cages.map(({ value }) => /^(\w+): *(.*)/s.exec(typeof value === "string" ? value : "")?.slice(1));
  const metadata = new Map<string, string>();
  for (const [key = "", text = ""] of entries.filter((entry) => entry !== undefined)) {
    metadata.set(key, metadata.has(key) ? `${metadata.get(key)}\n${text}` : text);
  }
  return Object.fromEntries(metadata);
}

export const isMetadata = ({ value }: Fields): boolean =>
  typeof value === "string" && /^(?:title|author|rules|solution|msg\w+|source): /.test(value);

const DRAWINGS = ["line", "circle", "rectangle", "text", "cage"];

/** Scripts that add rules to the site write a drawing beside each, on the same cells. Those are drawn once. */
function unreadIn(puzzle: Fields): Rules {
  const partsOf = (key: string): Fields[] => itemsOf(puzzle[key]).map(fieldsOf);
  const pathOf = ({ lines, cells, cell }: Fields): string => JSON.stringify(lines ?? cells ?? [cell]);
  const keys = Object.keys(puzzle).filter((key) => isSet(puzzle[key]) && !HARMLESS_KEYS.test(key));
  const read = new Set(Object.keys(RULES).flatMap(partsOf).map(pathOf));
  const isCopy = (part: Fields): boolean =>
    read.has(pathOf(part)) && Boolean(part.lines ?? part.fromConstraint ?? part.isNewConstraint);
  const drawings = DRAWINGS.flatMap((key) =>
    partsOf(key).flatMap((part) => (isMetadata(part) || isCopy(part) ? [] : [{ key, part }])),
  );
  const drawn = new Set(drawings.map(({ part }) => pathOf(part)));
  const unknown = keys.filter(
    (key) => ![...Object.keys(RULES), ...DRAWINGS, "nonconsecutive", "negative"].includes(key),
  );
  const undrawn = unknown.flatMap((key) =>
    partsOf(key).flatMap((part) => (drawn.has(pathOf(part)) ? [] : [{ key, part }])),
  );
  return {
    unread: [...unknown, ...(drawings.length ? ["drawings"] : [])],
    shapes: [...drawings, ...undrawn].flatMap(({ key, part }) => shapesOf(key, part)),
  };
}

/** A cell's colour is no rule by itself, but the setter's text may make it one. */
function rulesInCells(cells: readonly Fields[], hasProse: boolean): Rules {
  const tints = cells.flatMap(({ c }, cell) => {
    const [at, fill] = [
      clues.centreOf(clues.rowColumnOf(cell)),
      hasProse && typeof c === "string" && clues.colourOf(c),
    ];
    return fill ? [clues.shape({ kind: "square", at, width: 1, fill })] : [];
  });
  return {
    regions: cellsBy((cell) => {
      const { region = boxOf(cell) } = cells[cell] ?? {};
      return region === null ? null : wholeNumber(region, 99);
    }),
    unread: cells.flatMap((fields) =>
      Object.keys(fields).filter((key) => !KNOWN_CELL_KEYS.test(key) && isSet(fields[key])),
    ),
    odd: CELLS.filter((cell) => cells[cell]?.parity === "Odd"),
    even: CELLS.filter((cell) => cells[cell]?.parity === "Even"),
    shapes: tints,
  };
}

const toEntry = (fields: Fields, cell: number): Entry => ({
  [fields.given ? "given" : "placed"]: digitAt(cell, fields.value),
  marks: marksAt(cell, [fields.centerPencilMarks, fields.givenPencilMarks].find(isSet)),
  corner: maskOf(itemsOf(fields.cornerPencilMarks).flatMap((digit) => wholeNumber(digit, 9) || [])),
});

export function fpuzzlesDraft(data: unknown): Draft {
  const puzzle = fieldsOf(data);
  const cells = cellFields(puzzle.grid, puzzle.size ?? undefined);
  if (!cells) throw damaged("f-puzzles");
  const metadata = { ...fieldsOf(puzzle.metadata), ...metadataIn(itemsOf(puzzle.cage).map(fieldsOf)) };
  const prose = [puzzle.ruleset, metadata.rules];
  // Setters leave their solution in the grid, and SudokuPad hides it.
  const hidden = solutionIn(cells.map(({ value }) => value));
  const entries = cells.map(toEntry).map((entry) => (hidden ? { given: entry.given } : entry));
  const claims = joinRules([
    rulesInCells(cells, prose.some(isSet)),
    ...Object.entries(RULES).flatMap(([key, read]) => (isSet(puzzle[key]) ? read(puzzle[key]) : [])),
    negativesIn(puzzle),
    unreadIn(puzzle),
  ]);
  const solution = [puzzle.solution, metadata.solution, hidden].find(solutionIn);
  return withClaims({ kind: "game", entries, title: puzzle.title }, claims, { prose, solution });
}
