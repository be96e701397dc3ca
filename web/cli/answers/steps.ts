import { findChain } from "../../coach/chain";
import { findStep } from "../../coach/find-step";
import { finish } from "../../coach/jobs";
import { mostUnlockedFirst, unlocks } from "../../coach/survey";
import type { Engine } from "../../engine/engine";
import type { Position } from "../../engine/position";
import type { Step } from "../../engine/step";
import { describePlayed, describeUnlocks, explain } from "../../explain";
import { describeChainFault } from "../../explain/chain-faults";
import * as words from "../../generated/words/cli";
import { say } from "../../words";
import { CommandFailure } from "../failure";
import type { Options } from "../options";
import { stepAsLine, stepText } from "../prose";
import { type Answer, searchOf } from "./answer";

/** Real positions have far fewer wings, but a contrived one can have hundreds of thousands. */
const DEFAULT_LIMIT = 5000;

const afterLine = (played: readonly Step[], options: Options): string[] =>
  played.length ? [say(words.after({ played: describePlayed(played, options) }), options)] : [];

function byUnlocks(engine: Engine, position: Position, steps: Step[]) {
  const gains = finish(unlocks(engine, position, steps));
  // Where singles finish the puzzle anyway, no step adds to them.
  const paired = steps.map((step, index) => ({ step, gain: gains[index] ?? { cells: 0, solved: true } }));
  return mostUnlockedFirst(paired, ({ gain }) => gain);
}

export function wings(engine: Engine, start: Position, options: Options): Answer {
  const { limit = DEFAULT_LIMIT, advance, kinds = "classic" } = options;
  const maxSize = options["max-size"];
  const advanced = advance ? finish(findStep(engine, start, {}, { kinds, maxSize })) : undefined;
  const { position, played } = advanced?.step ? advanced : { position: start, played: [] };
  const found = engine.wings(position, { kinds, maxSize, limit: limit + 1 });
  const more = found.length > limit;
  const sorted = options.sort === "unlocks" ? byUnlocks(engine, position, found.slice(0, limit)) : undefined;
  const steps = sorted?.map(({ step }) => step) ?? found.slice(0, limit);
  const line = (step: Step, index: number): string => {
    const gain = sorted?.[index]?.gain;
    const told = stepAsLine(position, step, options);
    return `${index + 1}. ${gain ? say(words.withGain({ step: told, gain: describeUnlocks(gain, options) }), options) : told}`;
  };
  const text = (): string => {
    if (!steps[0]) return say(advance ? words.noWingEver : words.noWingHere, options);
    const usualOrder = kinds === "all" ? words.wingsByEase : words.wingsBySize;
    const heading = say((sorted ? words.wingsByUnlocks : usualOrder)({ count: steps.length }), options);
    const list = steps.length > 1 ? [`\n${heading}`, ...steps.map(line)] : [];
    return [...afterLine(played, options), stepText(position, steps[0], options), ...list].join("\n");
  };
  return {
    data: { wings: steps, more, unlocks: sorted?.map(({ gain }) => gain), ...(advance && { position, played }) },
    text,
    remark: more && !options.limit ? say(words.moreWings({ limit: String(limit) }), options) : undefined,
  };
}

export function hint(engine: Engine, position: Position, options: Options): Answer {
  const step = engine.hint(position, searchOf(options));
  const none = position.values.every(Boolean) ? words.boardFull : words.noStep;
  return {
    data: { step, explanation: step && explain(position, step, options) },
    text: () => (step ? stepText(position, step, options) : say(none, options)),
  };
}

export function chain(engine: Engine, start: Position, options: Options): Answer {
  if (!options.chain) throw new CommandFailure('the input holds no chain: give one with --chain "(5=7)r3c9 - …"');
  const { position, played, steps, fault } = finish(findChain(engine, start, options.chain));
  const told = () =>
    fault ? [describeChainFault(position, fault, options)] : steps.map((step) => stepText(position, step, options));
  return {
    data: { steps, reason: fault, position, played },
    text: () => [...afterLine(played, options), told().join("\n\n")].join("\n"),
    missing: !steps.length,
  };
}
