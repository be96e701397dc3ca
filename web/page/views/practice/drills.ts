import { nameOf } from "../../../explain";
import * as words from "../../../generated/words/page-learn";
import type { Message } from "../../../words";
import type { Tally } from "../../storage/progress";

/** The wings that can be practised, easiest first. Larger sets are too rare. */
export const KINDS = [
  "xy-wing",
  "xyz-wing",
  "w-wing",
  "grouped-w-wing",
  "wxyz-wing",
  "vwxyz-wing",
  "uvwxyz-wing",
  "m-wing",
  "s-wing",
  "h-wing",
  "l-wing",
  "m-ring",
  "w-ring",
  "xyz-ring",
  "transported-wing",
  "als-xy-wing",
  "als-w-wing",
  "rule-wing",
] as const;

export type Kind = (typeof KINDS)[number];

/** One kind of wing, or a mix of them in which no exercise says which it is. */
export type Drill = Kind | "mixed";

export const DRILLS: Drill[] = ["mixed", ...KINDS];

export const isDrill = (id: unknown): id is Drill => DRILLS.includes(id as Drill);

/** A wing of sets has too many cells to be found with no word of what to look for, and the mix is classic. */
const MIXED_KINDS = KINDS.filter((kind) => !kind.startsWith("als-") && kind !== "rule-wing");

export const kindFor = (drill: Drill): Kind =>
  drill === "mixed" ? (MIXED_KINDS[Math.floor(Math.random() * MIXED_KINDS.length)] as Kind) : drill;

export const drillName = (drill: Drill): Message => (drill === "mixed" ? words.mixed : nameOf(drill));

export function describeTally({ solved, unaided, shown, streak, best }: Tally): Message {
  if (!solved) return shown ? words.noneSolved : words.notTried;
  return best > 1 ? words.tallyWithRun({ solved, unaided, streak, best }) : words.tally({ solved, unaided });
}
