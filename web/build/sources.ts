// What a classic script's imports mean: a module, a late module's stand-in, or a part that is built apart.
import { readFileSync } from "node:fs";
import { basename, dirname, relative, resolve } from "node:path";
import { build, type Plugin, transform } from "esbuild";
import type { Plugin as RollupPlugin } from "rollup";
import { cutIntoDeclarations } from "./declarations";
import { LATE_SOURCES, lateGroups } from "./late";
import { MINIFIED, type Script, SHARED_PARTS } from "./outputs";

const TSCONFIG = readFileSync("tsconfig.json", "utf8");

export const moduleOf = (piece: string) => piece.split("#")[0] as string;
export const textPartOf = (file: string) => `page-text-${basename(file, ".js")}`;
export const definitions = (constants = {}) =>
  Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));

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

/**
 * esbuild finds the modules, and is quick to join them. Where there are parts Rollup does that, since it gives each
 * only the modules whose code it uses, and not all that they import.
 */
export async function modulesOf(script: Script): Promise<RollupPlugin> {
  const define = definitions(script.constants);
  const { outputFiles, metafile } = await build({
    ...MINIFIED,
    bundle: true,
    entryPoints: [script.entry],
    plugins: [links(script)],
    define,
    format: "esm",
    metafile: true,
    write: false,
  });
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
      if (!script.parts) return outputFiles[0]?.text;
      if (pieces.has(id)) return pieces.get(id);
      const [kind = "", module = ""] = id.split(":");
      if (kind === "late" || kind === "group") return LATE_SOURCES[kind](module, script, ownModules);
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
