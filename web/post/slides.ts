// Words a post's boards, in the reader's wording.

import type { Overlays } from "../board/scene/overlays";
import { linksThatHold } from "../board/text/drawing-text";
import { isFaulty } from "../coach/advice";
import type { Position } from "../engine/position";
import { emptyDrawing } from "../engine/position/drawing";
import type { Check } from "../engine/results";
import type { Step } from "../engine/step";
import { describeCheck, describeEffect, describeRejection, nameOf, tallyOf, titleOf } from "../explain";
import { describeChainFault, drawChainFault } from "../explain/chain-faults";
import * as words from "../generated/words/post";
import type { Remark, Slide } from "../slides/slide";
import { slideOf } from "../slides/slide";
import { say, sentences, type Value, type Wording } from "../words";
import { isPlayable, type Post, type PostBoard } from "./prepare";
import type { PostSettings } from "./settings";

type Verdict = Omit<PostBoard, "played">;

/** Why the chain or the cells that were named prove nothing, if they were judged. */
export function whyRefused({ position, rejection, fault }: Verdict, wording: Wording): Value | undefined {
  if (fault) return describeChainFault(position, fault, wording);
  return rejection && words.notAWing({ reason: describeRejection(position, rejection, wording) });
}

/** A chain that fails is drawn up to its fault, under the author's own marks. */
export function overlaysOf({ position, step, rejection, chain, fault, drawing }: Verdict): Overlays {
  if (!fault || !chain) return { step, rejection, drawing };
  const { colours, links } = drawChainFault(position, chain, fault);
  const own = drawing ?? emptyDrawing();
  return { step, drawing: { ...own, colours: [...colours, ...own.colours], links: [...links, ...own.links] } };
}

/** Why a board doesn't show what was asked for. */
export function whyMissing(
  board: PostBoard,
  check: Check,
  { mode, isExact }: Pick<PostSettings, "mode" | "isExact">,
  wording: Wording,
  show = board.request?.show ?? (mode === "walkthrough" ? "hint" : {}),
): Value {
  const refusal = whyRefused(board, wording);
  if (refusal) return refusal;
  if (typeof show === "string") return words.noStep;
  const name = show.technique ? nameOf(show.technique) : words.anyWing;
  const named = String(Boolean(show.cells || show.eliminations || show.placements));
  return (isPlayable(board.position, check) && !isExact ? words.neverAppears : words.notHere)({ name, named });
}

function remarksOn(board: PostBoard, check: Check, settings: PostSettings, wording: Wording): Remark[] {
  const { position, played, step, missing, request } = board;
  const { mode } = settings;
  const isSolved = position.values.every(Boolean) && !isFaulty(check);
  const remarks: [Remark["tone"], Value | false][] = [
    [
      "bad",
      mode !== "play" &&
        isFaulty(check) &&
        sentences(describeCheck(position, check, wording), step && words.mayBeWrong),
    ],
    [
      "good",
      mode !== "play" &&
        isSolved &&
        (played.length ? words.finished : describeCheck(position, { ...check, status: "solved" }, wording)),
    ],
    ["plain", Boolean(missing) && whyMissing(board, check, settings, wording)],
    ["plain", Boolean(request?.unreadChain) && words.unreadChain({ cause: request?.unreadChain ?? "" })],
    ["note", mode !== "walkthrough" && played.length > 0 && words.playedFirst({ steps: tallyOf(played) })],
  ];
  return remarks.flatMap(([tone, said]) => (said ? { tone, text: say(said, wording) } : []));
}

export const stepLine = (position: Position, step: Step, wording: Wording): string =>
  say(words.stepLine({ title: titleOf(step), effect: describeEffect(position, step, wording) }), wording);

function dailyCaption(day: string, wording: Wording): string {
  const date = new Date(day).toLocaleDateString(wording.locale?.lang ?? "en-GB", {
    dateStyle: "long",
    timeZone: "UTC",
  });
  return say(words.dailyCaption({ date }), wording);
}

export function slidesOf({ day, check, boards }: Post, settings: PostSettings, wording: Wording): Slide[] {
  return boards.map((board, index) => {
    const { position, played, step, rejection, chain, fault, request } = board;
    const marks = settings.isExact && !(step || rejection || fault) ? position.marks : undefined;
    const overlays = { ...overlaysOf(board), marks, mistakes: check.mistakes, candidates: settings.candidates };
    const folds = settings.mode === "walkthrough" && played.length > 0;
    return {
      ...slideOf(position, overlays, wording),
      caption: index ? undefined : settings.caption || (day ? dailyCaption(day, wording) : position.title),
      remarks: remarksOn(board, check, settings, wording),
      fold: folds
        ? {
            summary: say(words.playedFirst({ steps: tallyOf(played) }), wording),
            lines: played.map((basic) => stepLine(position, basic, wording)),
          }
        : fault && chain && linksThatHold(position, chain, fault, wording),
      prose: request?.prose,
    };
  });
}
