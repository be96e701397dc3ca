// What Play adds to the coach's stages: verdicts on the player's own wings and chains, and the candidates that a step needs.
import type { BoardProps } from "../../board/board";
import { STAGES } from "../../coach/stages";
import { isUnchecked } from "../../engine/chain";
import { isSingle } from "../../engine/techniques";
import { describeRejection } from "../../explain";
import { describeChainFault, drawChainFault } from "../../explain/chain-faults";
import * as words from "../../generated/words/play-hint";
import type { Value, Wording } from "../../words";
import type { HintControl } from "./use-hint";

export function hintTitle({ advice, hint, question }: HintControl): Value {
  if (!hint || !question || hint.kind === "mistake") return hint?.title ?? words.title;
  if (advice?.fault && isUnchecked(advice.fault)) return words.chainUnchecked;
  if ("chain" in question) return hint.step ? words.chainHolds : words.chainFails;
  return hint.step ? words.yes : words.notAWing;
}

/** The hint as one text, which is also what a screen reader says. */
export function hintText({ isOpen, advice, hint, error }: HintControl, wording: Wording): Value {
  if (error) return words.failed({ reason: error });
  if (advice?.rejection) return describeRejection(advice.position, advice.rejection, wording);
  if (advice?.fault) return describeChainFault(advice.position, advice.fault, wording);
  return hint?.message ?? (isOpen ? words.looking : "");
}

/** Whether the board shows every candidate for now, in place of the player's own marks. */
export const showsAllCandidates = ({ advice, hint }: HintControl): boolean =>
  Boolean(advice?.rejection || advice?.fault || (hint?.step && hint.stage >= STAGES.pattern && !isSingle(hint.step)));

export function hintOverlay(control: HintControl): Partial<BoardProps> {
  const { advice, hint, question, proofCase } = control;
  if (!advice || !hint) return {};
  const { position, rejection, fault } = advice;
  const board = { digit: null, lit: [], ...(showsAllCandidates(control) && { position, marks: undefined }) };
  if (rejection) return { ...board, rejection };
  if (fault && question && "chain" in question) {
    return { ...board, drawing: drawChainFault(position, question.chain, fault) };
  }
  if (!hint.step || hint.stage < STAGES.pattern) return { ...(hint.stage > STAGES.what && { lit: [] }), ...hint.view };
  return { ...board, pairs: false, shaded: [], drawing: null, proofCase, ...hint.view };
}
