// Who words each technique beyond the wings, which a plain diagram can do without. A technique that is missing here doesn't compile.
import type { Step } from "../../engine/step";
import type { Technique, TechniqueId } from "../../engine/techniques";
import type { StepWords, Writer } from "../common";
import type { Names } from "../names";
import * as basics from "./basics";
import * as chains from "./chains";
import { clueDigit, clueFit, joinedSums } from "./fits";
import { branches, net } from "./forcing";
import * as pairs from "./pairs";
import { fish, simpleColors, sueDeCoq } from "./patterns";
import { cageDigit, sum, thermometer } from "./sums";
import { transportedWing, xyzRing } from "./transports";
import { bug, rectangle } from "./uniqueness";

type Wing = Extract<Technique, { family: "wings" }>["id"];

const WRITERS: Record<Exclude<TechniqueId, Wing>, Writer> = {
  "full-house": basics.fullHouse,
  "hidden-single": basics.hiddenSingle,
  "naked-single": basics.nakedSingle,
  pointing: basics.lockedCandidates,
  claiming: basics.lockedCandidates,
  "naked-pair": basics.nakedSubset,
  "hidden-pair": basics.hiddenSubset,
  "naked-triple": basics.nakedSubset,
  "hidden-triple": basics.hiddenSubset,
  "naked-quad": basics.nakedSubset,
  "hidden-quad": basics.hiddenSubset,

  thermometer,
  "cage-sum": sum,
  "cage-digit": cageDigit,
  "rule-of-45": sum,
  "clue-sum": sum,
  "joined-sums": joinedSums,
  "barred-digits": pairs.barredDigits,
  "high-low": pairs.highAndLow,
  "clue-pair": pairs.pairedCells,
  "clue-fit": clueFit,
  "clue-digit": clueDigit,
  "rule-pointing": pairs.rulePointing,
  "rule-wing": pairs.ruleWing,
  "clue-conflict": pairs.clueConflict,

  "x-wing": fish,
  swordfish: fish,
  "finned-x-wing": fish,
  "sashimi-x-wing": fish,
  jellyfish: fish,
  "finned-swordfish": fish,
  "sashimi-swordfish": fish,
  "finned-jellyfish": fish,
  "sashimi-jellyfish": fish,

  skyscraper: chains.twoStrings,
  "two-string-kite": chains.twoStrings,
  "turbot-fish": chains.twoStrings,
  "empty-rectangle": chains.emptyRectangle,
  "simple-colors": simpleColors,

  "m-ring": chains.plain,
  "m-wing": chains.plain,
  "s-wing": chains.plain,
  "h-wing": chains.plain,
  "l-wing": chains.plain,
  "w-ring": chains.plain,
  "xyz-ring": xyzRing,
  "transported-wing": transportedWing,
  "als-xy-wing": chains.ofSets,
  "als-w-wing": chains.alsWWing,

  "unique-rectangle": rectangle,
  "avoidable-rectangle": rectangle,
  bug: bug,
  "hidden-rectangle": rectangle,

  "remote-pair": chains.remotePair,
  "x-chain": chains.plain,
  "xy-chain": chains.plain,
  aic: chains.plain,
  "grouped-aic": chains.plain,
  "als-aic": chains.ofSets,

  "sue-de-coq": sueDeCoq,
  "als-xz": chains.ofSets,
  "death-blossom": branches,
  "als-chain": chains.ofSets,

  "forcing-chain": branches,
  "forcing-net": net,
  guess: basics.guess,
};

export const writeBeyondWings = (step: Step, names: Names): StepWords =>
  WRITERS[step.technique as keyof typeof WRITERS](step, names);
