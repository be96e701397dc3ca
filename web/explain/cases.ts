// A case of a proof, fact by fact, as sentences.
import type { Case, Fact, Step } from "../engine/step";
import * as shared from "../generated/words/explain";
import * as words from "../generated/words/explain-cases";
import { capitalized, joined, semicolons, sentences, type Value } from "../words";
import { becauseOf, cluesBetween } from "./clue-names";
import { marksWith } from "./common";
import { brokenConstraint, byConstraint } from "./equations";
import { factsAgainst, restsOnConstraint } from "./facts";
import { type Names, setLetter, spelled } from "./names";

const CORNERS = 4;
/** More facts than this are set out as a list. */
const LONGEST_RUN = 4;

/** With `isJustNamed`, the fact's one cell is "it". */
function claim(fact: Fact, step: Step, names: Names, isJustNamed = false): Value {
  const count = fact.cells.length;
  const cells = isJustNamed ? words.it : names.cells(fact.cells);
  const [digits, anyDigit] = [names.digits(fact.digits), names.anyDigit(fact.digits)];
  switch (fact.kind) {
    case "is":
      return isJustNamed ? shared.is({ cells, digits }) : names.is(fact.cells, fact.digits[0] ?? 0);
    case "not": {
      const [first = "", second = ""] = fact.cells.map(names.cell);
      if (count === 2) return words.neitherIs({ first, second, digits: anyDigit });
      return words.isNot({ count, cells, digits: anyDigit });
    }
    case "locked":
      return words.locked({ count, cells, digits });
    case "crowded":
      if (!fact.digits.length) return words.emptied({ count, cells });
      return words.crowded({ cells, digits, spelled: spelled(count) });
    case "homeless":
      return words.homeless({ house: names.house(fact.house ?? 0), digits: anyDigit });
    case "broken":
      return brokenConstraint(fact, step, names);
    case "deadly":
      return count > CORNERS ? words.deadlyBoard : words.deadlyCorners({ digits });
  }
}

/** Adds why a fact holds, where the cell doesn't show it at a glance. */
function withReason(claim: Value, fact: Fact, step: Step, names: Names): Value {
  const { basis, kind, cells, house, set } = fact;
  if (kind !== "broken" && restsOnConstraint(fact)) return byConstraint(claim, fact, step, names);
  if (kind !== "is") return claim;
  if (basis === "house" && house !== null)
    return words.byHouse({ claim, count: cells.length, house: names.house(house) });
  if (basis !== "set" || set.length < 2) return claim;
  const digits = names.digits(fact.digits);
  const index = marksWith(step, "set").findIndex((mark) => `${mark.cells}` === `${set}`);
  if (index >= 0) return words.bySet({ claim, letter: setLetter(index), digits });
  const shortage = { claim, digits, count: fact.shared.length, shared: names.digits(fact.shared) };
  return `${set}` === `${cells}` ? words.byOwnCount(shortage) : words.byCount({ ...shortage, cells: names.cells(set) });
}

/** Facts that build on all those before them: "a, then b, and so c". */
function run(facts: readonly Value[]): Value {
  if (facts.length < 3) return joined(words.twoFacts, facts);
  return words.lastFact({ most: joined(words.nextFact, facts.slice(0, -1)), last: facts.slice(-1) });
}

/** A case that assumes the very thing to be shown. */
function itself({ cells, digits }: Fact, names: Names): Value {
  const digit = names.digits(digits);
  if (cells.length > 2) return words.oneOfItself({ cells: names.cells(cells), digit });
  return words.itself({ cells: names.anyCell(cells), digit });
}

/** A chain may come back across itself. Its case is then impossible, which a reader must be told. */
function contradiction(facts: readonly Fact[], step: Step, names: Names): Value | undefined {
  const stated = (fact: Fact) => claim(fact, step, names);
  const against = (fact: Fact, count: number) => factsAgainst(names.position, facts.slice(0, count), fact);
  const reversal = facts.find((fact) => against(fact, 1).length);
  if (reversal) return words.againstPremise({ claim: stated(reversal) });
  const clash = facts.find((fact, index) => against(fact, index).length);
  const earlier = clash ? against(clash, facts.indexOf(clash)).map(stated) : [];
  return clash && words.againstEarlier({ earlier, claim: stated(clash) });
}

/** A fact of a forcing net, with the numbers of the lines that it rests on. */
export function lineText(fact: Fact, step: Step, names: Names): Value {
  const { kind, basis, cells, house, premises = [] } = fact;
  const stated = claim(fact, step, names);
  if (basis === "assumed") return words.supposeLine({ claim: stated });
  const after = { count: premises.length, lines: premises.map((index) => index + 1) };
  if (kind === "is" && basis === "cell") return capitalized(words.lineByCell({ claim: stated, ...after }));
  if (kind !== "is" || house === null)
    return capitalized(words.line({ claim: withReason(stated, fact, step, names), ...after }));
  return capitalized(words.lineByHouse({ claim: stated, places: cells.length, house: names.house(house), ...after }));
}

/** "If r3c7 is 5, r6c7 and r9c7 are 8 and 9." In a chain, each "not" opens a sentence. */
export function caseText({ facts }: Case, step: Step, names: Names): Value {
  const assumed = facts.filter((fact) => fact.basis === "assumed");
  const following = facts.filter((fact) => fact.basis !== "assumed");
  if (!following[0]) return sentences(...assumed.map((fact) => itself(fact, names)));

  const runs: Value[][] = [[]];
  following.forEach((fact, index) => {
    const opens = index > 0 && fact.kind === "not" && !restsOnConstraint(fact);
    const isSameCell = fact.cells.length === 1 && `${fact.cells}` === `${(following[index - 1] ?? assumed[0])?.cells}`;
    if (opens) runs.push([]);
    const stated = withReason(claim(fact, step, names, isSameCell && !opens), fact, step, names);
    const before = following[index - 1] ?? assumed[0];
    const rules = step.clashes && before && fact.basis === "sees" ? cluesBetween(step, before, fact) : [];
    runs[runs.length - 1]?.push(rules.length ? becauseOf(stated, rules) : stated);
  });

  const premise = assumed.map((fact) => claim(fact, step, names));
  // A list straight after the premise's comma would seem to start with the premise's digit.
  const suppose =
    following[0].kind === "locked" && following[0].cells.length > 2 ? words.supposeBeforeList : words.suppose;
  return sentences(
    ...runs.map((all, index) =>
      all.length > LONGEST_RUN
        ? (index ? words.goOnMany : words.supposeMany)({
            premise,
            most: semicolons(...all.slice(0, -1)),
            last: all.slice(-1),
          })
        : (index ? words.goOn : suppose)({ premise, facts: run(all) }),
    ),
    !facts.some(restsOnConstraint) && contradiction(facts, step, names),
  );
}
