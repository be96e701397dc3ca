// SudokuPad's own puzzles. `scl` is lz-string's base 64 of JSON that is often abridged; `scf` and `classic` are digits.

import { type Draft, digitsDraft, type Entry, joinRules } from "../../formats/draft";
import { damaged } from "../../formats/error";
import {
  cellFields,
  digitAt,
  type Fields,
  fieldsOf,
  isSet,
  itemsOf,
  marksAt,
  parseJson,
} from "../../formats/json-values";
import type { ClueShape, Rules, Spot } from "../../rules/types";
import { withClaims } from "../evidence/trusted";
import * as clues from "./clues";
import { exchangeDigits } from "./exchange";
import { isMetadata, metadataIn } from "./fpuzzles";

const SITE = "SudokuPad";

const LONG_KEYS = new Map(
  Object.entries({
    ce: "cells",
    re: "regions",
    ca: "cages",
    v: "value",
    t: "title",
    cs: "cellSize",
    vd: "videos",
    l: "lines",
    a: "arrows",
    o: "overlays",
    u: "underlays",
    wp: "wayPoints",
    ct: "center",
    c: "color",
    c1: "borderColor",
    c2: "backgroundColor",
    w: "width",
    h: "height",
    r: "rounded",
    te: "text",
    fs: "fontSize",
    th: "thickness",
  }),
);

const KNOWN_KEYS =
  /^(?:id|cellSize|cells|regions|cages|meta[dD]ata|global|title|author|rules|solution|videos|settings|source|duration|d|lines|arrows|overlays|underlays)$/;

/** A string in single quotes, a bare key or value, or a place where `{}` was left out of a list. */
const ABRIDGED = /'([^'\\]*(?:\\.[^'\\]*)*)'?|([\w#.+-]+)(:?)|[[,](?=,)|,(?=\])/gs;

function spelledOut(token: string, quoted?: string, bare?: string, colon?: string): string {
  if (quoted !== undefined) return `"${quoted.replace(/\\+('?)/g, (run, quote) => quote || run)}"`;
  if (bare === undefined) return `${token}{}`;
  if (colon) return `"${bare}":`;
  if (bare === "t" || bare === "f") return String(bare === "t");
  return /^(?:-?(?:0|[1-9]\d*)(?:\.\d+)?|true|false|null)$/.test(bare) ? bare : `"${bare}"`;
}

const withLongKeys = (value: unknown): Fields =>
  Object.fromEntries(Object.entries(fieldsOf(value)).map(([key, inner]) => [LONG_KEYS.get(key) ?? key, inner]));

const cellsAt = (pairs: unknown): number[] =>
  itemsOf(pairs).map((pair) => clues.cellOn(itemsOf(pair) as clues.RowColumn));

const toEntry = (fields: Fields, cell: number): Entry => ({
  [fields.given === false ? "placed" : "given"]: digitAt(cell, fields.value),
  marks: marksAt(cell, fields.centremarks),
  corner: marksAt(cell, fields.pencilMarks),
});

/** Only a cage that is marked `unique` is known to allow no digit twice. Hidden ones stand for rows and columns too. */
function rulesOfCage({ cells: pairs, sum, value, unique }: Fields): Rules {
  const cells = cellsAt(pairs);
  const shown = clues.clueNumber(value) === undefined ? sum : value;
  if (unique === false || (isSet(sum) && Number(sum) !== Number(shown)))
    return { unread: ["cages"], shapes: [{ kind: "cage", cells, text: String(shown ?? "") }] };
  const rules = isSet(shown) || cells.length !== 9 ? clues.cage(cells, shown) : clues.housesAsRules([cells], true);
  return unique ? rules : joinRules([rules, { unconfirmed: true, unread: ["drawings"] }]);
}

/** Places are `[row, column]` from the grid's corner, and strokes and letters are measured in pixels. */
function drawingsIn(puzzle: Fields): ClueShape[] {
  const partsOf = (key: string): Fields[] => itemsOf(puzzle[key]).map(withLongKeys);
  const spotAt = (pair: unknown): Spot => [
    clues.sizeOf(itemsOf(pair)[1]) ?? -99,
    clues.sizeOf(itemsOf(pair)[0]) ?? -99,
  ];
  const inCells = (pixels: unknown) => (typeof pixels === "number" ? clues.sizeOf(pixels / 64) : undefined);
  const strokes = (kind: "line" | "arrow"): ClueShape[] =>
    partsOf(`${kind}s`).map(({ wayPoints, color, thickness }) =>
      clues.shape({
        kind,
        points: itemsOf(wayPoints).map(spotAt),
        color: clues.colourOf(color),
        thickness: inCells(thickness),
      }),
    );
  const marks = (key: string): ClueShape[] =>
    partsOf(key).flatMap((part) => {
      const [width = 0, height, angle] = [part.width, part.height, part.angle].map(clues.sizeOf);
      const [color, fill] = [part.borderColor, part.backgroundColor].map(clues.colourOf);
      const [at, text] = [spotAt(part.center), String(part.text ?? "")];
      const body: ClueShape[] =
        color || fill ? [{ kind: part.rounded ? "circle" : "square", at, width, height, angle, color, fill }] : [];
      const label: ClueShape[] = text ? [{ kind: "text", at, text, size: inCells(part.fontSize), angle }] : [];
      return [...body, ...label].map(clues.shape);
    });
  return [...marks("underlays"), ...strokes("line"), ...strokes("arrow"), ...marks("overlays")];
}

export function sclDraft(data: unknown): Draft {
  const puzzle = withLongKeys(data);
  const cells = cellFields(puzzle.cells)?.map(withLongKeys);
  if (!cells) throw damaged(SITE);
  const cages = itemsOf(puzzle.cages).map(withLongKeys);
  const about = { ...puzzle, ...metadataIn(cages), ...withLongKeys(puzzle.metadata ?? puzzle.metaData) };
  const global = itemsOf(puzzle.global).filter((id) => typeof id === "string");
  const has = (id: string): boolean => global.includes(id) || (isSet(about[id]) && about[id] !== "false");
  const shapes = drawingsIn(puzzle);
  const unread = [
    ...global.filter((id) => !/^(?:antiknight|antiking|disjoint|nonconsecutive)$/.test(id)),
    ...["norowcol"].filter(has),
    ...Object.keys(puzzle).filter((key) => !KNOWN_KEYS.test(key) && isSet(puzzle[key])),
    ...(shapes.length ? ["drawings"] : []),
    // Boxes that are only drawn may be any shape.
    ...(isSet(puzzle.regions) ? [] : ["regions"]),
  ];
  const claims = joinRules([
    { antiKnight: has("antiknight"), antiKing: has("antiking"), disjointGroups: has("disjoint") },
    // Dots, which lift this rule, are only drawings here.
    clues.negativeDots(has("nonconsecutive"), false, shapes.length > 0),
    ...cages.filter((cage) => isSet(cage.cells) && !isMetadata(cage)).map(rulesOfCage),
    { regions: itemsOf(puzzle.regions).map(cellsAt).filter(isSet), unread, shapes },
  ]);
  const draft: Draft = { kind: "game", entries: cells.map(toEntry), title: about.title };
  return withClaims(draft, claims, { prose: about.rules, solution: about.solution });
}

export const readScl = (text: string): Draft =>
  sclDraft(parseJson(text) ?? parseJson(text.replace(ABRIDGED, spelledOut)));

/** Sudoku Exchange's short form. Then, after stars, `x` for diagonals, `w` for windoku, `tTITLE` and `aAUTHOR`. */
export function readScf(data: string): Draft {
  const { digits, rest } = exchangeDigits(data);
  if (digits.length !== 81) throw damaged(SITE);
  const parts = rest.replaceAll("**", "").split("*");
  const flags = parts.flatMap((part) => part.replace(/[ta\W].*/s, "").split(""));
  return withClaims(
    { ...digitsDraft(digits), title: /\*[xw]*t([^*]*)/.exec(rest)?.[1] },
    {
      diagonals: flags.includes("x") ? ["down", "up"] : [],
      windoku: flags.includes("w"),
      unread: flags.filter((flag) => !"xw".includes(flag)),
    },
  );
}

/** That short form too, or an older one in which the letters A to z are runs of 0 to 51 blanks. */
export function readClassic(data: string): Draft {
  const run = (letter: string): string => "0".repeat(Number.parseInt(letter, 36) - 10 + (letter > "Z" ? 26 : 0));
  const { digits, rest } = exchangeDigits(data);
  const cells = digits.length === 81 && !rest ? digits : data.slice(0, 200).replace(/\D/g, run);
  if (cells.length !== 81) throw damaged(SITE);
  return digitsDraft(cells);
}
