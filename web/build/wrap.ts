// Wraps compiled code as modules that a bundle can hold.
import { readFileSync } from "node:fs";
import { deflateAsync } from "@gfx/zopfli";
import { writeGenerated } from "./generated";

/** web/engine/instantiate.ts unpacks it. Zopfli's output is 5% smaller than zlib's. */
export async function pack(source: string, name: string, constant = "PACKED_WASM"): Promise<void> {
  const packed = Buffer.from(await deflateAsync(readFileSync(source), { numiterations: 5 })).toString("base64");
  writeGenerated(name, [`export const ${constant}: string = "${packed}";`]);
}

/** wasm2js writes a module that starts one instance as it loads. A function can start any number. */
export function wrapPlain(source: string, name: string, starter: string, type: string): void {
  const module = readFileSync(source, "utf8");
  const start = module.search(/^var retasmFunc = /m);
  if (start < 0) throw new Error(`${source} isn't laid out as this script expects of wasm2js`);
  const body = module.slice(0, start).replace(/^import .*$/gm, "");
  // Older versions look for imports at the top level, and newer ones under their module's name.
  writeGenerated(`${name}.js`, [
    `export function ${starter}(host) {`,
    body,
    "return asmFunc({ ...host, env: host });",
    "}",
  ]);
  writeGenerated(`${name}.d.ts`, [`export const ${starter}: ${type};`]);
}
