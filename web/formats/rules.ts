// The parser's side of rules: it turns their faults into ParseErrors.
import type { Rules } from "../rules";
import { faultInRules, rulesInText } from "../rules/variants";
import { readCells } from "./cell-names";
import { quoted, refusal } from "./error";

/** The rules in the text, added to any that are known. It leaves their sense to `requireWellFormed`. */
export function readRules(text: string, known?: Rules): Rules {
  const read = rulesInText(text, known, { readCells, quoted });
  if ("fault" in read) throw refusal(read.code, read.fault);
  return read.rules;
}

/** Rules that were written by hand or by a program, and may be any value at all. */
export function requireWellFormed(rules: unknown): asserts rules is Rules {
  const fault = faultInRules(rules);
  if (fault) throw refusal("malformed-rules", fault.words);
}
