import { diagram } from "../../board/diagram";
import { type Advance, findStep, finish } from "../../coach";
import { findChain } from "../../coach/chain";
import type { Engine } from "../../engine/engine";
import type { Position } from "../../engine/position";
import { describePlayed, nameOf } from "../../explain";
import { describeChainFault, drawChainFault } from "../../explain/chain-faults";
import { readDrawingOn, writeDrawing } from "../../formats/drawing";
import { attempt } from "../../formats/error";
import * as words from "../../generated/words/cli";
import { say, type Value } from "../../words";
import { CommandFailure } from "../failure";
import type { Options } from "../options";
import { type Answer, searchOf } from "./answer";

type Subject = Advance & { absence?: Value; marks?: string };

const namesStep = ({ technique, show, chain }: Options): boolean => Boolean(technique || show || chain);

/** The step to draw, or why there is none. On a board with a mistake a wing may be false, so none is offered. */
function subjectOf(engine: Engine, start: Position, options: Options, hasMistake: boolean): Subject {
  const alone = { position: start, played: [], step: null };
  if (options["no-step"] || ((options.marks || hasMistake) && !namesStep(options))) return alone;
  if (options.chain) {
    const { position, played, steps, fault } = finish(findChain(engine, start, options.chain));
    if (!fault) return steps[0] ? { position, played, step: steps[0] } : { ...alone, absence: words.noChainOnMistake };
    const marks = writeDrawing(drawChainFault(position, options.chain, fault));
    return { position, played, step: null, marks, absence: describeChainFault(position, fault, options) };
  }
  const name = { ...options.show, technique: options.technique ?? options.show?.technique };
  const found = finish(findStep(engine, start, name, searchOf(options)));
  const sought = { name: name.technique ? nameOf(name.technique) : words.wing };
  return found.step ? found : { ...alone, absence: (name.cells ? words.noSuchStep : words.neverComesUp)(sought) };
}

export function draw(engine: Engine, start: Position, options: Options, warning?: string): Answer {
  const { locale, notation, theme, size, caption } = options;
  const {
    position,
    played,
    step,
    absence,
    marks = options.marks,
  } = subjectOf(engine, start, options, Boolean(warning));
  const fault = attempt(() => readDrawingOn(position, marks ?? ""));
  if (fault instanceof Error) throw new CommandFailure(`--marks: ${fault.message}`);
  const svg = diagram(position, step, {
    locale,
    notation,
    theme,
    size,
    caption,
    marks,
    note: warning,
    candidates: !options["no-candidates"],
  });
  const remark = absence ?? (played.length > 0 && words.drawnAfter({ played: describePlayed(played, options) }));
  return {
    data: { svg, step, position },
    text: () => svg,
    missing: Boolean(absence) && namesStep(options),
    remark: remark ? say(remark, options) : undefined,
  };
}
