// All that a command prints for one puzzle, as plain data.

import { isFaulty } from "../coach/advice";
import type { Chain } from "../engine/chain";
import type { Engine } from "../engine/engine";
import type { Position } from "../engine/position";
import { awaitsPlayer, confirmPosition } from "../engine/position/evidence";
import { withPartialMarksAside } from "../engine/position/partial-marks";
import { describeCheck } from "../explain";
import { writeLine } from "../formats/write/format";
import * as words from "../generated/words/cli";
import { describeUnread } from "../rules";
import { say, sentences, type Value } from "../words";
import type { Answer, Command } from "./answers/answer";
import type { Options } from "./options";

type Place = { file?: string; line?: number };

/** A post may come with a chain. A picture comes with the cells that may be misread, and what to say of its reading. */
export type Puzzle = { position: Position; hasMarks?: boolean; chain?: Chain; doubtful?: number[]; cautions?: Value[] };

/** A puzzle, or what is wrong with the input there. */
export type Task = { place: Place } & (Puzzle | { fault: Value });

/** Input that can't be read has no `text`. */
export type Reply = { warnings: string[]; text?: string; missing?: boolean };

const placed = ({ file, line }: Place, warning: Value, options: Options): string =>
  (file ? `${file}: ` : "") + say(line ? words.atLine({ line, warning }) : warning, options);

export function replyTo(engine: Engine, command: Command, task: Task, given: Options): Reply {
  if ("fault" in task) return { warnings: [placed(task.place, task.fault, given)] };
  const { position: read, place, hasMarks, chain, doubtful } = task;
  const settled = engine.settle(given["confirm-rules"] ? confirmPosition(read) : read);
  const takesMarks = !hasMarks || given["complete-marks"] || (command.keepsMarks && !doubtful);
  const position = takesMarks ? settled : withPartialMarksAside(settled);
  const cautions = [...(task.cautions ?? []), position !== settled && words.partialMarks];
  const options = chain ? { ...given, chain } : given;
  const { title, rules, sketch } = position;
  // A sketch isn't meant to have one solution.
  const check = command.checks && !sketch ? engine.check(position) : undefined;
  const trouble =
    check && check.status !== "ok" && check.status !== "solved" && describeCheck(position, check, options);
  const question = rules?.unconfirmed && (rules.text ? words.confirmText({ text: rules.text }) : words.confirmRules);
  const waits = rules && awaitsPlayer(rules);
  const faulty = check && isFaulty(check);
  const refusal = (faulty || waits) && command.refusal;
  const warning = (faulty && trouble) || undefined;
  const answer = refusal
    ? {
        data: refusal,
        text: () => say(waits ? words.confirmRules : sentences(words.mendFirst, trouble), options),
        missing: true,
      }
    : command.answer?.(engine, position, options, warning);
  const { data, text, missing, remark } = answer as Answer;
  const warningsOf = (remarks: (Value | false | undefined)[]) =>
    remarks.filter(Boolean).map((warning) => placed(place, warning as Value, options));
  if (options.json) {
    const mistakes = check?.mistakes.length ? check.mistakes : undefined;
    const about = {
      ...place,
      puzzle: writeLine(position),
      title,
      rules,
      status: check?.status,
      mistakes,
      doubtful,
    };
    return { warnings: warningsOf(cautions), text: JSON.stringify({ ...about, ...data }), missing };
  }
  const remarks = [
    ...cautions,
    check?.status !== "unread-rules" && describeUnread(rules),
    !refusal && trouble,
    !(waits && refusal) && question,
    remark,
  ];
  return { warnings: warningsOf(remarks), text: text(), missing };
}
