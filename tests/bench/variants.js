// How long counting and hints take under variant rules, beside another solver if one is named.
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { ALL, CELLS, range } from "../support/grid.js";
import { randomGrid } from "../support/positions.js";
import { randomFrom } from "../support/random.js";
import { CLUE_FIELDS, randomClues } from "../support/random-clues.js";
import { hintTimes } from "./hints.js";
import { cpuTime, quantile, rounded } from "./timing.js";

const [SEEDED_PUZZLES, RUNS, LONG_RUN] = [40, 3, 2000];

function puzzleOf({ givens, rules }) {
  const values = [...givens].map(Number);
  return { values, givens: values.map(Boolean), candidates: values.map((value) => (value ? 0 : ALL)), rules };
}

/** Three rules of ten clues each, and no given to spare. */
function seededRow(engine, random) {
  const grid = randomGrid(random);
  const fields = random.shuffled(CLUE_FIELDS).slice(0, 3);
  const rules = Object.fromEntries(fields.map((field) => [field, randomClues(field, grid, random, 10)]));
  const givens = [...grid];
  for (const cell of random.shuffled(CELLS)) {
    givens[cell] = 0;
    if (engine.solve(puzzleOf({ givens, rules }), { onProgress: () => false }).count !== 1) givens[cell] = grid[cell];
  }
  return { givens: givens.join(""), rules, solution: grid.join("") };
}

/** The least of a few runs, in milliseconds. The clock overstates it under load, and CPU time while threads compile. */
function bestTime(run, prepare = () => {}) {
  let best = Infinity;
  for (let done = 0; done < RUNS && (!done || best < LONG_RUN); done++) {
    prepare();
    const [start, cpuStart] = [performance.now(), cpuTime()];
    run();
    best = Math.min(best, performance.now() - start, cpuTime() - cpuStart || Infinity);
  }
  return best;
}

const total = (times) => times.reduce((a, b) => a + b, 0);

export async function printVariants({ engine }, { variants, peer, seed }, printRow) {
  const random = randomFrom(seed);
  const rows = variants
    ? readFileSync(variants, "utf8").trim().split("\n").map(JSON.parse)
    : range(SEEDED_PUZZLES).map(() => seededRow(engine, random));
  const set = `${variants ? basename(variants) : "mixed rules"} (${rows.length})`;
  const positions = rows.map(puzzleOf);
  const other = peer && (await import(pathToFileURL(resolve(peer))));

  const uncounted = positions.filter((position) => engine.solve(position).count === null).length;
  // The core keeps the last puzzle's rules, and a peer's time includes setting them up.
  const forgetRules = () => engine.solve(puzzleOf({ givens: rows[0].solution }));
  const times = rows.map((row, index) => {
    const own = bestTime(() => {
      const { count, solution } = engine.solve(positions[index], { onProgress() {} });
      if (count !== 1 || solution.join("") !== row.solution) throw new Error(`puzzle ${index + 1} is counted wrongly`);
    }, forgetRules);
    return { own, other: other && bestTime(() => other.solve(row, 1)) };
  });
  const figuresOf = (whose) => {
    const all = times.map((time) => time[whose]);
    return [quantile(all, 0.5), quantile(all, 0.9), total(all)];
  };
  console.log(
    `\nMilliseconds to count a variant's solutions to the end. Within its bound solve() leaves ${uncounted}.`,
  );
  printRow("solver", "set", "median", "90th pct.", "total");
  printRow("ours", set, ...figuresOf("own").map(rounded));
  if (other) {
    printRow("peer", set, ...figuresOf("other").map(rounded));
    printRow("ratio", set, ...figuresOf("other").map((time, index) => rounded(time / figuresOf("own")[index])));
  }

  const hints = hintTimes(engine, {
    name: set,
    positions,
    solutions: rows.map((row) => [[...row.solution].map(Number)]),
  });
  console.log("\nCPU milliseconds for one hint, along each variant's path.");
  printRow("", "set", "hints", "median", "99th pct.", "slowest");
  printRow("hint", set, String(hints.length), ...[0.5, 0.99, 1].map((share) => rounded(quantile(hints, share))));
}
