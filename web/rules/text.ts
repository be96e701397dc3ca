// Rules as text: `anti-knight; cage 15 r1c1 r1c2; thermo r5c5 r5c6`. A keyword starts a rule, and the rest is its own.
import * as words from "../generated/words/rule-faults";
import type { Message } from "../words";
import { cluesOf, type Keyword, type Rule } from "./rule";
import { RULE_TABLE, rulesInForce } from "./table";
import type { Rules } from "./types";

type Opening = { name: string; rule: Rule; keyword: Keyword<unknown> };

const OPENINGS: Opening[] = RULE_TABLE.flatMap((rule) =>
  Object.entries(rule.keywords).map(([name, keyword]) => ({ name, rule, keyword })),
);

/** Capitals, hyphens and a plural don't matter. */
const stem = (word: string): string =>
  word
    .toLowerCase()
    .replace(/[-‐-―_]/g, "")
    .replace(/(meter|line)?s?$/, "")
    .replace(/che$/, "ch");
const BY_STEM = new Map(OPENINGS.map((opening) => [stem(opening.name), opening]));

/** The keyword at this word, and how many words it takes: "region sum line" is one. */
function openingAt(parts: string[], index: number): [Opening, number] | undefined {
  for (let length = Math.min(3, parts.length - index); length > 0; length--) {
    const opening = BY_STEM.get(stem(parts.slice(index, index + length).join("")));
    if (opening) return [opening, length];
  }
  return undefined;
}

/** A JSON string or object is one word, whatever is in it. */
const WORD = /"(?:[^"\\]|\\.)*"|\{(?:"(?:[^"\\]|\\.)*"|\{[^{}]*\}|[^"{}])*\}|;|[^\s,;]+/g;

/** The words of each clause. A full stop may end a rule, but among labels it is a cell. */
function clausesIn(text: string): string[][] {
  const clauses: string[][] = [[]];
  for (const word of text.match(WORD) ?? []) {
    if (word === ";") clauses.push([]);
    else clauses[clauses.length - 1]?.push(word);
  }
  return clauses.map((parts) =>
    parts.map((word, index) => (index < parts.length - 1 ? word : word.replace(/(c\d+|[a-z]{2}|^[a-j]\d)\.$/i, "$1"))),
  );
}

export const startsWithRule = (text: string): boolean => Boolean(openingAt(clausesIn(text.slice(0, 40))[0] ?? [], 0));

/** What the parser lends: its names of cells, and its way of quoting. Either may throw. */
export type TextHelpers = { readCells(word: string): number[]; quoted(text: string): string };

/** The rules in the text, added to any that are known. Their sense is left to `faultInRules`. */
export function rulesInText(
  text: string,
  known: Rules | undefined,
  { readCells, quoted }: TextHelpers,
): { rules: Rules } | { code: "not-rule" | "bad-rule"; fault: Message } {
  // Its lists are copied, since they grow in place.
  const rules: Record<string, unknown> = Object.fromEntries(
    Object.entries(known ?? {}).map(([field, value]) => [field, Array.isArray(value) ? [...value] : value]),
  );
  for (const parts of clausesIn(text)) {
    for (let start = 0, end = 0; start < parts.length; start = end) {
      const [opening, length = 1] = openingAt(parts, start) ?? [];
      if (!opening) {
        const keywords = {
          or: OPENINGS.flatMap(({ name, rule }) => (rule.words || rule.field === "unread" ? name : [])),
        };
        return { code: "not-rule", fault: words.notRule({ text: quoted(parts[start] ?? ""), keywords }) };
      }
      const { name, rule, keyword } = opening;
      // Another site's id may be one of our keywords.
      for (end = start + length; end < parts.length && (rule.field === "unread" || !openingAt(parts, end)); ) end++;
      const read = keyword.read(parts.slice(start + length, end), (cells) => cells.flatMap((word) => readCells(word)));
      if (!read?.every(rule.isClue)) {
        const [own, example] = [parts.slice(start, end).join(" "), `${name} ${keyword.example}`.trim()];
        return { code: "bad-rule", fault: words.badRule({ text: quoted(own), example }) };
      }
      const before = cluesOf(rule, rules);
      if (!rule.single && !rule.merge) for (const clue of read) before.push(clue);
      rules[rule.field] = rule.single ? read[0] : (rule.merge?.(before, read) ?? before);
    }
  }
  return { rules };
}

/** On one line. It is empty if there are no rules. */
export const rulesAsText = (rules: Rules): string =>
  rulesInForce(rules)
    .flatMap(([rule, clues]) => rule.write(clues))
    .join("; ");
