// Where JSON ends among other text, told without parsing it.
import { COLLECTION_LIMIT, POSITION_LIMIT } from "../../formats/limits";
import type { Line, Lines } from "../text/lines";

/** What a line takes in memory beyond its text. */
const LINE_OVERHEAD = 40;
/** No program nests its data this deep, and to find out that such text is cut off would take a megabyte's work. */
const DEEPEST = 1000;

const CLOSERS: Record<string, string> = { "[": "]", "{": "}" };

/** The start of JSON text, cut at a comma and closed, so that it can be parsed by itself. */
function closedStart(text: string): string {
  const open: string[] = [];
  let [cut, depth] = [0, 0];
  for (const { 0: token, index } of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{},]/g)) {
    const closer = CLOSERS[token[0] ?? ""];
    if (closer) open.push(closer);
    else if (token === "]" || token === "}") [cut, depth] = [index + 1, open.pop() ? open.length : 0];
    else if (token === ",") [cut, depth] = [index, open.length];
  }
  return text.slice(0, cut) + open.slice(0, depth).reverse().join("");
}

/** The JSON that a script assigns, passes or holds, in text that is no JSON as a whole. */
export function* valuesInScript(text: string): Generator<string> {
  let [start, depth] = [0, 0];
  for (const { 0: token, index } of text.matchAll(/"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[[\]{}]/g)) {
    if (token in CLOSERS && !depth++) start = index;
    if (depth && (token === "]" || token === "}") && !--depth) yield text.slice(start, index + 1);
  }
}

/**
 * The lines up to the bracket that closes the first, or to one that can't be JSON. Past the size of one position, it
 * goes on only if `isCollection` accepts the start: parsing all of a long text takes seconds.
 */
export function bracketed(lines: Lines, isCollection: (start: string) => boolean): { taken: Line[]; givenUp: boolean } {
  const taken: Line[] = [];
  let [depth, size, checked] = [0, 0, false];
  for (let line = lines.at(0); line && size <= COLLECTION_LIMIT; line = lines.at(taken.length)) {
    size += line.raw.length + LINE_OVERHEAD;
    if (!checked && size > POSITION_LIMIT + LINE_OVERHEAD) {
      const start = [...taken, line].map(({ raw }) => raw.slice(0, POSITION_LIMIT)).join("\n");
      checked = isCollection(closedStart(start));
      if (!checked) return { taken, givenUp: true };
    }
    const outsideStrings = line.raw.replace(/\\./g, "").replace(/"[^"]*"|<\/script>.*/g, "");
    if (taken.length && /[a-z]{6}|[|*:]{2}|\.\./i.test(outsideStrings)) break;
    for (const character of outsideStrings) depth += character in CLOSERS ? 1 : "]}".includes(character) ? -1 : 0;
    taken.push(line);
    if (depth > DEEPEST) return { taken, givenUp: true };
    if (depth <= 0) break;
  }
  return { taken, givenUp: false };
}
