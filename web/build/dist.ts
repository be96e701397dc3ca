// Makes dist/: the package's modules, the command, the scripts that sites load, the extension and the page.
import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import MarkdownIt from "markdown-it";
import { PLAY_CSS } from "../generated/styles/play";
import { STILL_CSS } from "../generated/styles/still";
import { BOX_CSS, LIVE_CSS, PANEL_CSS } from "../generated/styles/viewer";
import sudokuWings from "../html/markdown-it";
import { readCatalogue } from "./catalogues";
import { buildExtension } from "./extension";
import { COPIES, MINIFIED, MODULES, SCRIPTS } from "./outputs";
import { buildPage } from "./page";
import { buildScript, buildSharedParts } from "./scripts";

const read = (path: string) => readFileSync(path, "utf8");

/** The sample post is built from Markdown, as a blog would build it. */
function samplePost(): string {
  const post = new MarkdownIt({ html: true }).use(sudokuWings).render(read("web/embed/blog.md"));
  return read("web/embed/blog.html").split("<main>").join(`<main>\n${post}`);
}

const TEXTS = {
  "sudoku-wings.css": PANEL_CSS + PLAY_CSS + BOX_CSS + LIVE_CSS,
  "sudoku-wings-still.css": STILL_CSS,
  "blog.html": samplePost(),
  "locales/en.json": `${JSON.stringify(readCatalogue("en"), null, 2)}\n`,
};

/** People see these classes and stack traces, so names stay. `keepNames` would cost a call for each closure that is made. */
const buildModules = (options: BuildOptions) =>
  build({
    ...MINIFIED,
    bundle: true,
    minify: false,
    minifySyntax: true,
    minifyWhitespace: true,
    format: "esm",
    splitting: true,
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    // Only what runs in Node has one.
    supported: { ...MINIFIED.supported, "top-level-await": true },
    ...options,
    metafile: true,
  });

const COMMAND: BuildOptions = {
  entryPoints: { cli: "web/cli/main.ts" },
  platform: "node",
  target: "node18",
  external: Object.keys(JSON.parse(read("package.json")).dependencies),
};

/** Of each library that has code among these files. */
function licences(files: string[]): string {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const texts = [...folders].sort().map((folder) => {
    const { name, license } = JSON.parse(read(`${folder}/package.json`));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name}\n\n${file ? read(`${folder}/${file}`) : license}`;
  });
  return texts.join("\n\n");
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist/locales", { recursive: true });
for (const [name, text] of Object.entries(TEXTS)) writeFileSync(`dist/${name}`, text);
for (const [name, source] of Object.entries(COPIES)) copyFileSync(source, `dist/${name}`);

const [bundles] = await Promise.all([
  Promise.all([buildModules({ entryPoints: MODULES }), buildModules(COMMAND)]),
  build({ ...MINIFIED, bundle: true, entryPoints: { "page-blog": "web/embed/blog.css" }, outdir: "dist" }),
  buildSharedParts(),
  buildExtension(),
  ...SCRIPTS.map(buildScript),
]);
chmodSync("dist/cli.js", 0o755);
writeFileSync("dist/licenses.txt", licences(bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs))));

// Last, since a release's version covers all the files above.
await buildPage();
