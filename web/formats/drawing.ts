// A drawing as text: `blue r1c1 5r2c3; 5r1c2 = 5r1c7 - 5r3c8; strike 9r2c9; label r5c5 pivot`.

import { bitOf } from "../common/grid";
import type { Position } from "../engine/position";
import { type Drawing, emptyDrawing, PAINTS } from "../engine/position/drawing";
import type { LinkEnd } from "../engine/step";
import * as words from "../generated/words/marks";
import { cellName } from "../words";
import { readCells } from "./cell-names";
import { ParseError, quoted } from "./error";

/** What the digits are shown as, where a sketch has letters. */
type Symbols = readonly string[] | undefined;

/** More would hide the board. */
const LONGEST_LABEL = 24;

const KEYWORDS = [...PAINTS, "strike", "label"];
const STATEMENT = /(?:"(?:\\.|[^"\\\n])*"|[^;\n])+/g;
const LABEL = /^label\s+(\S+)\s+(.+)$/i;
/** Blog editors turn a hyphen into one of these. */
const LINK = /([=\-‐-―−])/;
const SPOT = /^(?:\((\w+)\)|(\d*))(.*)$/;

const keywordOf = (word: string) => word.toLowerCase().replace(/:$/, "");
const notCandidate = (word: string) => new ParseError(words.notCandidate({ text: quoted(word) }));

/** Cells, perhaps after digits: "r1c2", "5r1c2", "(57)r1c23" or "5r1c2|r2c1". */
function readSpot(word: string, symbols: Symbols): { cells: number[]; digits: number[] } {
  const [, bracketed, bare = "", cells = ""] = SPOT.exec(word) ?? [];
  const digits = [...(bracketed ?? bare)].map((symbol) => (symbols?.indexOf(symbol) ?? -1) + 1 || Number(symbol));
  if (!cells || !digits.every(Boolean)) throw notCandidate(word);
  return { cells: cells.split("|").flatMap(readCells), digits };
}

/** A link's end may leave out its digit, which is then the one before it. */
function readLinks(statement: string, symbols: Symbols): Drawing["links"] {
  const parts = statement.split(LINK).map((part) => part.trim());
  const ends: LinkEnd[] = [];
  for (const word of parts.filter((_, index) => index % 2 === 0)) {
    const { cells, digits } = readSpot(word, symbols);
    const digit = digits[0] ?? ends[ends.length - 1]?.digit;
    if (!digit || digits.length > 1) throw notCandidate(word);
    ends.push({ cells, digit });
  }
  return ends.slice(1).map((to, index) => ({ strong: parts[2 * index + 1] === "=", from: ends[index] ?? to, to }));
}

function readLabels(statement: string): Drawing["labels"] {
  const [, cells, written = ""] = LABEL.exec(statement) ?? [];
  if (!cells) throw new ParseError(words.emptyLabel);
  const text = /^["“](.*)["”]$/.exec(written)?.[1]?.replace(/\\(.)/g, "$1") ?? written;
  if ([...text].length > LONGEST_LABEL)
    throw new ParseError(words.longLabel({ text: quoted(text), most: LONGEST_LABEL }));
  return readCells(cells).map((cell) => ({ cell, text }));
}

function readStatement(statement: string, drawing: Drawing, symbols: Symbols): void {
  const [first = "", ...targets] = statement.match(/[^\s,]+/g) ?? [];
  const keyword = keywordOf(first);
  const runOn = targets.find((word) => KEYWORDS.includes(keywordOf(word)));
  const colour = PAINTS.find((paint) => paint === keyword);
  if (keyword === "label") drawing.labels.push(...readLabels(statement));
  else if (runOn) throw new ParseError(words.notEnded({ text: quoted(runOn) }));
  else if ((colour || keyword === "strike") && targets.length) {
    for (const word of targets) {
      const { cells, digits } = readSpot(word, symbols);
      const candidates = cells.flatMap((cell) => digits.map((digit) => ({ cell, digit })));
      const spots = digits.length ? candidates : cells.map((cell) => ({ cell }));
      if (colour) drawing.colours.push(...spots.map((spot) => ({ ...spot, colour })));
      else if (digits.length) drawing.struck.push(...candidates);
      else throw notCandidate(word);
    }
  } else if (LINK.test(statement)) drawing.links.push(...readLinks(statement, symbols));
  else throw new ParseError(words.notMark({ text: quoted(statement), keywords: { or: KEYWORDS } }));
}

/** Throws a ParseError that quotes what it can't read. */
export function readDrawing(text: string, symbols?: Symbols): Drawing {
  const drawing = emptyDrawing();
  for (const statement of text.match(STATEMENT) ?? []) {
    if (statement.trim()) readStatement(statement.trim(), drawing, symbols);
  }
  return drawing;
}

/** An author's marks. One on a candidate that isn't there is a slip, which would otherwise go unseen. */
export function readDrawingOn(position: Position, text: string): Drawing {
  const symbols = position.sketch?.symbols;
  const drawing = readDrawing(text, symbols);
  const ends = drawing.links.flatMap(({ from, to }) => [from, to]);
  const linked = ends.flatMap(({ cells, digit }) => cells.map((cell) => ({ cell, digit })));
  for (const { cell, digit } of [...drawing.colours, ...drawing.struck, ...linked]) {
    if (digit && (position.values[cell] || !((position.candidates[cell] ?? 0) & bitOf(digit))))
      throw new ParseError(words.absent({ cell: { cell }, digit: symbols?.[digit - 1] ?? digit }));
  }
  return drawing;
}

/** One line, which `readDrawing` reads as a drawing that looks the same. */
export function writeDrawing({ colours, links, labels, struck }: Drawing, symbols?: Symbols): string {
  const prefix = (digit?: number) => (digit ? (symbols ? `(${symbols[digit - 1]})` : digit) : "");
  const spot = ({ cell, digit }: { cell: number; digit?: number }) => prefix(digit) + cellName(cell);
  const end = ({ cells, digit }: LinkEnd) => prefix(digit) + cells.map((cell) => cellName(cell)).join("|");
  const list = (keyword: string, spots: string[]) => (spots.length ? [`${keyword} ${spots.join(" ")}`] : []);

  const lastColours = [...new Map(colours.map((coloured) => [spot(coloured), coloured.colour]))];
  const chains: string[][] = [];
  for (const { strong, from, to } of links) {
    const [chain, onward] = [chains[chains.length - 1], [strong ? "=" : "-", end(to)]];
    if (chain?.[chain.length - 1] === end(from)) chain.push(...onward);
    else chains.push([end(from), ...onward]);
  }
  const labelText = (text: string) =>
    (/[;"“]|^\s|\s$|^$/.test(text) ? `"${text.replace(/["\\]/g, "\\$&")}"` : text).replace(/\s/g, " ");
  return [
    ...PAINTS.flatMap((paint) =>
      list(
        paint,
        lastColours.filter(([, colour]) => colour === paint).map(([name]) => name),
      ),
    ),
    ...chains.map((chain) => chain.join(" ")),
    ...list("strike", struck.map(spot)),
    ...labels.map(({ cell, text }) => `label ${cellName(cell)} ${labelText(text)}`),
  ].join("; ");
}
