// The commands that answer for the puzzle as a whole.
import type { Engine } from "../../engine/engine";
import type { Position } from "../../engine/position";
import type { Check } from "../../engine/results";
import { describeCheck, describeRating } from "../../explain";
import { format } from "../../formats";
import { shortestFormat, writeLine } from "../../formats/write/format";
import * as words from "../../generated/words/cli";
import { say, sentences } from "../../words";
import type { Options } from "../options";
import { type Answer, searchOf } from "./answer";

export function rate(engine: Engine, position: Position, options: Options): Answer {
  const rating = engine.rate(position, searchOf(options));
  return {
    data: rating,
    text: () => `${writeLine(position)}  ${describeRating(rating, options)}`,
  };
}

/** A mistake of the player's is named, but doesn't itself say that nothing solves the position. */
function whyUnsolvable(position: Position, check: Check, options: Options): string {
  return say(
    sentences(check.status !== "no-solution" && words.noSolution, describeCheck(position, check, options)),
    options,
  );
}

export function solve(engine: Engine, position: Position, options: Options): Answer {
  const { count, solution } = engine.solve(position);
  const text = (): string => {
    if (!solution) return whyUnsolvable(position, engine.check(position), options);
    if (!options.to || options.to === "line") return writeLine({ values: solution });
    return format({ values: solution, givens: position.givens, candidates: solution.map(() => 0) }, options.to);
  };
  const remark = count === 2 ? say(words.oneOfSeveral, options) : undefined;
  return { data: { count, solution }, text, missing: !solution, remark };
}

export function convert(_: Engine, position: Position, options: Options): Answer {
  const hasEntries = position.values.some((value, cell) => value && position.givens?.[cell] === false);
  // Without --to, the plainest format that loses nothing.
  const name = options.to ?? shortestFormat(position, hasEntries ? "hodoku" : "grid");
  const text = format(position, name);
  const remark = say(
    sentences(position.rules && words.rulesAsRemark, hasEntries && name !== "hodoku" && words.losesEntries),
    options,
  );
  return { data: { text, position }, text: () => text, remark };
}
