// Programs that write a variant as one word.

import { CELLS, cellsBy, WINDOWS } from "../../common/grid";
import { type Draft, digitsDraft, emptyDraft } from "../../formats/draft";
import { damagedFile, refusal, wrongSize } from "../../formats/error";
import * as words from "../../generated/words/formats";
import type { Rules } from "../../rules/types";
import { withClaims } from "../evidence/trusted";

const BOTH: Rules["diagonals"] = ["down", "up"];

/** P is the shape of a percent sign. C colours the cells that have one place in their boxes, whatever the regions. */
const ANDOKU: Record<string, Rules> = {
  X: { diagonals: BOTH },
  H: { windoku: true },
  P: { diagonals: ["up"], extraRegions: WINDOWS.filter((_, index) => index % 3 === 0) },
  C: { disjointGroups: true },
};

/** `GIVENS|MAP|LETTER`. */
export function andokuDraft(code: string): Draft {
  const [givens = "", map, letter = ""] = code.split("|");
  const rules = { ...(map && { regions: cellsBy((cell) => map[cell]) }), ...(ANDOKU[letter] ?? { unread: [letter] }) };
  return { ...digitsDraft(givens), rules };
}

/** Each cell names its cage, and one or more that cage's sum. Cages that fill a board total 405. */
function killer(program: string, labels: readonly number[], sums: readonly number[]): Rules["cages"] {
  const cages = cellsBy((cell) => labels[cell]).map((cells) => ({
    cells,
    sum: Math.max(...cells.map((cell) => sums[cell] ?? 0)),
  }));
  if (cages.every(({ sum }) => sum) && cages.reduce((total, { sum }) => total + sum, 0) !== 405)
    throw damagedFile(program);
  return cages.filter(({ sum }) => sum);
}

/** JSudoku's `3x3:d:k:`, then for each cell its cage's sum × 256 + the cage's number. */
export function killerCodeDraft(code: string): Draft {
  const [size = "", diagonal, , ...fields] = code.split(":");
  if (size !== "3x3") throw wrongSize(Number(size[0]) * Number(size[2]));
  const numbers = fields.filter(Boolean).map(Number);
  if (numbers.length !== 81) throw damagedFile("JSudoku");
  const sums = numbers.map((number) => number >> 8);
  return withClaims(emptyDraft(), { cages: killer("JSudoku", numbers, sums), diagonals: diagonal ? BOTH : [] });
}

/** SumoCue has `=3` for a given or a cage's sum, `+4` for a cell in cell 4's cage, and then `J2` for its region. */
export function sumoCueDraft(code: string): Draft {
  const cells = Array.from(code.matchAll(/([=+])(\d+)(?:J(\d))?/g), ([, sign, number, region]) => ({
    joins: sign === "+",
    number: Number(number),
    region,
  }));
  const hasRegions = cells.some(({ region }) => region);
  if (cells.length !== 81 || (hasRegions && !cells[80]?.region)) throw damagedFile("SumoCue");
  const isKiller = cells.some(({ joins }) => joins);
  if (!isKiller && cells.some(({ number }) => number > 9)) throw damagedFile("SumoCue");
  const labels = cells.map(({ joins, number }, cell) => (joins ? number : cell));
  const sums = cells.map(({ joins, number }) => (joins ? 0 : number));
  return withClaims(isKiller ? emptyDraft() : digitsDraft(cells.map(({ number }) => number).join("")), {
    diagonals: code.startsWith("X") ? BOTH : [],
    regions: hasRegions ? cellsBy((cell) => cells[cell]?.region) : undefined,
    cages: isKiller ? killer("SumoCue", labels, sums) : [],
  });
}

const runOf = (letter: string): number => letter.charCodeAt(0) - 96;

/** Numbers, with a letter for each run of blanks. */
function soloNumbers(text = ""): number[] {
  const numbers = (text.slice(0, 400).match(/\d+|[a-z]/g) ?? []).flatMap((part) =>
    part < "a" ? Number(part) : new Array<number>(runOf(part)).fill(0),
  );
  if (numbers.length !== 81) throw damagedFile("Solo");
  return numbers;
}

/** Each character is a wall, after a run of open sides: first the 72 within the rows, then those within the columns. */
function soloAreas(text = ""): number[] {
  const open = [...text.slice(0, 200)].flatMap((run) => [
    ...new Array(run === "_" ? 0 : Math.max(runOf(run), 0)).fill(true),
    false,
  ]);
  if (open.length !== 145) throw damagedFile("Solo");
  let areas = [...CELLS];
  open.forEach((isOpen, side) => {
    const [line, place] = [Math.floor((side % 72) / 8), side % 8];
    const cell = side < 72 ? line * 9 + place : place * 9 + line;
    const [kept, gone] = [areas[cell], areas[cell + (side < 72 ? 1 : 9)]];
    if (isOpen) areas = areas.map((area) => (area === gone ? (kept as number) : area));
  });
  return areas;
}

/** Simon Tatham's Solo: `3x3` or `9j`, with `x` for diagonals and `k` for cages, then givens, regions, cages and sums. */
export function soloDraft(id: string): Draft {
  const [, rows, columns = 1, flags = "", mark, data = ""] = /^(\d+)(?:x(\d+))?(\w*)(.)(.*)/.exec(id) ?? [];
  if (mark === "#") throw refusal("seed", words.seed);
  if (Number(rows) * Number(columns) !== 9) throw wrongSize(Number(rows) * Number(columns));
  const kinds = flags.replace(/d.*/, "");
  const parts = data.split(",");
  const givens = soloNumbers(parts.shift());
  const regions = kinds.includes("j") ? soloAreas(parts.shift()) : undefined;
  const [cages, sums = []] = kinds.includes("k") ? [soloAreas(parts.shift()), soloNumbers(parts.shift())] : [];
  if (parts.length || givens.some((digit) => digit > 9)) throw damagedFile("Solo");
  return withClaims(digitsDraft(givens.join("")), {
    diagonals: kinds.includes("x") ? BOTH : [],
    regions: regions && cellsBy((cell) => regions[cell]),
    cages: cages && killer("Solo", cages, sums),
  });
}
