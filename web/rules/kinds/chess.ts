import * as words from "../../generated/words/rules";
import { flagRule } from "../common";
import type { Rule } from "../rule";

export const antiKnight: Rule<boolean> = {
  ...flagRule("antiKnight", "anti-knight", words.antiKnight),
  move: { kind: "knight", area: 2 },
};

/** A king's other moves are along a row or a column, where digits differ anyway. */
export const antiKing: Rule<boolean> = {
  ...flagRule("antiKing", "anti-king", words.antiKing),
  move: { kind: "king", area: 1 },
};
