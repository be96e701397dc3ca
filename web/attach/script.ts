// dist/sudoku-wings-attach.js, the classic script. It holds all that a classic board needs.
import { loadEngine } from "../engine/create";
import { PACKED_WASM } from "../generated/hint-wasm";
import { createAttach } from "./attach";

const attach = createAttach({
  classic: () => loadEngine(PACKED_WASM, async () => (await import("../generated/hint-plain")).plainCore),
  engine: async () => loadEngine((await import("../generated/widget-wasm")).PACKED_WASM),
});

const page = globalThis as { SudokuWings?: object };
page.SudokuWings = Object.assign(page.SudokuWings ?? {}, { attach });
