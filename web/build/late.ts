// The stand-ins for a script's late modules. web/parts/index.ts is their other side.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { identifiersIn } from "./declarations";
import type { Script } from "./outputs";

export const lateGroups = ({ late = [], rare = [] }: Script): string[][] => [...late, ...rare];

const pathOf = (module: string): string => JSON.stringify(resolve(module));

/** `late:MODULE` takes the module's place, and calls its functions once their group has loaded. */
async function standIn(module: string, script: Script): Promise<string> {
  const groups = lateGroups(script);
  const index = groups.findIndex((members) => members.includes(module));
  const exports = Object.entries(await import(resolve(module))).map(([name, value]) => {
    if (typeof value === "object")
      throw new TypeError(`${module} is a late module, so it can't export the object ${name}`);
    return `export const ${name} = ${typeof value === "function" ? `/* @__PURE__ */ named("${name}")` : JSON.stringify(value)};`;
  });
  return [
    `import { lateModule } from ${pathOf("web/parts/index.ts")};`,
    `const named = lateModule(${index}, () => import("group:${groups[index]?.[0]}"), ${script.rare?.flat().includes(module)});`,
    ...exports,
  ].join("\n");
}

const wordsByModule = new Map<string, Set<string>>();

function mentions(module: string, name: string): boolean {
  if (!wordsByModule.has(module)) wordsByModule.set(module, identifiersIn(readFileSync(module, "utf8")));
  return Boolean(wordsByModule.get(module)?.has(name));
}

/** `group:FIRST` exports the functions of all its group, but for those that none of the script's other `modules` mentions. */
async function group(first: string, script: Script, modules?: string[]): Promise<string> {
  const members = lateGroups(script).find(([module]) => module === first) ?? [];
  const exports = members.map(async (member) => {
    const isUsed = (name: string) => modules?.some((other) => other !== member && mentions(other, name)) ?? true;
    return `export { ${Object.keys(await import(resolve(member))).filter(isUsed)} } from ${pathOf(member)};`;
  });
  return (await Promise.all(exports)).join("\n");
}

export const LATE_SOURCES = { late: standIn, group };
