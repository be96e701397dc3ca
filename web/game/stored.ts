import { between, isBoolean, isListOf, isOneOf, isRecord, optional, shaped, type Test } from "../common/forms";
import { emptyDrawing } from "../engine/position/drawing";
import { ABOUT, isDrawing, isMasks } from "../engine/position/shapes";
import { faultInRules } from "../rules/variants";
import { renamed, withKindsOfMarks } from "./format-1";
import { GAME_VERSION, type Game } from "./game";
import { isMove, staysSound } from "./history";

const isRules: Test = (value) => !faultInRules(value);

const isMoves = isListOf((move) =>
  isMove(move, ([field, value]) =>
    field === "rules" ? isRules(value) : isDrawing({ ...emptyDrawing(), [field]: [value] }),
  ),
);

const FIELDS: Record<keyof Game, Test> = {
  version: between(1, GAME_VERSION),
  entering: isBoolean,
  values: isListOf(between(0, 9), 81),
  givens: isListOf(isBoolean, 81),
  struck: isMasks,
  noted: isListOf(isBoolean, 81),
  corner: isMasks,
  drawing: (value) => isDrawing(value) && Object.values(Object(value)).every(Array.isArray),
  rules: (value) => value === null || isRules(value),
  noteStyle: isOneOf("auto", "own"),
  noting: optional(isOneOf("centre", "corner")),
  cursor: between(0, 81),
  past: isMoves,
  future: isMoves,
  shelved: optional(isMoves),
  about: shaped({ ...ABOUT, partial: optional(isBoolean) }),
  seconds: optional(between(0, Number.MAX_SAFE_INTEGER)),
  hints: optional(between(0, Number.MAX_SAFE_INTEGER)),
};

/** Checks parsed JSON of any format, its whole history included, and throws a TypeError that names what is wrong. */
export function readGame(stored: unknown): Game {
  if (!isRecord(stored)) throw new TypeError("a saved game must be an object");
  const { version } = stored;
  if (typeof version === "number" && version > GAME_VERSION) {
    throw new TypeError(`this game was saved by a newer release, in format ${version}`);
  }
  const data = version === 1 ? renamed(stored) : stored;
  for (const [name, test] of Object.entries(FIELDS)) {
    if (!test(data[name])) throw new TypeError(`the saved game's "${name}" is damaged`);
  }
  const { notes, ...about } = Object(data.about);
  const game = {
    ...Object.fromEntries(Object.keys(FIELDS).flatMap((name) => (name in data ? [[name, data[name]]] : []))),
    version: GAME_VERSION,
    about,
  } as Game;
  if (game.givens.some((given, cell) => given && !game.values[cell])) {
    throw new TypeError("the saved game has a given with no digit");
  }
  if (!staysSound(game, game.past) || !staysSound(game, game.future)) {
    throw new TypeError("the saved game's history doesn't fit its board");
  }
  return version === 1 ? withKindsOfMarks(game, notes) : game;
}
