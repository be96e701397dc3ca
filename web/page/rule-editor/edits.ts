// The changes that the editor makes to a puzzle's rules. None leaves them malformed.
import * as words from "../../generated/words/page-rules";
import type { Rules } from "../../rules";
import { stepsAlong } from "../../rules/common";
import { cluesOf, type Rule, type RuleTool } from "../../rules/rule";
import { RULE_TABLE } from "../../rules/table";
import { faultInRules } from "../../rules/variants";
import { cellValue, type Message } from "../../words";
import { cellsTouch, isOneTap } from "./gestures";

export type EditorTool = RuleTool & { rule: Rule };
export type RulesEdit = { rules: Rules; news: Message } | { fault: Message };

export const EDITOR_TOOLS: EditorTool[] = RULE_TABLE.flatMap(
  (rule) => rule.tools?.map((tool) => ({ ...tool, rule })) ?? [],
);

/** A rule that is off is left out, so that a puzzle with none is a classic one again. */
export function withClues(rules: Rules, { field, single }: Rule, clues: unknown[]): Rules {
  const { [field]: _, ...others } = rules;
  return clues.length ? { ...rules, [field]: single ? clues[0] : clues } : others;
}

export function withSwitched(rules: Rules, rule: Rule, clue: unknown): Rules {
  const clues = cluesOf(rule, rules);
  const on = rule.switches?.filter((each) => clues.includes(each.clue) !== (each.clue === clue)) ?? [];
  return withClues(
    rules,
    rule,
    on.map((each) => each.clue),
  );
}

export const cluesTouching = (rules: Rules, rule: Rule, cells: readonly number[]): unknown[] =>
  cluesOf(rule, rules).filter((clue) => rule.cells(clue).some((cell) => cells.includes(cell)));

export const withoutClues = (rules: Rules, rule: Rule, gone: readonly unknown[]): Rules =>
  withClues(
    rules,
    rule,
    cluesOf(rule, rules).filter((clue) => !gone.includes(clue)),
  );

function slipIn({ gesture, entry }: EditorTool, cells: readonly number[], typed: string): Message | undefined {
  if (entry && !/^\d{0,9}$/.test(typed)) return words.notANumber({ label: entry.label });
  if (entry && !typed && entry.preset === undefined) return words.numberNeeded({ label: entry.label });
  if (gesture !== "line") return undefined;
  if (cells.length < 2) return words.shortLine;
  const gap = stepsAlong(cells).find(([from, to]) => !cellsTouch(from, to));
  return gap && words.gap({ from: cellValue(gap[0]), to: cellValue(gap[1]) });
}

/** What was typed for a tool, in plain digits, or else its preset. */
export const numberFor = ({ entry }: EditorTool, typed: string): string =>
  entry ? typed.normalize("NFKC").replace(/[\s,]/g, "") || (entry.preset ?? "") : "";

/** Draws a clue in place of any on the very same cells. A mark that is drawn twice is taken away. */
export function withDrawn(rules: Rules, tool: EditorTool, cells: readonly number[], typed = ""): RulesEdit {
  const { rule, gesture } = tool;
  const number = numberFor(tool, typed);
  const slip = slipIn(tool, cells, number);
  if (slip) return { fault: slip };
  const clue = tool.make(gesture === "area" ? [...cells].sort((a, b) => a - b) : [...cells], number);
  const spots = (each: unknown) => `${[...rule.cells(each)].sort()}`;
  const twins = cluesOf(rule, rules).filter((each) => spots(each) === spots(clue));
  const rest = withoutClues(rules, rule, twins);
  const isSame = (twin: unknown) =>
    `${rule.values?.(twin)}` === `${rule.values?.(clue)}` && (rule.order || `${rule.cells(twin)}` === `${cells}`);
  if (isOneTap(gesture) && twins.some(isSame)) return { rules: rest, news: words.removed };

  const taken = cells.find((cell) => tool.apart && cluesTouching(rest, rule, [cell]).length);
  if (taken !== undefined) return { fault: words.taken({ cell: cellValue(taken) }) };
  const clues = [...cluesOf(rule, rest), clue];
  const fault = faultInRules(withClues(rest, rule, clues))?.words;
  return fault ? { fault } : { rules: withClues(rest, rule, tool.complete?.(clues) ?? clues), news: words.added };
}
