// Wraps the picture reader and its weights as modules that a bundle can hold.
import { pack, wrapPlain } from "./wrap";

await pack("c/scan/weights.bin", "scan-weights.ts", "PACKED_WEIGHTS");
await pack(".build/scan.wasm", "scan-wasm.ts");
wrapPlain(".build/scan-plain.js", "scan-plain", "plainScanner", 'import("../scan/module").PlainScanner');
