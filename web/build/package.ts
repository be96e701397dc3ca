// What only the npm package needs, added to a finished dist/: the command, the types and the licences.
import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { LIBRARY_ENTRIES } from "./library";
import { WITH_NAMES } from "./options";
import { writeTypes } from "./types";

/** The libraries whose code is in the bundles. */
const BUNDLED = [
  "@formatjs/icu-messageformat-parser",
  "@formatjs/icu-skeleton-parser",
  "fflate",
  "icu-minify",
  "image-dimensions",
  "jpeg-js",
  "pngjs",
  "preact",
  "preact-render-to-string",
];

async function bundleCommand(): Promise<void> {
  await build({
    ...WITH_NAMES,
    entryPoints: { cli: "web/cli/main.ts" },
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    platform: "node",
    target: "node18",
    format: "esm",
    splitting: true,
    // pngjs is CommonJS, and asks for Node's own modules in that way.
    banner: { js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);' },
  });
  chmodSync("dist/cli.js", 0o755);
}

function writeLicences(): void {
  const texts = BUNDLED.map((name) => {
    const file = readdirSync(`node_modules/${name}`).find((entry) => /^license/i.test(entry));
    return `${name}\n\n${readFileSync(`node_modules/${name}/${file}`, "utf8")}`;
  });
  writeFileSync("dist/licenses.txt", texts.join("\n\n"));
}

await bundleCommand();
writeLicences();
writeTypes(Object.values(LIBRARY_ENTRIES));
