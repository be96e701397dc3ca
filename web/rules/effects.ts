// What rules mean for the digits: the clues that the core reasons with, who sees whom, and which entries break them.

import { CELLS, columnOf, rowOf } from "../common/grid";
import type { RuleId } from "../generated/names";
import type { Rule, RuleField, SightGroup } from "./rule";
import { rulesInForce } from "./table";
import type { Rules } from "./types";

/** Whether any rule says more than that cells differ, as cages and dots do. */
export const hasClues = (rules: Rules): boolean => rulesInForce(rules).some(([{ broken }]) => broken);

/** As c/grid/rules.def names and takes them. A clue with no cells stands for no regions at all. */
export const coreClues = (rules: Rules): { rule: RuleId; cells: number[]; values: number[] }[] =>
  rulesInForce(rules).flatMap(([{ field, words, cells, values, merge }, clues]) => {
    if (!words) return [];
    const rule = field as RuleId;
    if (!clues.length) return { rule, cells: [], values: [] };
    return (merge?.([], clues) ?? clues).map((clue) => ({ rule, cells: cells(clue), values: values?.(clue) ?? [] }));
  });

function movePairs({ move }: Rule): SightGroup[] {
  if (!move) return [];
  const areaOf = (a: number, b: number) => Math.abs((rowOf(a) - rowOf(b)) * (columnOf(a) - columnOf(b)));
  return CELLS.flatMap((a) =>
    CELLS.slice(a, a + 20).flatMap((b) => (areaOf(a, b) === move.area ? { kind: move.kind, cells: [a, b] } : [])),
  );
}

/** Cells that differ beside those of a row or column, with the plainest reasons first. */
export function sightGroups(rules: Rules): SightGroup[] {
  const inForce = rulesInForce(rules);
  const groups = inForce.flatMap(([rule, clues]) => rule.groups?.(clues) ?? []);
  const rank = ({ house = Number.MAX_SAFE_INTEGER }: SightGroup) => house;
  return [...groups.sort((a, b) => rank(a) - rank(b)), ...inForce.flatMap(([rule]) => movePairs(rule))];
}

const breakers = (rule: Rule, clues: unknown[], rules: Rules, values: readonly number[]): number[] =>
  clues.flatMap((clue) => rule.broken?.(clue, (cell) => values[cell] ?? 0, rules) ?? []).filter((cell) => values[cell]);

/** The filled cells that break a clue, other than by repeating a digit that they see. */
export const brokenCells = (rules: Rules, values: readonly number[]): number[] =>
  rulesInForce(rules).flatMap(([rule, clues]) => breakers(rule, clues, rules, values));

/** The rules that these digits break, in any way. Rows, columns and the ordinary boxes are not among them. */
export function brokenRules(rules: Rules, values: readonly number[]): RuleField[] {
  const repeats = ({ cells }: SightGroup) =>
    cells.some((a) => values[a] && cells.some((b) => a < b && values[a] === values[b]));
  return rulesInForce(rules)
    .filter(
      ([rule, clues]) =>
        [...(rule.groups?.(clues) ?? []), ...movePairs(rule)].some(repeats) ||
        breakers(rule, clues, rules, values).length,
    )
    .map(([{ field }]) => field);
}

/** The rules in force that mean something else without these. */
export const rulesLeaningOn = (rules: Rules, gone: readonly string[]): RuleField[] =>
  rulesInForce(rules).flatMap(([{ field, leansOn }]) => (leansOn && gone.includes(leansOn) ? field : []));

function spelling(order: Rule["order"], part: unknown): string {
  if (typeof part !== "object" || !part) return JSON.stringify(part);
  if (!Array.isArray(part)) {
    const fields = Object.entries(part).filter(([, value]) => value !== undefined);
    return `{${fields.map(([name, value]) => `${name}:${spelling(order, value)}`).sort()}}`;
  }
  const items = part.map((item) => spelling(order, item));
  if (order === "any") items.sort();
  return `[${order === "reversible" ? [`${items}`, `${items.reverse()}`].sort()[0] : items}]`;
}

/** The same for the same rules, in whatever order they are listed. Saved games are found by it, so it never changes. */
export const canonicalRules = (rules: Rules): string =>
  rulesInForce(rules)
    .map(([{ field, single, order }, clues]) =>
      single ? field : `${field}[${[...new Set(clues.map((clue) => spelling(order, clue)))].sort()}]`,
    )
    .sort()
    .join();
