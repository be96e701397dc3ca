// Everything that is an alternating chain, open or closed into a loop.

import { unique } from "../../common/grid";
import type { LinkEnd, Step } from "../../engine/step";
import * as caseWords from "../../generated/words/explain-cases";
import * as words from "../../generated/words/explain-chains";
import { capitalized, filled, sentences, type Value } from "../../words";
import { caseText } from "../cases";
import {
  conclude,
  housesIn,
  marksWith,
  type Reason,
  removals,
  type StepWords,
  so,
  targetsOf,
  type Writer,
} from "../common";
import { anyOf, distinct, excludedByAll, excludes } from "../ends";
import { eureka } from "../eureka";
import { type Names, setLetter } from "../names";

/** What makes a chain of this kind, so that a player can find the next one. */
type Shape = (step: Step, names: Names) => Value;

const strongHouses = (step: Step): number[] =>
  unique(step.links.flatMap(({ strong, house }) => (strong && house !== null ? house : [])));

export const almostLockedSets: Shape = (step, names) => {
  const sets = marksWith(step, "set").map(({ cells }, index) =>
    words.set({ letter: setLetter(index), cells: names.cells(cells), digits: names.digits(names.held(cells)) }),
  );
  return sentences(...sets, sets.length > 0 && words.almostLocked({ count: sets.length }));
};

function openChain(step: Step, first: LinkEnd, last: LinkEnd, names: Names): StepWords {
  const claim = names.is(first.cells, first.digit);
  const isSame = distinct([first, last]).length === 1;
  return {
    summary: isSame ? words.sameEnds({ claim }) : words.oneEnd({ claim: anyOf([first, last], names) }),
    cases: step.cases.map((proof) =>
      proof.facts.length > 1
        ? caseText(proof, step, names)
        : (isSame ? words.nothingToProve : words.firstEnd)({ claim }),
    ),
    conclusion: sentences(isSame && so(claim), excludedByAll([first, last], step, names)),
  };
}

function loop(step: Step, names: Names): StepWords {
  const weak = step.links.filter(({ strong }) => !strong);
  const byLinks = weak.map(
    ({ from, to }): Reason => [
      (values) => capitalized(words.loopLink({ ...values, claim: anyOf([from, to], names) })),
      (target) => [from, to].every((end) => excludes(end, target, step, names)),
    ],
  );
  return { summary: words.loop, conclusion: conclude(step, names, ...byLinks, [words.loopSet]) };
}

const chain =
  (shape: Shape): Writer =>
  (step, names) => {
    const [first, last] = [step.links[0], step.links[step.links.length - 1]];
    if (!first || !last) throw new RangeError(`a step of ${step.technique} needs links`);
    const stepWords = step.ring ? loop(step, names) : openChain(step, first.from, last.to, names);
    return { ...stepWords, summary: sentences(shape(step, names), stepWords.summary), eureka: eureka(step, names) };
  };

export const twoStrings = chain((step, names) => {
  const joint = step.links[1];
  const cells = names.cells(joint ? [...joint.from.cells, ...joint.to.cells] : []);
  return words.twoStrings({ houses: names.houses(strongHouses(step)), digit: names.digits(step.digits), cells });
});

export const emptyRectangle = chain((step, names) => {
  const [box = 0] = housesIn(step, "base");
  const line = names.houses(strongHouses(step).filter((house) => house !== box));
  return words.emptyRectangle({ box: names.house(box), digit: names.digits(step.digits), line });
});

/** One whose shape has a sentence under its technique's id. */
export const plain = chain(({ technique, digits }, names) =>
  filled(words.shapes[technique as keyof typeof words.shapes], { digit: names.digits(digits) }),
);

export const ofSets = chain(almostLockedSets);

export const alsWWing = chain((step, names) => {
  const link = words.alsWLink({
    house: names.houses(housesIn(step, "base")),
    digit: names.digit(step.links[0]?.to.digit ?? 0),
  });
  return sentences(almostLockedSets(step, names), link);
});

/** Its chain proves one digit, but the same cells read backwards prove the other. */
export const remotePair: Writer = (step, names) => {
  const [start = 0, ...rest] = step.cells;
  const digit = step.links[0]?.from.digit ?? 0;
  const pair = [digit, ...step.digits.filter((other) => other !== digit)];
  const digits = names.digits(step.digits);
  const targets = targetsOf(step);
  return {
    summary: words.remotePair({ cells: names.cells(step.cells), digits }),
    cases: pair.map((own, turn) => {
      const facts = rest.map((cell, index) => names.is([cell], pair[(turn + index + 1) % 2] ?? 0));
      return caseWords.suppose({ premise: names.is([start], own), facts });
    }),
    conclusion: words.remoteResult({
      digits,
      count: targets.length,
      cells: names.cells(targets),
      removals: removals(step.eliminations, names),
    }),
    eureka: eureka(step, names),
  };
};
