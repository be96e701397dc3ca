// Breaks the core on purpose, one line at a time, and fails unless the audits of `make test` notice each break.
// usage: node --import tsx tests/soak/mutants.js CLANG FLAGS... [--variants]   (after `make native`)
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { nativeEngine } from "../native/engine.js";
import { underRules } from "../support/grid.js";
import { checkProof } from "../support/proof/index.js";
import { auditPath, auditSteps, auditWings } from "./audit.js";
import { CLUED, EXAMPLES } from "./examples.js";
import { soak, soakAimed, soakVariants } from "./soak.js";

const PROGRAM = ".build/native/mutant";

/** What goes wrong, in which file under c/, when the first text is replaced by the second. */
const MUTANTS = [
  ["a fish ignores its fins", "techniques/fish.c", " & seeing_all(board, fins)", ""],
  ["a sashimi fish is called finned", "techniques/fish.c", "return SASHIMI;", "return FINNED;"],
  ["a W-Wing's link may have a stray place", "techniques/wings/w_wing.c", "!within(places, near_a | near_b) || ", ""],
  [
    "a W-Wing's case names the wrong pincer",
    "techniques/wings/w_wing.c",
    "BASIS_CELL, candidate_claim(pair.b,",
    "BASIS_CELL, candidate_claim(pair.a,",
  ],
  [
    "a wing may have two unrestricted digits",
    "techniques/wings/bent_search.c",
    "next.allowed &= peers[cell] | ~holding_any[own & ~z];",
    "",
  ],
  ["padded wings are listed", "techniques/wings/find_bent_sets.c", " || any(padded_core(board, cells))", ""],
  [
    "a ring is listed twice",
    "techniques/wings/find_bent_sets.c",
    "has_lower_z(board, cells, hunt->z)",
    "(has_lower_z(board, cells, hunt->z) & false)",
  ],
  [
    "some wings are missed",
    "techniques/wings/bent_search.c",
    "count(next.allowed) < digit_count",
    "count(next.allowed) <= digit_count",
  ],
  ["the guide allows no second Z", "techniques/wings/guided.c", "if (next.options) out =", "if (false) out ="],
  ["a guided set needs a taker for every digit", "techniques/wings/guided.c", " | all_if(slack > 0)", ""],
  ["a guided set needn't be restricted", "techniques/wings/guided.c", "~holders(seating, own & ~z)", "~0ULL"],
  ["a ring of three cells is met at each", "techniques/wings/trios.c", "(hub < a && hub < b)", "true"],
  ["a house with a step isn't searched again", "techniques/basics/locked.c", "hand_back(search, technique, base);", ""],
  [
    "a transport may forget a Z",
    "techniques/wings/transport.c",
    "targets = targets_of(board, ends, z)",
    "targets = targets_of(board, only(carrier->q), z)",
  ],
  [
    "an ALS-W-Wing's house may have a stray place",
    "techniques/chains/als_w_wing.c",
    "within(places, a->x->seers | b->x->seers) && ",
    "",
  ],
  ["a colour trap needs only one colour", "techniques/colors.c", "seen[0] & seen[1]", "seen[0]"],
  ["Sue de Coq's sides may share a digit", "techniques/sue_de_coq.c", " || (a->digits & b->digits & central)", ""],
  [
    "a forcing net leaves out a needed fact",
    "techniques/nets/forcing_net.c",
    "index > 0; index--",
    "index > 2; index--",
  ],
  [
    "three places make a strong link",
    "links/strong_links.c",
    "HouseSet with_pair = houses_with_pair(board, places, digit);",
    `HouseSet with_pair = 0;
     EACH_HOUSE(house, all_houses(board)) with_pair |= (HouseSet)(bit_count(places[house][digit]) / 2 == 1) << house;`,
  ],
  ["a kite is called a skyscraper", "techniques/chains/names.c", "? TWO_STRING_KITE", "? SKYSCRAPER"],
  ["uniqueness is taken for granted", "techniques/shared_work.c", "found == 1 ? YES", "found >= 1 ? YES"],
  [
    "stale candidates are believed",
    "grid/board.c",
    "board_remove(board, excluded[digit], digit);",
    "board_remove(board, candidates ? NO_BITS : excluded[digit], digit);",
  ],
];

/** These show only under variant rules. */
const VARIANT_MUTANTS = [
  [
    "a clash goes one way",
    "links/clash.c",
    "(board, cell, claim.digit, partner)",
    "(board, partner, claim.digit, cell)",
  ],
  ["a whisper of four alternates", "techniques/clues/pairs.c", "values[0] < 5", "values[0] < 4"],
  [
    "a limit is one too tight",
    "techniques/clues/bounds.c",
    "{.cells = cells, .most = most}",
    "{.cells = cells, .most = most, .total = !most}",
  ],
  ["joined sums spare too little", "techniques/clues/joined_sums.c", "total) > spare", "total) >= spare"],
  [
    "a conflict hides an answer",
    "techniques/clues/conflict.c",
    "if (!answer->used && !answer->placed) continue;",
    "if (!answer->used) continue;",
  ],
  ["a rectangle ignores clues", "techniques/uniqueness/rectangle.c", "if (!is_unordered || ", "if (!is_unordered && "],
  ["BUG+1 ignores clues", "techniques/uniqueness/bug.c", " || !only_houses_matter(board)", ""],
];

const [clang, ...flags] = process.argv.slice(2).filter((word) => word !== "--variants");
/** The core, without its two hosts and the picture reader. */
const SOURCES = execFileSync("find", ["c", "-name", "*.c"], { encoding: "utf8" })
  .trim()
  .split("\n")
  .filter((file) => !/^c\/(scan\/|wasm\.c|sudoku_wings\.c)/.test(file));

function build(file, from, to) {
  const source = readFileSync(file, "utf8");
  if (!source.includes(from)) throw new Error(`${file} no longer has "${from}": bring this mutant up to date`);
  const others = [...SOURCES.filter((other) => other !== file), "tests/native/call.c", "tests/native/serve.c"];
  const objects = others.map((other) => `.build/native/${other.replace(/c$/, "o")}`);
  execFileSync(clang, [...flags, "-w", ...objects, "-x", "c", "-", "-o", PROGRAM], { input: source.replace(from, to) });
}

function auditClassic(engine) {
  for (const position of EXAMPLES) {
    auditSteps(position, engine.steps(position));
    auditWings(engine, position, 6);
    auditPath(engine, position);
  }
  for (const { fault } of soak(engine, 60)) if (fault) throw fault;
}

function auditVariants(engine) {
  for (const [technique, position] of Object.entries(CLUED)) {
    for (const step of engine.steps(position, { techniques: [technique] }))
      underRules(position.rules, () => checkProof(position, step));
  }
  for (const { fault } of soakAimed(engine, 45)) if (fault) throw fault;
  for (const { fault } of soakVariants(engine, 60, 12)) if (fault) throw fault;
}

/** The first thing that the audit finds wrong with the program, or null. */
async function firstFault(audit) {
  const engine = await nativeEngine({ program: PROGRAM, stderr: "ignore" });
  try {
    audit(engine);
    return null;
  } catch (fault) {
    return fault.message.split("\n")[0];
  }
}

const ROUNDS = [
  [auditVariants, VARIANT_MUTANTS],
  ...(process.argv.includes("--variants") ? [] : [[auditClassic, MUTANTS]]),
];
let [noticed, missed] = [0, 0];
for (const [audit, mutants] of ROUNDS) {
  // If the audit failed on the true core, it would seem to notice everything.
  build("c/api.c", "", "");
  const falseAlarm = await firstFault(audit);
  if (falseAlarm) throw new Error(`the unbroken core fails: ${falseAlarm}`);
  for (const [what, file, from, to] of mutants) {
    build(`c/${file}`, from, to);
    const fault = await firstFault(audit);
    console.log(fault ? `noticed  ${what}\n         ${fault}` : `MISSED   ${what}`);
    if (fault) noticed++;
    else missed++;
  }
}
console.log(`${noticed} passed, ${missed} failed`);
process.exitCode = missed ? 1 : 0;
