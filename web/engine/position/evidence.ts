// Whether a puzzle was read rightly. A published puzzle has exactly one solution, so a reading that gives one is right.

import { ALL_CANDIDATES } from "../../common/grid";
import { bindingRules, confirmed, isGuessedAt } from "../../rules";
import type { Position, Rules } from ".";
import { geometryOf } from "./geometry";

const isInDoubt = (rules: Rules | undefined): rules is Rules =>
  Boolean(rules?.unconfirmed || rules?.unread?.some(isGuessedAt));

/** Marks in a picture that couldn't be read are a question for the player alone. */
export const awaitsPlayer = ({ unconfirmed, unread }: Rules): boolean =>
  Boolean(unconfirmed && unread?.includes("picture"));

/** Cells that nobody has marked take the candidates that the new rules allow. */
export function underRules({ rules: earlier, ...position }: Position, rules: Rules | undefined): Position {
  const [before, after] = [earlier, rules].map((set) => geometryOf(set).legalCandidates(position.values));
  const candidates = position.candidates.map((mask, cell) => (mask === before?.[cell] ? (after?.[cell] ?? 0) : mask));
  return { ...position, candidates, ...(rules && { rules }) };
}

/** The position, once the player has said that its clues have their usual meaning. */
export const confirmPosition = (position: Position): Position =>
  position.rules?.unconfirmed ? underRules(position, confirmed(position.rules)) : position;

/** Without what was only suspected. Nothing if a classic puzzle is left. */
function withoutDoubts(rules: Rules): Rules | undefined {
  const { unread: all = [], text, shapes, ...read } = confirmed(rules);
  const unread = all.filter((id) => !isGuessedAt(id));
  if (!unread.length && !Object.keys(read).length) return undefined;
  return { ...read, ...(unread.length && { unread }), ...(text && { text }), ...(shapes && { shapes }) };
}

export function createEvidence(hasOneSolution: (puzzle: Position) => boolean) {
  let latest: { key: string; isRight: boolean } | undefined;

  /** Only givens count: a player's entries would make any reading look right. */
  function settledRules({ values, givens, rules }: Position): Rules | undefined {
    if (!isInDoubt(rules) || !givens || awaitsPlayer(rules)) return rules;
    const digits = values.map((value, cell) => (givens[cell] ? value : 0));
    const sure = withoutDoubts(rules);
    const key = JSON.stringify([digits, sure]);
    if (latest?.key !== key) {
      const { unread: _, ...read } = sure ?? {};
      const candidates = digits.map((digit) => (digit ? 0 : ALL_CANDIDATES));
      latest = { key, isRight: hasOneSolution({ values: digits, givens, candidates, ...(sure && { rules: read }) }) };
    }
    return latest.isRight ? sure : rules;
  }

  return {
    settle(position: Position): Position {
      const rules = settledRules(position);
      return rules === position.rules ? position : underRules(position, rules);
    },
    /** The position under the rules that a step may rest on. */
    forReasoning: (position: Position): Position =>
      isInDoubt(position.rules) ? { ...position, rules: bindingRules(settledRules(position)) } : position,
  };
}
