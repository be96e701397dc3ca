import { bitOf, CELLS, columnOf, DIGITS, digitsOf, rowOf } from "../../common/grid";
import { requireCells, requireEffect, requireOptions, requirePosition } from "../../engine/arguments";
import type { Candidate, Position } from "../../engine/position";
import { geometryOf } from "../../engine/position/geometry";
import { rulesAsText } from "../../rules/variants";
import { cellName } from "../../words";
import { type Marked, writeGrid } from "./grid";

export type FormatName = "line" | "grid" | "hodoku" | "sukaku" | "sketch";

export type FormatOptions = {
  /** A step to show: a grid marks its cells and changes, and a HoDoKu line lists its changes. */
  step?: Marked | null;
  /** False gives a variant's bare board. Otherwise its rules follow as a remark, which only `parse` reads. */
  rules?: boolean;
};

const CELL_CODES = [...".123456789"].map((character) => character.charCodeAt(0));
const lineCodes = [...CELLS];

/** It checks nothing, and leaves out the rules. */
export function writeLine({ values }: Pick<Position, "values">): string {
  for (let cell = 0; cell < 81; cell++) lineCodes[cell] = CELL_CODES[values[cell] as number] as number;
  return String.fromCharCode(...lineCodes);
}

function writeSukaku({ values, candidates }: Position): string {
  const masks = values.map((value, cell) => (value ? bitOf(value) : (candidates[cell] ?? 0)));
  return masks.flatMap((mask) => DIGITS.map((digit) => (mask & bitOf(digit) ? digit : "."))).join("");
}

const triples = (list: readonly Candidate[] = []): string =>
  list.map(({ cell, digit }) => `${digit}${rowOf(cell) + 1}${columnOf(cell) + 1}`).join(" ");

function writeHodoku({ values, givens, candidates, rules }: Position, step?: Marked): string {
  const board = values.map((value, cell) => (value ? `${givens && !givens[cell] ? "+" : ""}${value}` : ".")).join("");
  const legal = geometryOf(rules).legalCandidates(values);
  const deleted = CELLS.flatMap((cell) =>
    digitsOf((legal[cell] ?? 0) & ~(candidates[cell] ?? 0)).map((digit) => ({ cell, digit })),
  );
  return `:0000:x:${board}:${triples(deleted)}:${triples(step?.eliminations)}:${triples(step?.placements)}:`;
}

/** A position that is no sketch names every cell that has fewer than its legal candidates. */
function writeSketch({ values, candidates, sketch, rules }: Position): string {
  const legal = geometryOf(rules).legalCandidates(values);
  const named = sketch?.cells ?? [];
  const others = CELLS.filter((cell) => !named.includes(cell) && (values[cell] || candidates[cell] !== legal[cell]));
  const content = (cell: number): string =>
    digitsOf(values[cell] ? bitOf(values[cell]) : (candidates[cell] ?? 0))
      .map((digit) => sketch?.symbols?.[digit - 1] ?? digit)
      .join("");
  return [...named, ...others].map((cell) => `${cellName(cell)}=${content(cell)}`).join(" ");
}

const WRITERS = { line: writeLine, grid: writeGrid, hodoku: writeHodoku, sukaku: writeSukaku, sketch: writeSketch };

export const FORMAT_NAMES = Object.keys(WRITERS) as FormatName[];

/** The position as text that `parse` and other programs read, with no line break at its end. */
export function format(position: Position, name: FormatName = "line", options: FormatOptions = {}): string {
  if (!FORMAT_NAMES.includes(name)) {
    throw new RangeError(`unknown format "${name}": choose from ${FORMAT_NAMES.join(", ")}`);
  }
  requirePosition(position);
  requireOptions(options, ["step", "rules"]);
  const step = options.step ?? undefined;
  if (step) {
    requireEffect(position, step);
    requireCells(step.cells);
  }
  const board = WRITERS[name](position, step);
  const rules = options.rules !== false && position.rules && rulesAsText(position.rules);
  return rules ? `${board}${name === "grid" || name === "sketch" ? "\n" : " "}rules: ${rules}` : board;
}

/** The shortest format that loses no entry or candidate. `fuller` is the one to use where a line of givens would. */
export function shortestFormat(
  { values, givens, candidates, sketch, rules }: Position,
  fuller: FormatName,
): FormatName {
  if (sketch) return "sketch";
  const legal = geometryOf(rules).legalCandidates(values);
  const isBare = values.every((value, cell) => (value ? givens?.[cell] !== false : candidates[cell] === legal[cell]));
  return isBare ? "line" : fuller;
}
