// Which lesson teaches a technique. It has no lesson's text, so that a hint can link to one without loading any.
import type { TechniqueId } from "../../engine/techniques";

const TAUGHT: Record<string, TechniqueId[]> = {
  basics: [
    "full-house",
    "hidden-single",
    "naked-single",
    "pointing",
    "claiming",
    "naked-pair",
    "hidden-pair",
    "naked-triple",
    "hidden-triple",
    "naked-quad",
    "hidden-quad",
  ],
  "xy-wing": ["xy-wing"],
  "xyz-wing": ["xyz-wing"],
  "w-wing": ["w-wing", "grouped-w-wing"],
  "wxyz-wing": ["wxyz-wing"],
  "rings-and-larger-wings": ["vwxyz-wing", "uvwxyz-wing", "tuvwxyz-wing", "stuvwxyz-wing", "rstuvwxyz-wing"],
  "letter-wings": ["m-wing", "s-wing", "h-wing", "l-wing"],
  "rings-and-transports": ["m-ring", "w-ring", "xyz-ring", "transported-wing"],
  "wings-of-sets": ["als-xz", "als-xy-wing", "als-w-wing"],
  "across-a-rule": ["rule-wing"],
};

/** The lesson's id, if the technique has one. Its address is `#learn/` and the id. */
export const lessonFor = (technique: TechniqueId): string | undefined =>
  Object.keys(TAUGHT).find((lesson) => TAUGHT[lesson]?.includes(technique));
