// Why a selection of cells is not a wing.
import type { Position } from "../engine/position";
import type { Rejection } from "../engine/results";
import { isWWing, techniqueOf } from "../engine/techniques";
import * as words from "../generated/words/rejections";
import { say, semicolons, sentences, type Value, type Wording } from "../words";
import { counting, type Names, namesFor, spelled } from "./names";
import { nameOf, oneOf } from "./titles";

/** The digits that can each be used twice, with two cells that show it. */
function unrestricted({ cells, digits }: Rejection, names: Names): Value {
  const pairs = digits.map((digit, index) => {
    const [first = "", second = ""] = cells.slice(2 * index).map(names.cell);
    return words.blindPair({ digit: names.digit(digit), first, second });
  });
  return words.unrestricted({ count: digits.length, digits: names.digits(digits), pairs: semicolons(...pairs) });
}

/** What the cells that are needed already make. */
function coreOf({ core, digits, technique }: Rejection, names: Names): Value {
  const needed = { ...counting(core), cells: names.cells(core) };
  if (technique) return words.coreIsWing({ ...needed, technique: oneOf(technique) });
  return words.coreIsSubset({ ...needed, held: digits.length, digits: names.digits(digits) });
}

function idle({ cells, digits, technique }: Rejection, names: Names): Value {
  const name = technique ? nameOf(technique) : words.wing;
  const isChain = technique && techniqueOf(technique).family === "chain-wings";
  if (digits.length !== 1) return (isChain ? words.idleChain : words.idleRing)({ name });
  const hasPincers = technique === "xy-wing" || (technique && isWWing(technique));
  const wing = { name, digit: names.digits(digits), count: cells.length, cells: names.cells(cells) };
  return (hasPincers ? words.idlePincers : words.idle)(wing);
}

function reasonOf(rejection: Rejection, names: Names): Value {
  const count = rejection.cells.length;
  const [cells, digits] = [names.cells(rejection.cells), names.digits(rejection.digits)];
  const tally = { size: spelled(count), digits, ...counting(rejection.digits) };
  const technique = rejection.technique ? oneOf(rejection.technique) : words.wing;
  switch (rejection.code) {
    case "too-few-cells":
      return count === 2 ? words.notAPair({ cells }) : words.tooFewCells;
    case "too-many-cells":
      return words.tooManyCells({ count });
    case "filled-cell":
      return words.filled({ count, cells });
    case "too-many-digits":
      return sentences(words.tooManyDigits(tally), words.asMany);
    case "too-few-digits":
      return sentences(words.tooFewDigits(tally), words.asMany);
    case "unrestricted":
      return unrestricted(rejection, names);
    case "padded":
      return words.padded({ count, cells, reason: coreOf(rejection, names) });
    case "naked-subset":
      return words.nakedSubset({ count, cells, digits });
    case "no-target":
      return idle(rejection, names);
    case "no-link":
      return words.noLink({ cells, digits: names.anyDigit(rejection.digits) });
    case "wrong-link":
      return words.wrongLink({ pair: names.cells(rejection.core), count, cells });
    case "loose-link":
      return words.looseLink({
        technique,
        pair: names.cells(rejection.core),
        house: names.house(rejection.house ?? 0),
        digits,
        cells,
      });
    case "extra-candidate":
      return words.extraCandidate({ technique, cells, digits });
    case "out-of-sight":
      return words.outOfSight({ technique, cells });
  }
}

export const describeRejection = (position: Position, rejection: Rejection, wording: Wording): string =>
  say(reasonOf(rejection, namesFor(position, wording)), wording);
