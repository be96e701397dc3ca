import { bitOf, CELLS, columnOf, digitsOf, maskOf, rowOf } from "../../common/grid";
import type { Candidate, Position } from "../../engine/position";
import type { Step } from "../../engine/step";

/** As much of a step as text can show. */
export type Marked = Pick<Step, "cells" | "eliminations" | "placements">;

/** A cell's text, in the parts that a terminal colours differently. */
export type CellText = { cell: number; marker: string; kept: string; removed: string; placed: string };

const BOXES = [0, 3, 6];

const maskAt = (list: readonly Candidate[] = [], at: number): number =>
  maskOf(list.filter(({ cell }) => cell === at).map(({ digit }) => digit));

const flagged = (flag: string, mask: number): string => (mask ? flag + digitsOf(mask).join("") : "");

function cellText({ values, candidates }: Position, cell: number, step?: Marked): CellText {
  const value = values[cell];
  const mask = value ? bitOf(value) : (candidates[cell] ?? 0);
  const removed = mask & maskAt(step?.eliminations, cell);
  const placed = mask & ~removed & maskAt(step?.placements, cell);
  return {
    cell,
    marker: step?.cells.includes(cell) ? "*" : " ",
    kept: mask ? flagged("", mask & ~removed & ~placed) : ".",
    removed: flagged("-", removed),
    placed: flagged("+", placed),
  };
}

const plain = ({ marker, kept, placed, removed }: CellText): string => marker + kept + placed + removed;

/** A pencil-mark grid as forums print them. `paint` may wrap a cell's text in codes that take no room. */
export function writeGrid(position: Position, step?: Marked, paint = plain): string {
  const texts = CELLS.map((cell) => cellText(position, cell, step));
  const widthOf = (column: number): number =>
    1 + Math.max(...texts.filter(({ cell }) => columnOf(cell) === column).map((text) => plain(text).length));
  const padded = texts.map((text) => paint(text) + " ".repeat(widthOf(columnOf(text.cell)) - plain(text).length));
  const rule = (edge: string, joint: string): string =>
    edge +
    BOXES.map((first) => "-".repeat(widthOf(first) + widthOf(first + 1) + widthOf(first + 2))).join(joint) +
    edge;
  const row = (index: number): string => {
    const cells = padded.filter((_, cell) => rowOf(cell) === index);
    return `|${BOXES.map((first) => cells.slice(first, first + 3).join("")).join("|")}|`;
  };
  const bands = BOXES.map((first) => [first, first + 1, first + 2].map(row).join("\n"));
  return [rule(".", "."), bands.join(`\n${rule(":", "+")}\n`), rule("'", "'")].join("\n");
}

/** A sketch's other cells are drawn empty, but for what the step does to them. */
export function namedCellsOnly(position: Position, step?: Step | null): Position {
  const { eliminations = [], placements = [] } = step ?? {};
  const candidates = position.candidates.map((mask, cell) =>
    position.sketch?.cells.includes(cell) ? mask : maskAt([...eliminations, ...placements], cell),
  );
  return { ...position, candidates };
}
