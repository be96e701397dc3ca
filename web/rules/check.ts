// Tells whether rules make sense, for the engine and for whatever reads or edits them.

import { isRecord } from "../common/forms";
import { MOST_VALUES, RULE_BYTES, RULES } from "../generated/names";
import * as words from "../generated/words/rule-faults";
import { cellTwice, firstCell, firstRepeat, ruleFault } from "./common";
import { coreClues } from "./effects";
import type { Rule, RuleFault } from "./rule";
import { RULE_TABLE, rulesInForce } from "./table";
import type { Rules } from "./types";

const LIMITS = new Map(RULES.map((limits) => [limits.id as string, limits]));
/** Of a rule that the core never sees. */
const MOST_DRAWN = 2000;

function faultInForm(rules: unknown): RuleFault | undefined {
  if (!isRecord(rules)) return ruleFault("shape", words.shape({ rule: "rules", form: "{ antiKnight: true, … }" }));
  for (const [name, value] of Object.entries(rules)) {
    const rule = RULE_TABLE.find(({ field }) => field === name);
    if (!rule) return ruleFault("unknown", words.unknown({ rule: name, known: RULE_TABLE.map(({ field }) => field) }));
    const fits = rule.single ? rule.isClue(value) : Array.isArray(value) && Array.from(value).every(rule.isClue);
    if (value !== undefined && !fits) return ruleFault("shape", words.shape({ rule: name, form: rule.form }));
  }
  return undefined;
}

function faultInExtent(rule: Rule, clue: unknown): RuleFault | undefined {
  const [noun, limits] = [rule.words?.noun, LIMITS.get(rule.field)];
  if (!noun || !limits) return undefined;
  const { revisits, fewestCells: least = limits.fewestCells } = rule;
  const most = limits.mostCells;
  const cells = rule.cells(clue);
  const [count, twice] = [cells.length, !revisits && cellTwice(noun, firstRepeat(cells))];
  if (twice) return twice;
  if (count >= least && count <= most) return undefined;
  const [bound, limit] = least === most ? ["exactly", most] : count < least ? ["least", least] : ["most", most];
  return ruleFault("size", words.size({ clue: noun, cell: firstCell(cells), count, bound, limit }), cells);
}

function faultInClues(rule: Rule, clues: unknown[], rules: Rules): RuleFault | false | undefined {
  const most = (rule.words && LIMITS.get(rule.field)?.most) ?? MOST_DRAWN;
  if (clues.length > most) return ruleFault("too-many", words.tooMany({ rule: rule.field, most, count: clues.length }));
  for (const clue of clues) {
    const fault = faultInExtent(rule, clue) ?? rule.fault?.(clue, rules);
    if (fault) return fault;
  }
  return rule.jointFault?.(clues);
}

function faultInSize(rules: Rules): RuleFault | false {
  const head = 2 + MOST_VALUES;
  // One clue more tells the core that some rules are unread.
  const bytes = coreClues(rules).reduce((sum, { cells }) => sum + head + cells.length, head);
  return bytes > RULE_BYTES && ruleFault("too-many", words.tooManyInAll);
}

/** The first thing that is wrong with the rules, or null. They may be any value at all. */
export function faultInRules(value: unknown): RuleFault | null {
  const rules = value as Rules;
  const faultIn = ([rule, clues]: [Rule, unknown[]]) => faultInClues(rule, clues, rules);
  return faultInForm(value) || rulesInForce(rules).map(faultIn).find(Boolean) || faultInSize(rules) || null;
}
