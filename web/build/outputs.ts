// What dist/ holds, but for the page (page.ts) and the extension (extension.ts). dist.ts makes it all.
import type { BuildOptions } from "esbuild";
import { TRANSLATIONS } from "./catalogues";

/** The oldest browsers that the bundles' syntax allows. */
export const TARGET = ["chrome88", "firefox90", "safari15", "node18"];

export const MINIFIED = {
  minify: true,
  target: TARGET,
  // esbuild would spell `?.` out for a fault of Chrome 88's, which needs a call such as `f?.(...list, last)`.
  supported: { "optional-chain": true },
  logLevel: "warning",
} satisfies BuildOptions;

/** The package's modules, each with its source. `exports` in package.json names them. */
export const MODULES: Record<string, string> = {
  index: "web/index.ts",
  element: "web/widget/index.ts",
  html: "web/html/index.tsx",
  "markdown-it": "web/html/markdown-it.ts",
  remark: "web/html/remark.ts",
  attach: "web/attach/index.ts",
  astro: "web/html/astro.ts",
  scan: "web/scan/index.ts",
  "locales/index": "web/words/create-locale.ts",
  ...Object.fromEntries(TRANSLATIONS.map((lang) => [`locales/${lang}`, `web/generated/locales/${lang}.ts`])),
};

export const COPIES = {
  "attach.html": "web/attach/sample.html",
  "embed.html": "web/embed/embed.html",
};

/** Parts that import nothing of a script's, and so serve them all: each module, with its file in dist/. */
export const SHARED_PARTS: Record<string, string> = {
  ...Object.fromEntries(TRANSLATIONS.map((lang) => [`web/generated/locales/${lang}.ts`, `sudoku-wings-${lang}`])),
  "web/words/site-words.ts": "sudoku-wings-words",
  "web/generated/plain.js": "sudoku-wings-plain",
  "web/generated/hint-plain.js": "sudoku-wings-attach-plain",
  "web/generated/scan-plain.js": "page-scan-plain",
};

/** A classic script, which scripts.ts builds. */
export type Script = {
  entry: string;
  /** Its file in dist/, without `.js`. */
  name: string;
  /** What the names of its parts start with. Without it, all but the shared parts are in the one file. */
  parts?: string;
  /** Modules of plain functions that are imported as usual, but load only once one is called. Each list is one part. */
  late?: string[][];
  /** Late modules that no view calls, which `loadLateModules` therefore leaves. */
  rare?: string[][];
  /** The ends of the names of the files whose code nearly all runs at the start. Chrome compiles them while they arrive. */
  eager?: string[];
  /** A second file, with the parts in it too. `beside` are the modules that it still loads, and `instead` those it swaps. */
  whole?: { name: string; beside: string[]; instead: Record<string, string> };
  /** Values for the script's `declare const`s. */
  constants?: Record<string, unknown>;
};

const web = (...modules: string[]) => modules.map((module) => `web/${module}`);

const VARIANT_RULES = web("rules/variants.ts");
const VARIANT_WORDS = web(
  "explain/variant-words.ts",
  "explain/clue-names.ts",
  "explain/equations.ts",
  "explain/writers/sums.ts",
  "explain/writers/pairs.ts",
  "explain/writers/fits.ts",
);
const NEW_PUZZLES = web("engine/puzzles/index.ts");
const PROGRAMS_FILES = web("import/programs/index.ts");

const ELEMENT: Script = {
  entry: "web/widget/script.ts",
  name: "sudoku-wings-viewer",
  parts: "sudoku-wings-part-",
  late: [
    web("slides/pages.tsx"),
    web("explain/hints.ts", "coach/basics.ts"),
    web("explain/results.ts", "board/text/drawing-text.ts"),
    // Any other drawing stays in the viewer, so that a drawn post of a classic board needs no part.
    web("board/scene/net.ts", "board/svg/clues.tsx"),
    web("explain/writers/index.ts", "explain/rejections.ts", "board/text/rules-note.tsx"),
    web("formats/chain/index.ts", "formats/drawing.ts", "coach/chain.ts", "engine/chain.ts", "explain/chain-faults.ts"),
  ],
  rare: [
    VARIANT_RULES,
    [...VARIANT_WORDS, ...web("explain/sight.ts")],
    web("import/index.ts", "formats/inflate.ts"),
    PROGRAMS_FILES,
    NEW_PUZZLES,
    web("formats/own/sketch.ts"),
    web("formats/share-link.ts", "formats/own/position.ts", "formats/own/hodoku.ts"),
  ],
  eager: ["viewer", "live"],
  whole: {
    name: "sudoku-wings",
    beside: [...PROGRAMS_FILES, ...NEW_PUZZLES],
    instead: { "web/generated/classic-wasm.ts": "web/generated/widget-wasm.ts" },
  },
};

const ATTACH: Script = {
  entry: "web/attach/script.ts",
  name: "sudoku-wings-attach",
  parts: "sudoku-wings-attach-",
  late: [VARIANT_RULES, VARIANT_WORDS, NEW_PUZZLES],
};

export const SCRIPTS: Script[] = [ELEMENT, ATTACH, { entry: "web/embed/embed.ts", name: "page-embed" }];
