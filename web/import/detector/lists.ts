// In a file with one puzzle a line, it tells bad lines from prose.

import { doubt, quoted } from "../../formats/error";
import * as words from "../../generated/words/formats";
import type { Found, Passage } from "../reader";
import { type Finding, isSequel, type Sequel } from "../reader";
import type { Line } from "../text/lines";

/** Bad lines in a row that get an error each. The rest share one. */
const MOST_NAMED = 1000;
/** A title is no longer than this, unless the title before it was too. */
const MOST_CAPTION_LINES = 3;

const isSpacer = (text: string): boolean => !/[^\s,;"|=*_-]/.test(text);
const isComment = (text: string): boolean => /^\s*(?:[#;%<[]|\/\/)/.test(text);
const isTableHeader = ({ text }: Line): boolean => /\S[,;\t]\S/.test(text);

/** Prose that says what follows. */
const isLabel = (line: Line): boolean => isTableHeader(line) || /:\s*$/.test(line.text);

function badLines(lines: readonly Line[]): Found[] {
  const named = lines.slice(0, MOST_NAMED + 1);
  const count = lines.length - named.length;
  return named.map(({ text, number }, index) => {
    const item =
      index === MOST_NAMED && count
        ? doubt("bad-lines", words.badLines({ count }))
        : doubt("bad-line", words.badLine({ text: quoted(text.trim()) }));
    return { item, line: number, listed: true };
  });
}

/**
 * A list is one-line puzzles with no blank line between them. Prose in it or against it is bad, unless each puzzle has
 * a title. A table's heading, a comment and a line above that ends in a colon are not.
 */
export function* withBadLines(passages: Iterable<Passage>): Generator<Found<Finding | Sequel>> {
  let prose: Line[] = [];
  /** How many puzzles the list has so far. */
  let entries = 0;
  /** How many lines of title the last puzzle had. */
  let titleLines = 0;
  /** What stood above the first puzzle: its title, unless the second has none. */
  let opening: Line[] = [];

  const isCaption = (): boolean => prose.length <= Math.max(titleLines, MOST_CAPTION_LINES);

  function endList(): Found[] {
    const bad = entries > 1 ? prose : [];
    entries = 0;
    return badLines(bad);
  }

  for (const { line, item, reading } of passages) {
    if (!item) {
      if (isSpacer(line.text)) {
        yield* endList();
        prose = [];
      } else if (!isComment(line.text)) prose.push(line);
      continue;
    }
    if (isSequel(item)) {
      // Below a line of its own, the next puzzle may have one too.
      if (item.kind === "moves" || !line.isSplit) entries = 0;
      yield { item, line: line.number };
      continue;
    }
    const listed = !reading?.grid && entries > 0 && !prose.length;
    const isEntry = !reading || reading.span === 1;
    if (listed && entries === 1 && isEntry) yield* badLines(opening.filter((line) => !isLabel(line)));
    opening = entries ? [] : prose;
    if (prose.length) {
      const isTitle = !entries || (titleLines > 0 && isCaption());
      if (!isEntry) yield* endList();
      else if (!isTitle) yield* badLines(prose);
      titleLines = isTitle && (entries || !prose.some(isTableHeader)) ? prose.length : 0;
      prose = [];
    } else titleLines = 0;
    entries = isEntry ? entries + 1 : 0;
    yield { item, line: line.number || undefined, grid: reading?.grid, listed: listed && !line.isSplit };
  }
  yield* endList();
}
