// Whatever stands beside the givens is read, known to be harmless, or named as unread. A name costs a classic puzzle
// nothing, since the engine drops it on finding one solution. So the lists of words here can err only towards caution.

import { CELLS, cellsBy, columnOf } from "../../common/grid";
import { type Draft, withMoreRules } from "../../formats/draft";
import { attempt, ParseError } from "../../formats/error";
import { isSet, itemsOf } from "../../formats/json-values";
import { readRules } from "../../formats/rules";
import type { Rules } from "../../rules/types";
import { faultInRules } from "../../rules/variants";
import { areBoxes, solutionIn } from "./trusted";

/** A key of JSON or a table's column, with its value. Text with no such name is a `title`. */
export type Neighbour = [name: string, value: unknown];

const HARMLESS_NAME =
  /id$|name|title|author|creat|updat|date|day|time|difficult|level|rat(?:ing|e)|score|source|url|link|seed|hash|tag|comment|note|hint|move|histor|step|technique|version|size|symmetr|clue|given|solution|solved|answer|candidate|mark|status|message|success|lang|licen|copyright|descri|meta|current|progress|state|saved|^(?:position|puzzle|board|grid)$/i;
const NAMES_KIND = /type|variant|kind|mode|shape|layout|rule/i;
const PLAIN_KIND = /^(?:classic|standard|normal|regular|plain|sudoku|none|9x9|3x3|easy|medium|hard|expert|[ _-])+$/i;
const OTHER_REGIONS = /jigsaw|irregular|squiggl|nonomino/i;
const OTHER_RULES =
  /\b(?:diagonal|hyper|knight|king|thermo|kropki|sandwich|arrow|x)[ -]?(?:su)?doku|\bsudoku[ -]x\b|\bwindoku|\bkiller\b|^\W*(?:diagonals?|hyper|anti-?(?:knight|king))\W*$/i;

export const namesVariant = (text: string): boolean => OTHER_REGIONS.test(text) || OTHER_RULES.test(text);

/**
 * Whether 81 labels are a map of regions, whole or not: no label is much too common, and most cells have a like
 * neighbour. A puzzle has too many blanks for that, and a solution no like neighbours.
 */
export function isRegionMap(labelOf: (cell: number) => unknown): boolean {
  const counts = new Map<unknown, number>();
  for (let cell = 0; cell < 81; cell++) {
    const count = (counts.get(labelOf(cell)) ?? 0) + 1;
    if (count > 14) return false;
    counts.set(labelOf(cell), count);
  }
  const isJoined = (cell: number): boolean =>
    [cell - 9, cell + 9, columnOf(cell) > 0 ? cell - 1 : -1, columnOf(cell) < 8 ? cell + 1 : -1].some(
      (other) => other >= 0 && other < 81 && labelOf(other) === labelOf(cell),
    );
  return counts.size <= 10 && CELLS.filter(isJoined).length >= 60;
}

/** The regions in a map of labels, as text or as lists, or in nine lists of their cells. */
export function regionsIn(value: unknown): number[][] | undefined {
  const items = typeof value === "string" ? [value] : itemsOf(value).length <= 81 ? itemsOf(value).flat() : [];
  const isCellList = items.length === 81 && CELLS.every((cell) => items.includes(cell));
  if (isCellList && itemsOf(value).length === 9) return value as number[][];
  if (items.some((item) => typeof item === "object") || items.length > 81) return undefined;
  const text = items.length === 81 ? "" : items.join("");
  const labels = items.length === 81 ? items : text.length > 400 ? [] : (text.match(/[\da-z]/gi) ?? []);
  return labels.length === 81 && isRegionMap((cell) => labels[cell]) ? cellsBy((cell) => labels[cell]) : undefined;
}

function isHarmless([name, value]: Neighbour): boolean {
  if (!isSet(value)) return true;
  const text = typeof value === "object" ? undefined : String(value).trim();
  if (text !== undefined && (/^(?:0|false|no|null)?$/i.test(text) || PLAIN_KIND.test(text))) return true;
  if (text && text.length < 200 && namesVariant(text)) return false;
  return !NAMES_KIND.test(name) && (HARMLESS_NAME.test(name) || /^-?[\d.]{1,20}$/.test(text ?? ""));
}

/** Our own rules, as data or as text. */
function ownRulesIn([name, value]: Neighbour): Rules | undefined {
  if (name !== "rules" || !isSet(value)) return undefined;
  const rules = typeof value === "string" ? attempt(() => readRules(value)) : value;
  return rules instanceof ParseError || faultInRules(rules) ? undefined : (rules as Rules);
}

function unreadFor([name, value]: Neighbour): Rules {
  const text = JSON.stringify(value);
  // Regions take a label for each cell, so less data than that can only add to the boxes.
  const mayReplaceBoxes = text.length > 80 || OTHER_REGIONS.test(name + text) || /region|layout|shape/i.test(name);
  return {
    unread: [`data-${name.replace(/[^\w+-]/g, "_").slice(0, 30)}`],
    ...(mayReplaceBoxes && { unconfirmed: true }),
  };
}

export function withNeighbours(puzzle: Draft, neighbours: readonly Neighbour[]): Draft {
  let draft = puzzle;
  const unknown: Neighbour[] = [];
  for (const neighbour of neighbours.slice(0, 200)) {
    const solution = solutionIn(neighbour[1]);
    const regions = solution ? undefined : regionsIn(neighbour[1]);
    const rules = regions ? { regions } : ownRulesIn(neighbour);
    if (regions && areBoxes(regions)) continue;
    if (solution) draft = { ...draft, solution };
    else if (rules) draft = withMoreRules(draft, rules);
    else if (!isHarmless(neighbour)) unknown.push(neighbour);
  }
  const titles = unknown.filter(([, value]) => typeof value === "string" && namesVariant(value));
  for (const neighbour of unknown.filter((one) => !titles.includes(one)).slice(0, 20))
    draft = withMoreRules(draft, unreadFor(neighbour));
  return titles[0] ? { ...draft, promised: unreadFor(titles[0]) } : draft;
}
