// The board that a post with the same settings would show, as a file.
import { diagramWith } from "../../board/diagram";
import { finish } from "../../coach/jobs";
import type { Engine } from "../../engine/engine";
import type { Position } from "../../engine/position";
import { describePlayed } from "../../explain";
import { readDrawingOn } from "../../formats/drawing";
import { attempt } from "../../formats/error";
import * as words from "../../generated/words/cli";
import { findBoard, isPlayable } from "../../post/prepare";
import type { Show } from "../../post/settings";
import { overlaysOf, whyMissing } from "../../post/slides";
import { say } from "../../words";
import { CommandFailure } from "../failure";
import type { Options } from "../options";
import { type Answer, searchOf } from "./answer";

function showOf({ "no-step": isBare, show, technique }: Options): Show | undefined {
  if (isBare) return "none";
  return technique && typeof show !== "string" ? { ...show, technique } : show;
}

export function draw(engine: Engine, start: Position, options: Options, warning?: string): Answer {
  const { locale, notation, theme, size, caption, marks = "" } = options;
  const [show, chain] = [showOf(options), options["no-step"] ? undefined : options.chain];
  const settings = { mode: "diagram", search: searchOf(options), isExact: false } as const;
  const check = engine.check(start);
  const board = finish(findBoard(engine, start, { show, chain, marks }, settings, isPlayable(start, check), check));
  const { position, played, step, missing } = board;
  const drawing = attempt(() => readDrawingOn(position, marks));
  if (drawing instanceof Error) throw new CommandFailure(`--marks: ${drawing.message}`);
  const look = { locale, notation, theme, size, caption, note: warning, candidates: !options["no-candidates"] };
  const svg = diagramWith(
    { ...overlaysOf({ ...board, drawing }), mistakes: warning ? check.mistakes : [] },
    position,
    step,
    look,
  );
  const isNamed = Boolean(chain || (show && show !== "none" && show !== "basics"));
  const remark = missing
    ? whyMissing(board, check, settings, options, show)
    : played.length > 0 && words.drawnAfter({ played: describePlayed(played, options) });
  return {
    data: { svg, step, position },
    text: () => svg,
    missing: isNamed && !step && Boolean(missing || warning),
    remark: remark ? say(remark, options) : undefined,
  };
}
