// Rules as a player meets them: drawn, named, explained and read aloud.
import * as words from "../generated/words/board-rules";
import { commas, type Message, type Value } from "../words";
import type { ClueLayer } from "./pen";
import { type ClueWords, meaningOf, type Rule, type RuleField } from "./rule";
import { RULE_TABLE, rulesInForce } from "./table";
import type { ClueShape, Rules } from "./types";

export type RuleLayer = ClueLayer & { field: RuleField };

const STEPPED_BACK = 0.5;

/** With a `focus`, the clues that have none of its cells step back. Houses are left to the board. */
export const drawRules = (rules: Rules, focus?: ReadonlySet<number> | null): RuleLayer[] =>
  rulesInForce(rules).flatMap(([{ field, cells, broken, draw }, clues]) => {
    const isFar = (clue: unknown) => Boolean(focus && broken && !cells(clue).some((cell) => focus.has(cell)));
    return [true, false].flatMap((far) => {
      const own = clues.filter((clue) => isFar(clue) === far);
      const layers = own.length ? (draw?.(own) ?? []) : [];
      return layers.map((layer) => ({ ...layer, field, ...(far && { opacity: (layer.opacity ?? 1) * STEPPED_BACK }) }));
    });
  });

/** "Rules: anti-knight, cages.", or "" if there are none. With `unseen`, only those that the picture doesn't tell. */
export function listRules(rules: Rules, unseen = false): Value {
  const names = rulesInForce(rules).map(
    ([rule, clues]) => (rule.unseen || !unseen) && (clues.length ? rule.words?.name : words.noBoxes),
  );
  const all = commas(...names, Boolean(rules.unread?.length) && words.othersUnread);
  return all && words.inForce({ names: all });
}

/** The clues of these rules as mere drawings, for when they turn out to mean something else. */
export const shapesOf = (rules: Rules): ClueShape[] =>
  rulesInForce(rules).flatMap(([{ field, words, draw }, clues]) =>
    words && draw ? clues.map((clue): ClueShape => ({ kind: "clue", rule: field, clue })) : [],
  );

/** A line like this one, across the first three cells. Other clues are told by the words of their meaning. */
function sampleOf({ field, tools = [], values, draw }: Rule, clue: unknown): RuleLayer[] {
  const lines = tools.filter(({ gesture }) => gesture === "line");
  const samples = lines.map(({ make }) => make([0, 1, 2], `${values?.(clue) ?? ""}`));
  return samples.flatMap((sample) => draw?.([sample]).map((layer) => ({ ...layer, field })) ?? []);
}

/** The usual meaning of each kind of clue that the puzzle has. */
export function meaningsOf(rules: Rules): { meaning: Message; sample: RuleLayer[] }[] {
  const kinds = new Map<string, { meaning: Message; sample: RuleLayer[] }>();
  for (const [rule, clues] of rulesInForce(rules)) {
    for (const clue of clues) {
      const meaning = meaningOf(rule, clue);
      const key = JSON.stringify([rule.field, meaning?.values]);
      if (meaning && !kinds.has(key)) kinds.set(key, { meaning, sample: sampleOf(rule, clue) });
    }
  }
  return [...kinds.values()];
}

/** What its rule has to say of a step's clue. */
export function wordsOfClue(field: string, values: number[]): Partial<ClueWords> | undefined {
  const rule = RULE_TABLE.find((each) => each.field === field);
  return rule?.stepWords?.(values) ?? rule?.words;
}

/** The clues that a cell is part of, for a screen reader. */
export const cluesHeardAt = (rules: Rules, cell: number): Value[] =>
  rulesInForce(rules).flatMap(([rule, clues]) =>
    clues.map((clue, index) =>
      rule.heard && (rule.single || rule.cells(clue).includes(cell)) ? rule.heard(clue, cell, index) : "",
    ),
  );
