// A puzzle's rules in thin lines, for where there is no room for their own drawing, or it would hide a picture.
import type { Rules } from "../../rules";
import { outlineOf } from "../../rules/plane";
import { drawRules } from "../../rules/variants";

export function outlinesOf(rules: Rules) {
  const parts = drawRules(rules).flatMap((layer) => layer.parts);
  // What is only paper is there to clear a place for a number.
  const clues = parts.flatMap((part) => ("path" in part && (part.stroke || part.fill !== "paper") ? part.path : []));
  const regions = rules.regions?.map((cells) => outlineOf(cells)) ?? [];
  return { path: [...regions, ...clues].join(""), numbers: parts.filter((part) => "text" in part) };
}
