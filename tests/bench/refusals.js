// How long large input that holds no puzzle takes to refuse, and how much memory.
// Run by itself, with an input's name, it measures that one: a process's peak memory never falls.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import lz from "lz-string";
import { cpuTime } from "./timing.js";

const MB = 2 ** 20;
const fill = (piece, megabytes) => piece.repeat((megabytes * MB) / piece.length);

const fpuzzles = (text) => `https://f-puzzles.com/?load=${lz.compressToBase64(text)}`;
function coach(text) {
  const bits = [...deflateSync(text)].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  return `SCv7_32_${bits.replace(/.{1,5}/g, (five) => Number.parseInt(five.padEnd(5, "0"), 2).toString(32))}`;
}
const numbers = JSON.stringify(Array.from({ length: 900 }, (_, index) => index * 7919));

export const HOLLOW_INPUTS = {
  "[ × 50 MB": () => fill("[", 50),
  "[ on each line, 50 MB": () => fill("[\n", 50),
  "[{},{},…], 50 MB": () => `[${fill("{},", 50)}{}]`,
  "strings in JSON, 50 MB": () => `[${fill('"a sentence that is longer than 30 characters",', 50)}0]`,
  "short XML games, 20 MB": () => fill('data="123456789" ', 20),
  "dashes, 50 MB": () => fill("-", 50),
  "long dashes, 1 MB a line": () => fill(`${fill("—", 0.99)}\n`, 20),
  "CJK text, 20 MB": () => fill("数独是一种逻辑游戏。", 20),
  "CJK lines, 20 MB": () => fill("数独是一种逻辑游戏。\n", 20),
  "blank lines, 60 MB": () => fill("\n", 60),
  "short rows, 50 MB": () => fill("1 2 3 4 5 6 7 8\n", 50),
  "clashing puzzles, 50 MB": () => fill(`${"1".repeat(81)}\n`, 50),
  "wide rows of fields, 20 MB": () => fill(`${"1,".repeat(41)}\n`, 20),
  "cut JSON rows, 20 MB": () => fill(`${"[1,".repeat(130)}\n`, 20),
  "our own links to nothing, 20 MB": () => fill("#p=%5B#p=%5B\n", 20),
  "cut f-puzzles links, 1 MB": () => fill(`${fpuzzles(numbers).slice(0, 4000)}\n${"A\n".repeat(60)}`, 1),
  "a solver's link with a run of brackets, 1 MB": () =>
    `https://sigh.github.io/Interactive-Sudoku-Solver/?q=.${fill(")", 0.9)}x`,
  "f-puzzles bombs, 1 MB": () => fill(`${fpuzzles(" ".repeat(MB))}\n`, 1),
  "cut sudoku.coach codes, 1 MB": () => fill(`${coach(numbers).slice(0, 40)}\n`, 1),
  "sudoku.coach bombs, 1 MB": () => fill(`${coach(" ".repeat(MB))}\n`, 1),
};

async function measure(name) {
  const { parseAll } = await import("../../dist/index.js");
  const input = Buffer.from(HOLLOW_INPUTS[name]()).toString();
  const [before, start, cpuStart] = [process.resourceUsage().maxRSS, performance.now(), cpuTime()];
  if (parseAll(input).positions.length) throw new Error(`${name} gave a puzzle`);
  const megabytes = (process.resourceUsage().maxRSS - before) / 1000;
  return { waited: performance.now() - start, cpu: cpuTime() - cpuStart, megabytes };
}

const SELF = fileURLToPath(import.meta.url);

export const refusalCosts = () =>
  Object.keys(HOLLOW_INPUTS).map((name) => ({ name, ...JSON.parse(execFileSync(process.execPath, [SELF, name])) }));

if (process.argv[1] === SELF) console.log(JSON.stringify(await measure(process.argv[2])));
