// JSON: a board in one of several shapes, or lists and objects that hold boards or the text of puzzles.

import { isRecord } from "../../common/forms";
import type { Draft } from "../../formats/draft";
import { attempt, ParseError } from "../../formats/error";
import { type Fields, itemsOf, parseJson } from "../../formats/json-values";
import { COST, type Patience } from "../../formats/limits";
import { positionDraft } from "../../formats/own/position";
import { positionOfDraft } from "../../formats/to-position";
import { type Neighbour, regionsIn, withNeighbours } from "../evidence/beside";
import { ipuzDraft, sudokuMakerDraft } from "../programs";
import { type Finding, isDraft, type TextFormat, unlessEmpty } from "../reader";
import { coachDraft } from "../sites/coach";
import { fpuzzlesDraft } from "../sites/fpuzzles";
import { sclDraft } from "../sites/sudokupad";
import type { Line } from "../text/lines";
import { arraysDraft } from "./arrays";
import { bracketed, valuesInScript } from "./brackets";
import { cellObjectsDraft, isForeignCell } from "./cells";

/** Reads the puzzles in a string of any other format. */
type TextReader = (text: string, patience: Patience) => Finding[];

const DEEPEST = 6;
const MOST_KEYS = 100_000;
/** JSON opens the line, or follows the `=`, `(` or `>` of a script. */
const OPENING = /^\s*[[{]|[=(>]\s*\{\s*(?:"|$)/;
/** A shorter string is a title or an id. */
const SHORTEST_PUZZLE = 31;
/** An object with a puzzle under one of these has no other. */
const BOARD_KEYS = ["position", "puzzle", "board", "grid"];

const NAMES_BOARD = /^$|cell|clue|given|board|grid|puzzle$/i;

const isRowsOfObjects = (value: unknown): value is unknown[][] => isRecord(itemsOf(itemsOf(value)[0])[0]);

/** The sites are known by their keys. */
function asBoard(value: object): Draft | undefined {
  if (Array.isArray(value)) return arraysDraft(value);
  const { grid, cells, kind, puzzle } = value as Fields;
  if ("values" in value && "candidates" in value) return positionDraft(value);
  if (itemsOf(kind).some((id) => typeof id === "string" && id.includes("ipuz.org"))) return ipuzDraft(value as Fields);
  if ("formatVersion" in value && isRecord(puzzle) && "constraints" in puzzle) return sudokuMakerDraft(value);
  if ("givenDigits" in value) return coachDraft(value);
  if (isRowsOfObjects(grid) && !grid.slice(0, 9).flat().slice(0, 81).some(isForeignCell)) return fpuzzlesDraft(value);
  return isRowsOfObjects(cells) && ("cellSize" in value || "regions" in value) ? sclDraft(value) : undefined;
}

function itemsIn(root: unknown, readText: TextReader, patience: Patience): Generator<Finding> {
  /** What holds no puzzle stands beside those that the object holds. */
  function* withinObject(fields: Fields, depth: number): Generator<Finding> {
    const places = Object.entries(fields).slice(0, MOST_KEYS);
    const itemsAt = ([key, inner]: Neighbour) =>
      /solution|solved|answer/i.test(key) || regionsIn(inner) ? undefined : unlessEmpty(within(inner, key, depth + 1));
    const held = new Map<Neighbour, Iterable<Finding>>();
    const named = BOARD_KEYS.flatMap((wanted) => places.filter(([key]) => key === wanted));
    for (const place of new Set([...named, ...places])) {
      const items = patience.isOver ? undefined : itemsAt(place);
      if (items) held.set(place, items);
      if (items && named.includes(place)) break;
    }
    const neighbours = places.filter((place) => !held.has(place));
    for (const items of held.values())
      for (const item of items) yield isDraft(item) ? withNeighbours(item, neighbours) : item;
  }

  function* withinList(list: unknown[], key: string, depth: number): Generator<Finding> {
    let holdsAny = false;
    for (const inner of list) {
      if (patience.isOver) return;
      for (const item of within(inner, "item", depth + 1)) {
        holdsAny = true;
        yield item;
      }
    }
    // Records that each hold a puzzle may have a number and notes too, so objects are cells only where none does.
    const cells = !holdsAny && attempt(() => cellObjectsDraft(list, NAMES_BOARD.test(key)));
    if (cells) yield cells;
  }

  function* within(value: unknown, key: string, depth: number): Generator<Finding> {
    if (typeof value === "string" && value.length >= SHORTEST_PUZZLE) yield* readText(value, patience);
    if (typeof value !== "object" || !value || depth > DEEPEST) return;
    patience.spend(COST.value);
    const board = attempt(() => asBoard(value));
    if (board) yield board;
    else yield* Array.isArray(value) ? withinList(value, key, depth) : withinObject(value as Fields, depth);
  }
  return within(root, "", 0);
}

function holdsPuzzle(items: Iterable<Finding>, patience: Patience): boolean {
  for (const item of items) {
    if (!(item instanceof ParseError || attempt(() => positionOfDraft(item)) instanceof ParseError)) return true;
    patience.spend(COST.fault);
  }
  return false;
}

/** Lines that turned out to hold no JSON board. Trying again from each of them would take quadratic time. */
const tried = new WeakSet<Line>();

export const jsonReader =
  (readText: TextReader): TextFormat =>
  (lines) => {
    const first = lines.at(0);
    if (!first || !OPENING.test(first.text) || tried.has(first)) return undefined;
    const read = (value: unknown) => itemsIn(value, readText, lines.patience);
    const { taken, givenUp } = bracketed(lines, (start) => holdsPuzzle(read(parseJson(start)), lines.patience));
    const joined = (part: "raw" | "text"): string => taken.map((line) => line[part]).join("\n");
    const inScript = (): unknown[] => Array.from(valuesInScript(joined("raw")), parseJson).filter(isRecord);
    const whole = () => parseJson(joined("raw").trim()) ?? parseJson(joined("text")) ?? inScript();
    const items = givenUp ? undefined : unlessEmpty(read(whole()));
    if (items) return { span: taken.length, items };
    lines.patience.spend(COST.fault);
    for (const line of taken) tried.add(line);
    return undefined;
  };
