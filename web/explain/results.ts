// What the engine's other answers say: checks, ratings and what a step unlocks.

import { ascending } from "../common/grid";
import type { Position } from "../engine/position";
import type { Check, Mistake, Rating, Unlocks } from "../engine/results";
import type { Step } from "../engine/step";
import * as words from "../generated/words/results";
import { unreadNames } from "../rules";
import { type Message, say, sentences, type Value, type Wording } from "../words";
import { type Names, namesFor } from "./names";
import { nameOf, tallyOf } from "./titles";

const MOST_CELLS_NAMED = 6;
const MOST_MISTAKES_NAMED = 3;

function someCells(cells: readonly number[], names: Names): Value[] {
  if (cells.length <= MOST_CELLS_NAMED) return cells.map(names.cell);
  const named = cells.slice(0, MOST_CELLS_NAMED - 1).map(names.cell);
  return [...named, words.moreCells({ count: cells.length - named.length })];
}

const oneMistake = ({ kind, cell, digit }: Mistake, names: Names): Value =>
  words.mistakes[kind]({ cell: names.cell(cell), digit: names.digit(digit) });

function allMistakes(mistakes: readonly Mistake[], names: Names): Value {
  const repeats = mistakes.filter(({ kind }) => kind === "repeat");
  const repeated = ascending(repeats.map(({ digit }) => digit)).map((digit) => {
    const cells = repeats.filter((repeat) => repeat.digit === digit).map(({ cell }) => cell);
    return words.repeated({ digit: names.digit(digit), cells: names.cells(ascending(cells)) });
  });
  const others = mistakes.filter(({ kind }) => kind !== "repeat");
  const all = [...repeated, ...others.map((mistake) => oneMistake(mistake, names))];
  const count = all.length - MOST_MISTAKES_NAMED;
  return count > 1 ? sentences(...all.slice(0, MOST_MISTAKES_NAMED), words.moreMistakes({ count })) : sentences(...all);
}

function verdict({ status, mistakes, ambiguous }: Check, names: Names): Value {
  const { rules, values } = names.position;
  switch (status) {
    case "ok":
      return words.ok;
    case "solved":
      return words.solved;
    case "mistakes":
      return allMistakes(mistakes, names);
    case "several-solutions": {
      const where = ambiguous.length > 0 && words.differ({ cells: someCells(ambiguous, names) });
      return sentences(rules ? words.severalUnderRules : words.severalSolutions, where, words.hintsHold);
    }
    case "dead-end":
      return rules ? words.ruledOut : words.deadEnd;
    case "undecided":
      return words.undecided;
    case "unread-rules":
      return (values.every(Boolean) ? words.fullButUnread : words.unreadRules)({ rules: unreadNames(rules) });
    case "no-solution": {
      if (rules?.unread?.length)
        return sentences(words.noSolutionAsRead({ rules: unreadNames(rules) }), allMistakes(mistakes, names));
      const suspects = mistakes.filter(({ kind }) => kind === "suspect-given").map(({ cell }) => cell);
      const cause =
        suspects.length > 1
          ? words.suspects({ cells: { or: someCells(suspects, names) } })
          : allMistakes(mistakes, names) || (rules ? words.noSuspectUnderRules : words.noSuspect);
      return sentences(words.noSolution, cause);
    }
  }
}

export const describeCheck = (position: Position, check: Check, wording: Wording): string =>
  say(verdict(check, namesFor(position, wording)), wording);

export const describeUnlocks = ({ cells, solved }: Unlocks, wording: Wording): string =>
  say(solved ? words.unlocksAll : words.unlocks({ count: cells }), wording);

export const levelName = (level: Rating["level"]): Message => words.levels[level];

export function describeRating({ difficulty, level, hardest, solved }: Rating, wording: Wording): string {
  if (!hardest) return say(solved ? words.nothingLeft : words.nothingToRate, wording);
  const rating = words.rating({ level: levelName(level), difficulty, name: nameOf(hardest) });
  return say(sentences(rating, !solved && words.partialRating), wording);
}

export const describePlayed = (steps: readonly Pick<Step, "technique">[], wording: Wording): string =>
  say(steps.length ? tallyOf(steps) : words.noSteps, wording);
