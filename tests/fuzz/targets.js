// What reads outside data. Each target makes a damaged input, and must then refuse it clearly or give sound data.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { diagram, format, ParseError, parse, parseAll } from "../../dist/index.js";
import { shareFragment } from "../../web/formats/share-link.ts";
import { newGame, positionOf, readGame, reduce, withMarks } from "../../web/game/index.ts";
import { readFragment } from "../../web/page/session/link.ts";
import { faultInRules } from "../../web/rules/variants.ts";
import { CELLS, premises } from "../support/grid.js";
import { seededPosition, seededPositions } from "../support/positions.js";
import { chains } from "./chains.js";
import { mutateBytes, mutateJson, mutateText } from "./mutate.js";
import { forgedSiteData, VARIANT_TEXTS } from "./sites.js";

const INPUTS = new URL("../formats/fixtures/inputs/", import.meta.url);
const sample = (name) => readFileSync(new URL(name, INPUTS));

const POSITIONS = [
  ...[...seededPositions(6)].map(({ position }) => position),
  { ...seededPosition(1), title: "A <b>title" },
  parse("r1c1=xy r1c5=xz r2c2=yz r2c4=z"),
];
const TEXTS = [
  ...readdirSync(INPUTS).sort().map(sample),
  ...POSITIONS.flatMap((position) => ["grid", "hodoku", "sukaku"].map((name) => Buffer.from(format(position, name)))),
  ...POSITIONS.map((position) => Buffer.from(JSON.stringify(position))),
  Buffer.from("r1c1=xy r1c5=xz r2c2=yz r2c4=z r9c9=12"),
  ...VARIANT_TEXTS.map((text) => Buffer.from(text)),
];

const isListOf = (list, most) => list.length === 81 && list.every((n) => Number.isInteger(n) && n >= 0 && n <= most);

function assertUsable(position) {
  const { values, givens, candidates } = position;
  assert.ok(isListOf(values, 9) && isListOf(candidates, 511), "the position is malformed");
  assert.ok(
    givens === null || CELLS.every((cell) => givens[cell] === false || (givens[cell] === true && values[cell])),
  );
  if (position.rules) assert.equal(faultInRules(position.rules), null);
  // Drawing is slow, and only a position with words in it can go wrong there.
  if (position.title || position.sketch)
    assert.doesNotMatch(diagram(position, null), /<(img|b)\b/, "markup came through");
}

/** Whether `read` accepts its input. A refusal must be of this class, and in our words rather than JavaScript's. */
function accepts(read, Refusal) {
  try {
    read();
    return true;
  } catch (error) {
    if (
      !(error instanceof Refusal) ||
      /undefined|NaN|\[object|is not (a function|iterable)|Cannot /.test(error.message)
    ) {
      throw error;
    }
    return false;
  }
}

function readPuzzles(input) {
  const { positions, errors } = parseAll(input);
  assert.ok(positions.length + errors.length > 0 && errors.every((error) => error instanceof ParseError));
  positions.slice(0, 3).forEach(assertUsable);
  return accepts(() => assertUsable(parse(input)), ParseError);
}

function playedGame(random) {
  let game = newGame(random.pick(POSITIONS), random.pick(["auto", "own"]));
  for (let moves = random.below(8); moves > 0; moves--) game = reduce(game, randomAction(random));
  return game;
}

const randomAction = (random) => ({
  type: random.pick([
    "digit",
    "digit",
    "candidate",
    "candidate",
    "erase",
    "undo",
    "redo",
    "fill-notes",
    "unlock",
    "lock",
    "given",
    "mark-kind",
    "paint",
    "link",
    "wipe",
  ]),
  cells: [random.pick(CELLS)],
  kind: random.pick(["centre", "corner"]),
  spots: [{ cell: random.pick(CELLS) }],
  colour: "blue",
  link: { strong: true, from: { cells: [0], digit: 1 }, to: { cells: [random.pick(CELLS)], digit: 1 } },
  digit: random.between(1, 9),
});

const STEP = { technique: "xy-wing", cells: [0, 4, 10], eliminations: [{ cell: 12, digit: 3 }], placements: [] };
const DRAWING = { colours: [{ cell: 0, colour: "red" }], links: [], labels: [{ cell: 1, text: "A" }], struck: [] };
const LINKS = POSITIONS.flatMap((position) => [
  shareFragment({ position, step: STEP, view: "wings" }),
  shareFragment({ position: withMarks(newGame(position, "own")), step: null, view: "play", drawing: DRAWING }),
]);

/** Damage under the compression, which a link's checksum can't notice. */
function forgedLink(link, random) {
  const data = JSON.parse(inflateSync(Buffer.from(link.split(".")[1], "base64url")));
  return `#s=1.${deflateSync(JSON.stringify(mutateJson(data, random))).toString("base64url")}`;
}

/** `read` returns whether the input was accepted, and throws at a fault. */
export const TARGETS = {
  chains,

  parsers: {
    make(random) {
      if (random.chance(0.15)) return forgedSiteData(random);
      if (random.chance(0.05)) return JSON.stringify(mutateJson(random.pick(POSITIONS), random));
      const bytes = mutateBytes(TEXTS, random);
      return random.chance(0.5) ? bytes : bytes.toString();
    },
    read: readPuzzles,
  },

  links: {
    make(random) {
      if (random.chance(0.2)) return `#p=${mutateText(encodeURIComponent(random.pick(TEXTS)), random)}`;
      return random.pick([mutateText, forgedLink, forgedLink])(random.pick(LINKS), random);
    },
    read(fragment) {
      let shared;
      accepts(() => {
        shared = readFragment(fragment, parse);
      }, Error);
      if (!shared) return false;
      assertUsable(shared.position);
      // Whatever opens can be shared again, and is then the same board.
      const again = readFragment(shareFragment(shared)).position;
      assert.deepEqual([again.values, premises(again)], [shared.position.values, premises(shared.position)]);
      return true;
    },
  },

  games: {
    make: (random) => JSON.stringify(mutateJson(playedGame(random), random)),
    read(text, random) {
      let game;
      if (
        !accepts(() => {
          game = readGame(JSON.parse(text));
        }, TypeError)
      )
        return false;
      // A game that opens can be played on, back and forth, and saved again.
      for (const action of [{ type: "redo" }, { type: "undo", count: 99 }, randomAction(random), { type: "restart" }]) {
        game = readGame(JSON.parse(JSON.stringify(reduce(game, action))));
      }
      assertUsable(positionOf(game));
      return true;
    },
  },
};
