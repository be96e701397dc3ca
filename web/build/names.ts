// Turns the core's tables into TypeScript, so that each id is defined once, in C.
import { readFileSync } from "node:fs";
import { writeGenerated } from "./generated";

const LIST_OF_GROUP: Record<string, string> = {
  ROLE: "ROLES",
  HOUSE_ROLE: "HOUSE_ROLES",
  FACT: "FACTS",
  BASIS: "BASES",
  STATUS: "STATUSES",
  MISTAKE: "MISTAKES",
  REJECTION: "REJECTIONS",
  CHAIN_FAULT: "CHAIN_FAULTS",
  LEVEL: "LEVELS",
};

/** The arguments of each `MACRO(...)` line, with strings still in their quotes. */
function rowsOf(path: string, macro: string): string[][] {
  const calls = readFileSync(path, "utf8").matchAll(new RegExp(`^${macro}\\((.*)\\)$`, "gm"));
  return [...calls].map(([, inside = ""]) => inside.split(", "));
}

const ladder = rowsOf("c/step/ladder.def", "TECHNIQUE");
const idsWith = (flag: string) => ladder.filter((row) => row.includes(`.${flag} = true`)).map(([, id]) => id);
const techniques = ladder.map(
  ([, id, name, family, tenths]) =>
    `  { id: ${id}, name: ${name}, family: ${family}, difficulty: ${Number(tenths) / 10} },`,
);
const words = rowsOf("c/step/vocabulary.def", "WORD");
const lists = Object.entries(LIST_OF_GROUP).map(([group, list]) => {
  const members = words.filter((row) => row[0] === group).map((row) => row[2]);
  return `export const ${list} = [${members.join(", ")}] as const;`;
});

const rules = rowsOf("c/grid/rules.def", "RULE").map(
  ([, id, most, fewestCells, mostCells, mostValues, least, greatest]) =>
    `  { id: ${id}, most: ${most}, fewestCells: ${fewestCells}, mostCells: ${mostCells}, mostValues: ${mostValues}, least: ${least}, greatest: ${greatest} },`,
);
const ruleIds = rowsOf("c/grid/rules.def", "RULE").map(([, id]) => id);

function constantIn(path: string, name: string): number {
  const [, value] = new RegExp(`\\b${name} = (\\d+)`).exec(readFileSync(path, "utf8")) ?? [];
  if (!value) throw new Error(`${path} doesn't define ${name}`);
  return Number(value);
}
const ruleBytes = constantIn("c/grid/rules.h", "RULE_BYTES");

const HOUSE_KINDS = {
  row: "ROW",
  column: "COLUMN",
  box: "BOX",
  diagonal: "DIAGONAL",
  window: "WINDOW",
  group: "DISJOINT_GROUP",
  extra: "EXTRA_REGION",
};
const firstHouses = Object.entries(HOUSE_KINDS).map(
  ([kind, name]) => `${kind}: ${constantIn("c/grid/grid.h", `FIRST_${name}`)}`,
);

let offset = 0;
const fields = rowsOf("c/request.def", "FIELD").map(([type = "", name = "", length]) => {
  const bits = Number(/\d+/.exec(type));
  const start = offset;
  offset += (Number(length) * bits) / 8;
  const key = name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  return `  ${key}: new Uint${bits}Array(buffer, at + ${start}, ${length}),`;
});

writeGenerated("names.ts", [
  `export const RULE_IDS = [${ruleIds.join(", ")}] as const;`,
  "export type RuleId = (typeof RULE_IDS)[number];",
  "export const RULES = [",
  ...rules,
  "] as const;",
  `export const RULE_BYTES = ${ruleBytes};`,
  `export const MOST_VALUES = ${constantIn("c/grid/rules.h", "MOST_VALUES")};`,
  `export const UNDECIDED = ${constantIn("c/count/count.h", "UNDECIDED")};`,
  `export const FIRST_HOUSE = { ${firstHouses} } as const;`,
  "export const requestIn = (buffer: ArrayBuffer, at: number) => ({",
  ...fields,
  `  ruleLength: new Uint16Array(buffer, at + ${offset}, 1),`,
  `  rules: new Uint8Array(buffer, at + ${offset + 2}, RULE_BYTES),`,
  "});",
  `export const REQUEST_BYTES = ${Math.ceil((offset + 2 + ruleBytes) / 4) * 4};`,
  "export const TECHNIQUES = [",
  ...techniques,
  "] as const;",
  'export type TechniqueId = (typeof TECHNIQUES)[number]["id"];',
  `export const SINGLES: readonly TechniqueId[] = [${idsWith("single")}];`,
  `export const CLUE_TECHNIQUES: readonly TechniqueId[] = [${idsWith("needs_clues")}];`,
  ...lists,
  `export const WORDS = [${words.map((row) => row[2]).join(", ")}] as const;`,
]);
