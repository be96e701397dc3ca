// Classic scripts, which work from file:// too. Each `import()` becomes a part, which web/parts/loader.ts loads.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, parse } from "node:path";
import { minify } from "@swc/core";
import { type BuildOptions, build, transform } from "esbuild";
import { type OutputChunk, type Plugin as RollupPlugin, rollup } from "rollup";
import { partFile } from "../parts";
import type { ScriptPlan } from "../parts/loader";
import { MINIFIED, type Script, SHARED_PARTS } from "./outputs";
import { definitions, moduleOf, modulesOf, textPartOf } from "./sources";

const write = (name: string, code: string) => writeFileSync(`dist/${name}.js`, code);
async function bundled(entry: string, options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({ ...MINIFIED, ...options, bundle: true, entryPoints: [entry], write: false });
  return outputFiles.map(({ text }) => text).join("");
}

export async function buildSharedParts(): Promise<void> {
  for (const [module, name] of Object.entries(SHARED_PARTS))
    write(name, partFile(name, `define(()=>{${await bundled(module, { globalName: "part" })}return part})`));
}

/** `web/page/views/learn/index.tsx` is "learn". */
function subjectOf(module: string): string {
  const { dir, name } = parse(module);
  return name === "index" ? basename(dir) : name;
}

async function partsOf(script: Script): Promise<OutputChunk[]> {
  const asked = new Set<string>();
  const noting: RollupPlugin = {
    name: "noting",
    moduleParsed: (module) => module.dynamicallyImportedIds.forEach((id) => void asked.add(id)),
  };
  const bundle = await rollup({
    input: script.entry,
    plugins: [await modulesOf(script), noting],
    treeshake: Boolean(script.parts) && { moduleSideEffects: false, propertyReadSideEffects: false },
    preserveEntrySignatures: false,
    logLevel: "warn",
    onwarn: ({ code, message }) => code === "CIRCULAR_DEPENDENCY" || console.warn(message),
  });
  const { output } = await bundle.generate({
    format: "amd",
    generatedCode: { preset: "es2015", symbols: false },
    interop: "esModule",
    exports: "named",
    esModule: false,
    minifyInternalExports: true,
    hoistTransitiveImports: false,
    experimentalMinChunkSize: 800,
    entryFileNames: `${script.name}.js`,
    chunkFileNames: ({ moduleIds }) =>
      `${script.parts}${subjectOf(moduleIds.find((id) => asked.has(id)) ?? "shared")}.js`,
  });
  return output as OutputChunk[];
}

/** A script that is worth cutting into parts is worth a second minifier too, which saves 5% after gzip. */
async function shrunk(code: string, { parts }: Script): Promise<string> {
  const small = (await transform(code, MINIFIED)).code;
  return parts ? (await minify(small, { ecma: 2020, format: { asciiOnly: true } })).code : small;
}

/** Writes a script and its parts, and gives their files' names. Build first the files whose text it imports. */
export async function buildScript(script: Script): Promise<string[]> {
  const { name, whole } = script;
  const nameOf = (file: string) => basename(file, ".js");
  const chunks = await partsOf(script);
  const codes = await Promise.all(chunks.map(({ code }) => shrunk(code, script)));
  const needs = Object.fromEntries(
    chunks.map((chunk) => [nameOf(chunk.fileName), chunk.imports.map(nameOf).filter((part) => part !== name)]),
  );
  const hash = createHash("sha256").update(codes.join()).digest("hex").slice(0, 8);
  const plan: ScriptPlan = { entry: name, build: hash, needs, whole: whole?.name };
  const loader = await shrunk(await bundled("web/parts/loader.ts", { define: definitions({ PLAN: plan }) }), script);

  const parts = new Map(Object.keys(needs).map((part, index) => [part, partFile(hash + part, codes[index] ?? "")]));
  for (const [part, code] of parts) {
    const hint = script.eager?.some((end) => part.endsWith(end)) ? "//# allFunctionsCalledOnLoad\n" : "";
    write(part, hint + code + (part === name ? loader : ""));
  }

  if (whole) {
    const partOf = (module: string) => {
      const chunk = chunks.find(({ moduleIds }) =>
        moduleIds.some((id) => moduleOf(id) === module || id === `group:${module}`),
      );
      if (!chunk) throw new Error(`${name} has no part for ${module}`);
      return nameOf(chunk.fileName);
    };
    for (const module of whole.beside) parts.delete(partOf(module));
    for (const [module, other] of Object.entries(whole.instead))
      parts.set(partOf(module), partFile(hash + partOf(module), `define(["${partOf(other)}"],part=>part)`));
    write(whole.name, [...parts.values(), loader].join(""));
  }

  const texts = chunks.flatMap(({ dynamicImports }) => dynamicImports.filter((id) => id.startsWith(textPartOf(""))));
  for (const part of texts) {
    const text = readFileSync(`dist/${part.slice(textPartOf("").length)}.js`, "utf8");
    write(part, partFile(part, `define(()=>({default:${JSON.stringify(text)}}))`));
  }
  return [...new Set([...Object.keys(needs), ...texts])].map((part) => `${part}.js`);
}
