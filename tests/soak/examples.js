import { readFileSync } from "node:fs";
import { fromText, positionOf } from "../support/grid.js";

/** A few seeded positions. Between them they show every technique, rectangle type and kind of ring, and each mutant. */
export const EXAMPLES = readFileSync(new URL("fixtures/every-technique.txt", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map(fromText);

export const RULE_TECHNIQUES = ["thermometer", "cage-sum", "cage-digit", "rule-of-45"];

/** An empty board that shows each of those. */
export const CAGED = {
  ...positionOf("0".repeat(81)),
  rules: {
    cages: [
      { cells: [0, 1], sum: 3 },
      { cells: [2, 3], sum: 17 },
      { cells: [4, 5, 6, 7], sum: 20 },
    ],
    thermos: [[36, 37, 47]],
  },
};
