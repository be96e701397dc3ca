import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Advice, advise, type Question, topicOf } from "../../coach/advice";
import { hintAt, STAGES } from "../../coach/stages";
import { useJob } from "../../coach/use-job";
import type { SearchOptions } from "../../engine/engine";
import type { Action, Game } from "../../game";
import { useProofCase } from "../../slides/slide";
import { useWording } from "../../words/context";

/** A hint, or a verdict on something of the player's. A `drawn` chain is theirs only while the drawing stays as it is. */
export type HintRequest = { question?: Question; drawn?: Game["drawing"] };

/** What has been read of the answer to a request. */
type Reading = { request: HintRequest; allowed: string; first: Advice; latest: Advice; stage: number };

/**
 * The open hint. Only the request and the stage are kept: the advice is worked out from the game after each move, and
 * the hint closes once that is about something else, or other techniques are allowed.
 */
export function useHint(game: Game, dispatch: (action: Action) => void, search?: SearchOptions) {
  const wording = useWording();
  const [request, setRequest] = useState<HintRequest | null>(null);
  const [read, setRead] = useState<Reading | null>(null);
  const reading = read?.request === request ? read : null;
  const allowed = JSON.stringify(search ?? {});
  const args = useMemo(
    () => [game, search, { question: request?.question, reading: reading?.first }] as const,
    [request, game.past, game.noteStyle, allowed],
  );
  const job = useJob(request && advise, ...args);
  const current = request ? job.result : undefined;
  const isOver =
    (reading && reading.allowed !== allowed) ||
    (current && reading && topicOf(current) !== topicOf(reading.first)) ||
    (request?.drawn && request.drawn !== game.drawing);
  const isOpen = request !== null && !isOver;

  const counted = useRef("");
  useLayoutEffect(() => {
    if (!request) return;
    if (isOver) return setRequest(null);
    if (!current) return;
    setRead({ request, allowed, first: current, stage: STAGES.what, ...reading, latest: current });
    if (request.question || counted.current === topicOf(current)) return;
    counted.current = topicOf(current);
    dispatch({ type: "hinted" });
  }, [current, isOver]);

  // While a move is being weighed the card stays as it was, so that it doesn't blink, but it offers no move of its own.
  const advice = isOpen ? (current ?? reading?.latest) : undefined;
  const question = isOpen ? request.question : undefined;
  const reached = question && advice?.step ? STAGES.why : (reading?.stage ?? STAGES.what);
  const hint = useMemo(() => advice && hintAt(advice, reached, wording), [advice, reached, wording]);
  const error = isOpen && job.status === "failed" ? job.message : undefined;

  function more() {
    if (!isOpen || (question && advice)) setRequest({});
    else if (error) job.restart();
    else setRead((now) => now && { ...now, stage: now.stage + 1 });
  }

  const fresh = isOpen ? current : undefined;
  const apply: Action | undefined =
    fresh?.step && hint?.stage === STAGES.why
      ? { type: "apply", steps: [fresh.step], notes: fresh.notes, unlinks: Boolean(request?.drawn) }
      : undefined;
  return {
    isOpen,
    advice,
    /** Whether the advice is about the game as it is, and may be acted on. */
    isFresh: Boolean(fresh),
    hint,
    error,
    question,
    /** What plays the step, once it is explained. */
    apply,
    ...useProofCase(advice?.step),
    ask: (asked: HintRequest = {}) => setRequest({ ...asked }),
    more,
    close: () => setRequest(null),
  };
}

export type HintControl = ReturnType<typeof useHint>;
