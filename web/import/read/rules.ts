// `rules: anti-knight; cage 15 r1c1 r1c2`, with more rules on the lines below if need be, and maps of regions in letters.
import { type Draft, digitsDraft, withMoreRules } from "../../formats/draft";
import { attempt, ParseError, refusal } from "../../formats/error";
import { COST } from "../../formats/limits";
import { readRules } from "../../formats/rules";
import * as words from "../../generated/words/formats";
import { startsWithRule } from "../../rules/variants";
import { isRegionMap } from "../evidence/beside";
import { isDivider } from "../grid/shape";
import type { Match, TextFormat } from "../reader";
import type { Lines } from "../text/lines";

const LABEL = /^\s*([Rr])ules:/;
const MOST_LINES = 2000;
const LONGEST = 400_000;

const NAMES_CELL = /\br\d+c\d+\b/i;
/** A word, perhaps a number, and cells: a rule, even if its word is misspelt. */
const LIKE_RULE = /^[a-z][a-z -]{1,20}:? +(?:\d+ +)?(?:(?:r\d+c\d+|[a-j]\d)[ ,;.]*){1,99}$/i;
/** These need no label, since prose that reads as one is a true statement of it. */
const UNLABELLED = /^(?:cage \d+|thermo) +r\d/i;

const labelled = new WeakSet<Lines>();

const isWhole = (text: string): boolean => !(attempt(() => readRules(text)) instanceof ParseError);

const standsAsRule = (text: string): boolean =>
  LIKE_RULE.test(text) ||
  /^anti-?\w+$/i.test(text) ||
  (startsWithRule(text) && (NAMES_CELL.test(text) || isWhole(text)));

/** The labels of the regions may take a line for each row. */
function wantsLabels(text: string): boolean {
  const labels = /\bregions([\w.\s]*)$/i.exec(text.slice(-300))?.[1]?.replace(/\s/g, "");
  return labels !== undefined && labels !== "none" && labels.length < 81;
}

/** Blank lines may part the rules. Right below one, a lone word in small letters is a rule too, or a slip. */
function ruleLines(lines: Lines, opening: string): { text: string; span: number } {
  let [text, span] = [opening, 1];
  for (let ahead = 1; ahead < MOST_LINES && lines.at(ahead) && text.length <= LONGEST; ahead++) {
    const next = lines.text(ahead).trim();
    if (!next) continue;
    const isAttached = ahead === span && (startsWithRule(next) || /^[a-z][a-z-]{3,20}$/.test(next));
    if (wantsLabels(text)) text += ` ${next}`;
    else if (isAttached || standsAsRule(next)) text += text ? `; ${next}` : next;
    else break;
    span = ahead + 1;
  }
  return { text, span };
}

/** Posts have "Rules:" too, with a sentence after it. It may state any rule. */
function asProse(text: string): Match | undefined {
  const amend = (draft: Draft): Draft => withMoreRules(draft, { unread: ["ruleset"], text: text.slice(0, 1000) });
  return /\p{L}{2}/u.test(text) ? { span: 1, items: [{ kind: "remark", amend }] } : undefined;
}

export const readRuleLines: TextFormat = (lines) => {
  const first = lines.at(0);
  const [label = "", initial] = LABEL.exec(lines.text()) ?? [];
  const opening = lines.text().slice(label.length).trim();
  const isStray = labelled.has(lines) ? standsAsRule(opening) : UNLABELLED.test(opening) && isWhole(opening);
  if (!first || !(label || isStray)) return undefined;
  const { text, span } = ruleLines(lines, opening);
  lines.patience.spend(COST.fault + 4 * text.length);
  const read =
    text.length > LONGEST ? refusal("long-rules", words.longRules({ most: LONGEST })) : attempt(() => readRules(text));
  const isOurs =
    !label || NAMES_CELL.test(text) || (initial === "r" && (startsWithRule(text) || text.split(/\s+/).length < 3));
  if (!text || (read instanceof ParseError && !isOurs)) return asProse(opening || lines.text(1).trim());
  labelled.add(lines);
  const amend = (draft: Draft): Draft => {
    if (read instanceof ParseError) throw new ParseError(read.words, first.number, read.code);
    return withMoreRules(draft, read);
  };
  return { span, items: [{ kind: "rules", amend }] };
};

/** A map of regions as digits, which the detector tells from a puzzle. */
export function mapDraft(labels: readonly string[]): Draft {
  const used = [...new Set(labels)];
  return digitsDraft(labels.map((label) => used.indexOf(label)).join(""));
}

export const readLetterMap: TextFormat = (lines) => {
  let [labels, span] = ["", 0];
  for (; labels.length < 81 && span < 20; span++) {
    const text = lines.text(span).replace(/^\s*\w{3,12}:/, "");
    const row = text.slice(0, 400).replace(/[\s|,;"]/g, "");
    if (/^(?:[a-z]{9})+$/i.test(row)) labels += row.toLowerCase();
    else if (!span || !isDivider(text)) return undefined;
  }
  const isMap = labels.length === 81 && isRegionMap((cell) => labels[cell]);
  return isMap ? { span, items: [mapDraft([...labels])] } : undefined;
};
