// Steps and boards as text for people.

import type { Position } from "../engine/position";
import type { Step } from "../engine/step";
import { describeEffect, type ExplainOptions, explain, stepTitle, symbolOf } from "../explain";
import { type CellText, namedCellsOnly, writeGrid } from "../formats/write/grid";
import * as words from "../generated/words/cli";
import { cellValue, commas, say } from "../words";
import { wrap } from "../words/wrap";
import { wantsColor } from "./terminal";

const STYLES = { bold: "1", removed: "1;31", placed: "1;32", pivot: "1;33", pattern: "1;36" };
const LINE_WIDTH = 80;

const styled = (style: keyof typeof STYLES, text: string): string =>
  text && wantsColor() ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;

const wrapped = (text: string, lead = ""): string =>
  lead + wrap(text, LINE_WIDTH - lead.length).join(`\n${" ".repeat(lead.length)}`);

/** Colour only repeats what the marks `*`, `-` and `+` say, so the grid reads the same without it. */
function boardText(position: Position, step: Step): string {
  const pivots = step.marks.filter(({ role }) => role === "pivot").flatMap(({ cells }) => cells);
  const shown = (digits: string): string => digits.replace(/\d/g, (digit) => symbolOf(position, +digit));
  const paint = ({ cell, marker, kept, placed, removed }: CellText): string => {
    const own = marker + shown(kept);
    const role = pivots.includes(cell) ? "pivot" : "pattern";
    const plain = position.values[cell] ? styled("bold", own) : own;
    return (
      (step.cells.includes(cell) ? styled(role, own) : plain) +
      styled("placed", shown(placed)) +
      styled("removed", shown(removed))
    );
  };
  return writeGrid(position.sketch ? namedCellsOnly(position, step) : position, step, paint);
}

/** The marked grid, and why the step works. */
export function stepText(position: Position, step: Step, options: ExplainOptions): string {
  const { title, summary, cases, lines, conclusion, sets, eureka } = explain(position, step, options);
  const told = [
    styled("bold", title),
    wrapped(summary),
    ...(lines?.map((text, index) => wrapped(text, `${index + 1}. `)) ?? cases.map((text) => wrapped(text, "- "))),
    wrapped(conclusion),
    ...(sets ? [wrapped(sets)] : []),
  ];
  return [boardText(position, step), "", ...told, ...(eureka ? [eureka] : [])].join("\n");
}

/** "XY-Wing in r1c3, r1c6, r2c1: removes 2 from r2c6". */
export function stepAsLine(position: Position, step: Step, options: ExplainOptions): string {
  const told = { title: styled("bold", stepTitle(step, options)), effect: describeEffect(position, step, options) };
  const namesCells = step.cells.length > 1 && step.cells.length <= 9 && !step.placements.length;
  return say(
    namesCells ? words.stepIn({ ...told, cells: commas(...step.cells.map(cellValue)) }) : words.step(told),
    options,
  );
}
