// Wraps compiled code, and the picture reader's weights, as modules that a bundle can hold.
import { readFileSync } from "node:fs";
import { zlibAsync } from "@gfx/zopfli";
import { buildSync } from "esbuild";
import { writeGenerated } from "./generated";

/** Deflated before base 64, on which gzip alone does badly. Zopfli's output is 5% smaller than zlib's. */
async function pack(source: string, name: string, constant = "PACKED_WASM"): Promise<void> {
  const packed = Buffer.from(await zlibAsync(readFileSync(source), { numiterations: 5 })).toString("base64");
  writeGenerated(`${name}.ts`, [`export const ${constant}: string = "${packed}";`]);
}

/** wasm2js writes a module that starts one instance as it loads. Inside a function, it can start any number. */
function wrapPlain(name: string, starter: string, type: string): void {
  const entryPoints = [`.build/${name}.js`];
  const { outputFiles } = buildSync({ entryPoints, format: "iife", globalName: "instance", write: false });
  writeGenerated(`${name}.js`, [
    `export function ${starter}(host) {`,
    "const require = () => host;",
    ...outputFiles.map(({ text }) => text),
    "return instance;",
    "}",
  ]);
  writeGenerated(`${name}.d.ts`, [`export const ${starter}: ${type};`]);
}

for (const name of ["widget", "classic", "hint", "scan"]) await pack(`.build/${name}.wasm`, `${name}-wasm`);
await pack("c/scan/weights.bin", "scan-weights", "PACKED_WEIGHTS");
for (const name of ["plain", "hint-plain"]) wrapPlain(name, "plainCore", 'import("../engine/create").PlainCore');
wrapPlain("scan-plain", "plainScanner", 'import("../scan/module").PlainScanner');
// Last, since it tells make that all is done.
await pack(".build/core.wasm", "wasm");
