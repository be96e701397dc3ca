import { build } from "esbuild";
import { LOCALE_ENTRIES } from "./languages";
import { COMMON_OPTIONS, WITH_NAMES } from "./options";

export const LIBRARY_ENTRIES = {
  index: "web/index.ts",
  element: "web/widget/index.ts",
  viewer: "web/widget/viewer.ts",
  html: "web/html/index.tsx",
  "markdown-it": "web/html/markdown-it.ts",
  remark: "web/html/remark.ts",
  scan: "web/scan/index.ts",
  ...LOCALE_ENTRIES,
};

/** The ES module. Splitting keeps the plain JavaScript core in a file that loads only when it is needed. */
export async function bundleLibrary(): Promise<void> {
  await build({
    ...WITH_NAMES,
    entryPoints: LIBRARY_ENTRIES,
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    format: "esm",
    splitting: true,
    // Only the plug-in for markdown-it, which runs in Node, has one.
    supported: { "top-level-await": true },
  });
}

/** The second file that the page and the widget load where WebAssembly can't run. */
export async function bundlePlainCore(): Promise<void> {
  await build({ ...COMMON_OPTIONS, entryPoints: ["web/engine/plain-entry.ts"], outfile: "dist/sudoku-wings-plain.js" });
}
