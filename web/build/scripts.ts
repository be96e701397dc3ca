// Classic scripts, which work from file:// too. Each `import()` becomes a part, which web/parts/loader.ts loads.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, parse, relative, resolve } from "node:path";
import { minify } from "@swc/core";
import { type BuildOptions, build, type Plugin, transform } from "esbuild";
import { type OutputChunk, type Plugin as RollupPlugin, rollup } from "rollup";
import { partFile } from "../parts";
import type { ScriptPlan } from "../parts/loader";
import { cutIntoDeclarations } from "./declarations";
import { LATE_SOURCES, lateGroups } from "./late";
import { MINIFIED, type Script, SHARED_PARTS } from "./outputs";

const TSCONFIG = readFileSync("tsconfig.json", "utf8");

const write = (name: string, code: string) => writeFileSync(`dist/${name}.js`, code);
const moduleOf = (piece: string) => piece.split("#")[0] as string;
const textPartOf = (file: string) => `page-text-${basename(file, ".js")}`;
const definitions = (constants = {}) =>
  Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));

async function bundled(entry: string, options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({ ...MINIFIED, ...options, bundle: true, entryPoints: [entry], write: false });
  return outputFiles.map(({ text }) => text).join("");
}

export async function buildSharedParts(): Promise<void> {
  for (const [module, name] of Object.entries(SHARED_PARTS))
    write(name, partFile(name, `define(()=>{${await bundled(module, { globalName: "part" })}return part})`));
}

/** Which of these modules an import names, if any. */
function among(modules: string[], source: string, importer: string): string | undefined {
  const stem = relative(".", resolve(dirname(importer), source));
  return modules.find((module) => ["", ".js", ".ts", ".tsx", "/index.ts"].some((end) => stem + end === module));
}

/** The name of the part that an import means, if that is built apart. Otherwise the import as it is written. */
function outsideName(source: string, importer: string): string {
  if (source.startsWith("text:")) return textPartOf(source.slice("text:".length));
  return SHARED_PARTS[among(Object.keys(SHARED_PARTS), source, importer) ?? ""] ?? source;
}

const links = (script: Script): Plugin => ({
  name: "links",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^group:/ }, ({ path }) => ({ path: path.slice("group:".length), namespace: "group" }));
    onResolve({ filter: /^(text:|\.)/ }, ({ path, importer }) => {
      const outside = outsideName(path, importer);
      if (outside !== path) return { path: outside, external: true };
      const late = among(lateGroups(script).flat(), path, importer);
      return late ? { path: late, namespace: "late", sideEffects: false } : undefined;
    });
    for (const [namespace, sourceOf] of Object.entries(LATE_SOURCES))
      onLoad({ filter: /./, namespace }, async ({ path }) => ({
        contents: await sourceOf(path, script),
        resolveDir: ".",
      }));
  },
});

/** `web/page/learn/index.tsx` is "learn". */
function subjectOf(module: string): string {
  const { dir, name } = parse(module);
  return name === "index" ? basename(dir) : name;
}

/**
 * esbuild finds the modules, and is quick to join them. Where there are parts Rollup does that, since it gives each
 * only the modules whose code it uses, and not all that they import.
 */
async function modulesOf(script: Script): Promise<RollupPlugin> {
  const define = definitions(script.constants);
  const { outputFiles, metafile } = await build({
    ...MINIFIED,
    bundle: true,
    entryPoints: [script.entry],
    plugins: [links(script)],
    define,
    format: "esm",
    outdir: "dist",
    metafile: true,
    write: false,
  });
  const textOf = (end: string) => outputFiles.find(({ path }) => path.endsWith(end))?.text ?? "";
  if (script.styles) writeFileSync(`dist/${script.name}.css`, textOf(".css"));
  const ownModules = Object.keys(metafile.inputs).filter((file) => file.startsWith("web/"));
  const pieces = new Map<string, string>();
  return {
    name: "modules",
    resolveId(source, importer) {
      if (!importer || pieces.has(source)) return source;
      const found = metafile.inputs[moduleOf(importer)]?.imports.find(
        ({ path, original = path }) => original === source,
      );
      // A shared part is listed only under the name that it was given.
      return found && !found.external ? found.path : { id: outsideName(source, importer), external: true };
    },
    async load(id) {
      if (!script.parts) return textOf(".js");
      if (pieces.has(id)) return pieces.get(id);
      const [kind = "", module = ""] = id.split(":");
      if (kind === "late" || kind === "group") return LATE_SOURCES[kind](module, script, ownModules);
      if (id.endsWith(".css")) return "";
      const loader = id.endsWith("x") ? "tsx" : "ts";
      const { code } = await transform(readFileSync(id, "utf8"), {
        loader,
        format: "esm",
        tsconfigRaw: TSCONFIG,
        define,
      });
      for (const piece of cutIntoDeclarations(id, code)) pieces.set(...piece);
      return pieces.get(id);
    },
  };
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
