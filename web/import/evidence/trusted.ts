// A rule that is misread gives wrong hints, and one that is left out only gives fewer. So a source's rules are claims,
// which its own solution bears out or breaks. Without one, the engine's `settle` or the player has the last word.

import { ALL_CANDIDATES, bitOf, boxOf, columnOf, rowOf } from "../../common/grid";
import type { Draft } from "../../formats/draft";
import type { Rules } from "../../rules/types";
import { brokenRules, faultInRules, rulesLeaningOn, shapesOf } from "../../rules/variants";

/** What a source says beside its rules. */
type Context = { prose?: unknown; solution?: unknown };

type Field = keyof Rules;

const MOST_IDS = 40;
const LONGEST_ID = 40;
const MOST_SHAPES = 2000;
const LONGEST_PROSE = 10_000;

export const areBoxes = (regions: readonly number[][]): boolean =>
  regions.length === 9 &&
  new Set(regions.flat()).size === 81 &&
  regions.every((cells) => new Set(cells.map(boxOf)).size === 1);

const isUsed = ([field, value]: [string, unknown]): boolean =>
  field === "regions" ? Array.isArray(value) && !areBoxes(value) : Boolean(Array.isArray(value) ? value.length : value);

/** Whether each row, column or box of a full grid has all nine digits. */
function differsIn(houseOf: (cell: number) => number, digits: readonly number[]): boolean {
  const masks = new Array<number>(9).fill(0);
  for (const [cell, digit] of digits.entries()) (masks[houseOf(cell)] as number) |= bitOf(digit);
  return masks.every((mask) => mask === ALL_CANDIDATES);
}

/** The 81 digits of a grid that could be some Sudoku's solution. A placeholder breaks even the rows and columns. */
export function solutionIn(value: unknown): number[] | undefined {
  const text = [value]
    .flat(2)
    .filter((part) => typeof part !== "object")
    .join("");
  if (!/^[1-9]{81}$/.test(text)) return undefined;
  const digits = Array.from(text, Number);
  return differsIn(rowOf, digits) && differsIn(columnOf, digits) ? digits : undefined;
}

/** The fields that are malformed, that the solution breaks, or that lean on one of those. */
function unsoundIn(claims: Rules, unread: readonly string[], solution: number[] | undefined): Field[] {
  const fields = Object.keys(claims) as Field[];
  const unsound = fields.filter((field) => faultInRules({ [field]: claims[field] }));
  const wellFormed = Object.fromEntries(Object.entries(claims).filter(([field]) => !unsound.includes(field as Field)));
  if (solution && fields.length) unsound.push(...brokenRules(wellFormed, solution));
  if (solution && !claims.regions && !differsIn(boxOf, solution)) unsound.push("regions");
  // Beside other regions, a site's disjoint groups go by a cell's place in its region.
  if (claims.disjointGroups && (claims.regions || unsound.includes("regions"))) unsound.push("disjointGroups");
  return [...unsound, ...rulesLeaningOn(claims, [...unsound, ...unread])];
}

/** What is dropped is named, and is still drawn. */
function soundPart({ unread = [], shapes = [], ...claimed }: Rules, solution: number[] | undefined): Rules {
  const rules: Rules = Object.fromEntries(Object.entries(claimed).filter(isUsed));
  const unsound = unsoundIn(rules, unread, solution);
  const drawn = [...shapes];
  for (const field of unsound) {
    drawn.push(...shapesOf({ [field]: rules[field] }));
    if (field === "regions") rules.regions = [];
    else delete rules[field];
  }
  // Rules may be sound alone and not together, such as thermometers and inequalities that ask for ten digits.
  if (Object.keys(rules).length > 1 && faultInRules(rules)) {
    const { regions, ...others } = rules;
    return soundPart({ regions, unread: [...unread, ...unsound, ...Object.keys(others)], shapes: drawn }, solution);
  }
  const ids = [...new Set([...unread, ...unsound].map((id) => id.slice(0, LONGEST_ID)))].slice(0, MOST_IDS);
  const drawable = drawn.slice(0, MOST_SHAPES).filter((shape) => !faultInRules({ shapes: [shape] }));
  return { ...rules, ...(ids.length && { unread: ids }), ...(drawable.length && { shapes: drawable }) };
}

/** The draft with the rules that its source claims, as far as they can be trusted. */
export function withClaims(draft: Draft, { unconfirmed, text: _, ...claims }: Rules, context: Context = {}): Draft {
  const stated = solutionIn(context.solution);
  const solution = draft.entries.every(({ given }, cell) => !given || given === stated?.[cell]) ? stated : undefined;
  const text = [context.prose]
    .flat(2)
    .filter((part) => typeof part === "string")
    .join("\n")
    .trim()
    .slice(0, LONGEST_PROSE);
  const rules = soundPart({ ...claims, unread: [...(claims.unread ?? []), ...(text ? ["ruleset"] : [])] }, solution);
  const hasClues = Object.keys(rules).some((field) => !["regions", "unread", "shapes"].includes(field));
  if (text) rules.text = text;
  if (!solution && (unconfirmed || (text && hasClues))) rules.unconfirmed = true;
  return { ...draft, rules: Object.keys(rules).length ? rules : undefined };
}

/** Holds rules from any source to a solution that stood beside the puzzle. Malformed ones are left to be refused. */
export function withSolution(draft: Draft, solution: number[]): Draft {
  const { rules } = draft;
  if (rules ? faultInRules(rules) : differsIn(boxOf, solution)) return draft;
  return withClaims(draft, rules ?? {}, { prose: rules?.text, solution });
}
