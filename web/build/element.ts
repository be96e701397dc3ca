// How the element is cut into the viewer and its parts, and which of those sudoku-wings.js holds.
import type { Script } from "./scripts";

const web = (...modules: string[]) => modules.map((module) => `web/${module}`);

export const ELEMENT_SCRIPT: Script = {
  entry: "web/widget/script.ts",
  name: "sudoku-wings-viewer",
  parts: "sudoku-wings-part-",
  late: [
    web("slides/pages.tsx"),
    web("explain/hints.ts", "coach/basics.ts"),
    web("explain/results.ts", "board/text/drawing-text.ts"),
    web("board/scene/net.ts"),
    web("explain/writers.ts", "explain/rejections.ts", "board/text/rules-note.tsx"),
    web("formats/chain/index.ts", "formats/drawing.ts", "coach/chain.ts", "engine/chain.ts", "explain/chain-faults.ts"),
  ],
  rare: [
    web("rules/variants.ts"),
    web(
      "explain/variant-words.ts",
      "explain/sums.ts",
      "explain/sight.ts",
      "explain/clues.ts",
      "explain/clue-names.ts",
      "rules/unread.ts",
    ),
    web("import/index.ts", "formats/inflate.ts"),
    web("import/programs/index.ts"),
    web("engine/puzzles/index.ts"),
    web("formats/own/sketch.ts"),
    web("formats/share-link.ts", "formats/own/position.ts", "formats/own/hodoku.ts"),
  ],
  whole: {
    name: "sudoku-wings",
    beside: web("import/programs/index.ts", "engine/puzzles/index.ts"),
    instead: { "web/generated/classic-wasm.ts": "web/generated/widget-wasm.ts" },
  },
  smallest: true,
};
