// Eureka notation, as the forums write chains: = is a strong link, and - a weak one.

import { ascending, columnOf, rowOf } from "../common/grid";
import type { Link, LinkEnd, Step } from "../engine/step";
import { cellName, rowLabel } from "../words";
import { groupsOf } from "./common";
import type { Names } from "./names";

/** Rows that have the same columns are written together: "r12c3", "r1c45,r2c4". */
export function compactCells(cells: readonly number[], { notation }: Names): string {
  const rowsOfColumns = new Map<string, string>();
  for (const row of ascending(cells.map(rowOf))) {
    const columns = ascending(cells.filter((cell) => rowOf(cell) === row).map((cell) => columnOf(cell) + 1)).join("");
    rowsOfColumns.set(`c${columns}`, (rowsOfColumns.get(`c${columns}`) ?? "") + rowLabel(row, notation));
  }
  return [...rowsOfColumns]
    .map(([columns, rows]) => (notation === "A1" ? rows + columns.slice(1) : `r${rows}${columns}`))
    .join(",");
}

const signOf = (link: Link): string => (link.strong ? "=" : "-");

/** The cell or set in which a link passes from one digit to another, or nothing if it stays on one digit or crosses a rule. */
function insideOf(link: Link | undefined): number[] {
  if (!link || link.from.digit === link.to.digit) return [];
  if (link.strong) return link.set;
  const { from, to } = link;
  return from.cells.length === 1 && `${from.cells}` === `${to.cells}` ? from.cells : [];
}

export function eureka(step: Step, names: Names): string {
  const links = step.ring ? step.links.slice(0, -1) : step.links;
  const nodes = [...links.slice(0, 1).map((link) => link.from), ...links.map((link) => link.to)];
  let text = "";
  for (let index = 0; index < nodes.length; index++) {
    const { cells, digit } = nodes[index] as LinkEnd;
    const link = links[index];
    // A strong link has the first claim on a node that two links could share.
    if (link && insideOf(link).length && (link.strong || !insideOf(links[index + 1]).length)) {
      text += `(${names.digit(digit)}${signOf(link)}${names.digit(link.to.digit)})${compactCells(insideOf(link), names)}`;
      index++;
    } else text += `(${names.digit(digit)})${compactCells(cells, names)}`;
    const next = links[index];
    if (next) text += ` ${signOf(next)} `;
  }
  return withResults(text, step, names);
}

/** Ends a line with what it proves. */
export function withResults(
  chain: string,
  step: Pick<Step, "ring" | "eliminations" | "placements">,
  names: Names,
): string {
  const results = [
    ...groupsOf(step.eliminations).map(
      ({ cells, digits }) => `${compactCells(cells, names)}<>${digits.map(names.digit).join("")}`,
    ),
    ...step.placements.map(({ cell, digit }) => `${cellName(cell, names.notation)}=${names.digit(digit)}`),
  ];
  return `${chain}${step.ring ? " - loop" : ""} => ${results.join(", ")}`;
}
