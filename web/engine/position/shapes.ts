// The forms of a position's parts, for whatever reads them from storage or a link.
import {
  areCells,
  between,
  isBoolean,
  isCellNumber,
  isListOf,
  isOneOf,
  isText,
  optional,
  shaped,
} from "../../common/forms";
import { ALL_CANDIDATES } from "../../common/grid";
import { PAINTS } from "./drawing";

export const isMask = between(0, ALL_CANDIDATES);
export const isMasks = isListOf(isMask, 81);

/** What a position says about itself. */
export const ABOUT = {
  title: optional(isText),
  sketch: optional(shaped({ cells: isListOf(isCellNumber), symbols: optional(isListOf(isText)) })),
};

const digit = between(1, 9);
const isLinkEnd = shaped({ cells: areCells, digit });

export const isDrawing = shaped({
  colours: isListOf(shaped({ cell: isCellNumber, digit: optional(digit), colour: isOneOf(...PAINTS) })),
  links: isListOf(shaped({ strong: isBoolean, from: isLinkEnd, to: isLinkEnd })),
  labels: isListOf(shaped({ cell: isCellNumber, text: isText })),
  struck: isListOf(shaped({ cell: isCellNumber, digit })),
});
