// What stands beside a puzzle in plain text: the rest of its line, its table's columns, a title and a map of regions.

import { cellsBy } from "../../common/grid";
import { type Draft, withMoreRules } from "../../formats/draft";
import { isRegionMap, type Neighbour, namesVariant, withNeighbours } from "../evidence/beside";
import type { Passage } from "../reader";
import { isDraft, type Sequel } from "../reader";

const LONGEST_HEADING = 200;
const DELIMITERS = ["\t", ";", ",", "|"];

const fieldsOf = (text: string, delimiter: string): string[] =>
  text.split(delimiter).map((field) => field.replaceAll('"', "").trim());

/** The fields of a row, under the names that the line above the table gives them. */
function columnsOf(text: string, heading: string): Neighbour[] | undefined {
  for (const delimiter of DELIMITERS.filter((delimiter) => heading.includes(delimiter))) {
    const [names, fields] = [fieldsOf(heading, delimiter), fieldsOf(text, delimiter)];
    if (names.length === fields.length) return names.map((name, index) => [name || "id", fields[index]]);
  }
  return undefined;
}

/** With no heading, a long word is data, a lone capital may name a variant, and the rest is a remark. */
function wordsOf(text: string): Neighbour[] {
  const long = /[^\s,;:|=#"']{65,}/g;
  const [rest = ""] = /[^\s,;:|"'](?:.*[^\s,;:|"'])?/s.exec(text.replace(long, " ")) ?? [];
  const words = (text.match(long) ?? []).map(
    (word): Neighbour => [/\W{2}|[./]\w{3}/.test(word) ? "link" : "line", word],
  );
  return [...words, [/^[A-DF-LN-Z]$/.test(rest) ? rest : "title", rest]];
}

function neighboursOf(draft: Draft, text: string, heading: string): Neighbour[] {
  const digits = draft.entries.map(({ given }) => given ?? 0).join("");
  const isPuzzle = ([, value]: Neighbour): boolean => String(value).replace(/[.*_xX-]/g, "0") === digits;
  const parts = columnsOf(text, heading) ?? wordsOf(text);
  // Several puzzles on a line are not each other's neighbours.
  const isOtherPuzzle = ([name, value]: Neighbour): boolean =>
    name === "line" && `${value}`.replace(/[^0.*_-]/g, "").length >= 20;
  return parts.some(isPuzzle) ? parts.filter((part) => !isPuzzle(part) && !isOtherPuzzle(part)) : [];
}

/** A map of digits has been read as a board, by whichever reader knows its layout. */
function asRegions({ entries }: Draft): Sequel | undefined {
  const labelOf = (cell: number): number => entries[cell]?.given ?? 0;
  let blanks = 0;
  for (let cell = 0; cell < 81 && blanks < 15; cell++) blanks += Number(!labelOf(cell));
  if (blanks >= 15 || !isRegionMap(labelOf)) return undefined;
  return { kind: "rules", amend: (draft) => withMoreRules(draft, { regions: cellsBy(labelOf) }) };
}

export function* withNeighboursRead(passages: Iterable<Passage>): Generator<Passage> {
  let heading = "";
  /** A variant's name, in the prose since the last puzzle that had any. */
  let title = "";
  let isAfterPuzzle = false;
  for (const passage of passages) {
    const { line, item, reading } = passage;
    if (!item && /\w/.test(line.text) && line.text.length <= LONGEST_HEADING) {
      heading = line.text;
      title = namesVariant(heading) ? heading : isAfterPuzzle ? "" : title;
      isAfterPuzzle = false;
    }
    if (!item || !isDraft(item) || item.kind !== "digits") {
      yield passage;
      continue;
    }
    isAfterPuzzle = true;
    const hasRest = reading?.span === 1 && Array.isArray(reading.items) && line.text.length > 81 && !item.rules;
    const neighbours = hasRest && line.text.length < 4000 ? neighboursOf(item, line.text, heading) : [];
    if (title) neighbours.push(["title", title]);
    const read = asRegions(item) ?? (neighbours.length ? withNeighbours(item, neighbours) : item);
    yield read === item ? passage : { ...passage, item: read };
  }
}
