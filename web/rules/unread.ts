// The sites' ids for the rules that we don't read, in a player's words.
import * as words from "../generated/words/rules-unread";
import type { Message, Value } from "../words";
import { RULE_TABLE } from "./table";

type Foreign = keyof typeof words.names;

/** What has no descriptor. Each is tried in turn on an id in small letters, with nothing between its words. */
const FOREIGN: Record<Foreign, RegExp> = {
  written: /^rules(et)?$/,
  drawings: /^(lines?|circles?|rectangles?|text|overlays|underlays|cosmetic.*|shapes|drawings?)$/,
  picture: /^picture$/,
  fog: /fog/,
  negative: /^negative/,
  xSums: /^xsum/,
  doubleArrows: /^doublearrow/,
  slowThermos: /^slowthermo/,
  extremes: /^(m(ax|in)imum|fortress)/,
  clones: /^(clone|samevalues)/,
  skyscrapers: /skyscraper/,
  numberedRooms: /^numberedroom/,
  entropic: /entrop/,
  modular: /^modular/,
  zippers: /^zipper/,
  nabners: /^nabner/,
  lockouts: /^lockout/,
  parityLines: /^parity/,
  sumLines: /^(sum|ten)line/,
  sequences: /^sequence/,
  indexing: /index/,
  countingCircles: /^countingcircle/,
  colors: /^colou?r/,
  custom: /^(custom|code|constraints?$|binary|pair|nfa|regex)/,
};

/** One of our own rules is unread where a source has it in a form that we can't follow. */
function nameOf(id: string): Message | undefined {
  const foreign = (Object.keys(FOREIGN) as Foreign[]).find((name) => FOREIGN[name].test(id));
  if (foreign) return words.names[foreign];
  const singular = (field: string) => field.toLowerCase().replace(/e?s$/, "");
  return RULE_TABLE.find(({ field, knownAs }) => knownAs?.test(id) ?? id.startsWith(singular(field)))?.words?.name;
}

/** Each name comes once. An id that we don't know is quoted. */
export function namesOfUnread(ids: readonly string[]): Value[] {
  const names = [...new Set(ids)].map((id) => {
    if (id.startsWith("data-")) return words.fileField({ name: id.slice("data-".length) });
    return nameOf(id.toLowerCase().replace(/[^a-z]/g, "")) ?? id;
  });
  return [...new Set(names)].map((name) => (typeof name === "string" ? words.quotedId({ id: name }) : name));
}
