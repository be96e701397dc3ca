// What is being shared, and the three forms that every output is made from: a link, the element's attributes and slides.
import { isFaulty } from "../../../coach/advice";
import { nameForLink, type OnBoard } from "../../../coach/linked-step";
import { runsOf, type ShownStep } from "../../../coach/path";
import type { Engine } from "../../../engine/engine";
import type { Position } from "../../../engine/position";
import { type Drawing, heldIn, isBlank } from "../../../engine/position/drawing";
import { isBasic, TECHNIQUES } from "../../../engine/techniques";
import { describeCheck, tallyOf } from "../../../explain";
import { writeChain } from "../../../formats/chain/eureka";
import { writeDrawing } from "../../../formats/drawing";
import { shareFragment } from "../../../formats/share-link";
import { writeStepName } from "../../../formats/step-name";
import { type WrittenStep, writeSteps } from "../../../formats/walkthrough";
import { type Game, positionOf, withMarks } from "../../../game";
import * as words from "../../../generated/words/page-share";
import * as postWords from "../../../generated/words/post";
import { withOwnNotes } from "../../../post/attributes";
import type { Mode } from "../../../post/settings";
import { overlaysOf, stepLine, whyRefused } from "../../../post/slides";
import { type Attributes, puzzleText } from "../../../post/writing";
import type { Slide } from "../../../slides/slide";
import { slideOf } from "../../../slides/slide";
import { say, sentences, type Value, type Wording } from "../../../words";
import type { View } from "../../storage/settings";
import { shownTitle } from "../../storage/titles";

export type Subject = OnBoard & {
  engine: Engine;
  wording: Wording;
  view: View;
  /** The position's, in the author's language. */
  title?: string;
  drawing?: Drawing;
  /** On a board with a mistake, it goes into all that is made from it. */
  warning?: string;
  /** The steps from `position` on, if all of them are shared. */
  path?: ShownStep[];
};

const titleIn = ({ title }: Position, wording: Wording) => title && say(shownTitle(title), wording);

/** What is on screen. Play tells of a mistake by stages, so there the warning doesn't say where it is. */
export function subjectOf(engine: Engine, wording: Wording, game: Game, view: View, shown: OnBoard | null): Subject {
  const { position = positionOf(game), step = null, question } = shown ?? {};
  const check = !position.sketch && !game.entering && engine.check(position);
  const where = () => check && view !== "play" && describeCheck(position, check, wording);
  return {
    ...{ engine, wording, view, step, question },
    position: withMarks(game, position),
    title: titleIn(position, wording),
    drawing: game.drawing,
    warning: check && isFaulty(check) ? say(sentences(words.hasMistake, where()), wording) : undefined,
  };
}

export function pathSubject(engine: Engine, wording: Wording, path: [ShownStep, ...ShownStep[]]): Subject {
  const [{ position }] = path;
  return { engine, wording, view: "wings", position, step: null, title: titleIn(position, wording), path };
}

/** A diagram checks its board and names the mistakes, so a game that has any is only shared as a game. */
export function modesFor({ path, step, warning, view }: Subject): [Mode, ...Mode[]] {
  if (path) return ["walkthrough"];
  if (warning) return view === "play" ? ["play"] : ["diagram", "play"];
  return step ? ["diagram", "quiz", "play"] : ["diagram", "play"];
}

export const ownChainOf = ({ question }: Subject) => (question && "chain" in question ? question.chain : undefined);
const showsNotes = ({ view, step, question }: Subject) => view === "play" && !step && !question;

/** As on screen, where a step or a chain takes the place of what the player has drawn. */
function drawingOn(subject: Subject): Drawing | undefined {
  const { view, step, drawing, position } = subject;
  const held = drawing && view === "play" && !step && !ownChainOf(subject) ? heldIn(position, drawing) : undefined;
  return isBlank(held) ? undefined : held;
}

/** Opens the board for play, and gives nothing away. */
export const playFragment = ({ position, drawing }: Subject): string =>
  shareFragment({ position, step: null, view: "play", drawing });

export function shownFragment(subject: Subject): string {
  const { engine, position, step, question, view, drawing } = subject;
  if (step && !ownChainOf(subject))
    return shareFragment({ position, step: nameForLink(engine, position, step), view: "wings", drawing });
  return shareFragment({ position, step: null, view: question ? "play" : view, drawing, question });
}

function written(engine: Engine, { position, step }: ShownStep): WrittenStep {
  const name = nameForLink(engine, position, step);
  return name.chain ? { chain: writeChain(name.chain) } : { show: writeStepName(name) };
}

/** A walkthrough plays the basics by itself. It is held to the path's own techniques if it could play others. */
function walkthroughOf(engine: Engine, path: ShownStep[]): { steps: string; techniques?: string } {
  const used = new Set(path.map(({ step }) => step.technique));
  const unused = TECHNIQUES.filter(({ id, family }) => family === "basics" && !used.has(id)).map(({ id }) => id);
  const named = path.filter(({ step }) => !isBasic(step));
  const mayStray = named.some(({ position }) => engine.hint(position, { techniques: unused }));
  return {
    steps: writeSteps(named.map((shown) => written(engine, shown))),
    techniques: mayStray ? [...used].join(" ") : undefined,
  };
}

function whatShows(subject: Subject): WrittenStep | ReturnType<typeof walkthroughOf> {
  const { engine, position, step, question, path } = subject;
  const chain = ownChainOf(subject);
  if (path) return walkthroughOf(engine, path);
  if (chain) return { chain: writeChain(chain) };
  if (step) return written(engine, { position, step });
  return { show: question && "cells" in question ? writeStepName({ cells: [...question.cells] }) : "none" };
}

export function attributesOf(subject: Subject, mode: Mode): Attributes {
  const { position, step, question, title, warning, wording } = subject;
  const isGame = mode === "play";
  const marks = isGame || showsNotes(subject) ? position.marks : undefined;
  const drawing = isGame && subject.drawing ? heldIn(position, subject.drawing) : drawingOn(subject);
  // Plain text has no notes, and may be played on to a later board where a near miss holds. A link means this very board.
  const isExact =
    marks || (question && !step) || (isGame && position.givens?.some((given, cell) => !given && position.values[cell]));
  const attributes = {
    puzzle: isExact
      ? shareFragment({ position: { ...position, marks, title: undefined }, step: null, view: "play" })
      : puzzleText(position),
    ...(isGame ? { "storage-key": "sudoku" } : whatShows(subject)),
    mode: mode !== "diagram" && mode,
    marks: drawing && writeDrawing(drawing, position.sketch?.symbols),
    notation: wording.notation !== "r1c1" && wording.notation,
    // A diagram warns by itself, but a game says nothing until it is asked.
    caption: [title, isGame && warning].filter(Boolean).join(" · "),
    lang: wording.locale?.lang ?? "en",
  };
  return Object.fromEntries(Object.entries(attributes).filter(([, value]) => value)) as Attributes;
}

function boardSlide(subject: Subject): Slide {
  const { engine, position, step, question, wording } = subject;
  const chain = step ? undefined : ownChainOf(subject);
  const board = {
    ...{ position, step, chain, drawing: drawingOn(subject) },
    fault: chain && engine.judgeChain(position, chain).reason,
    rejection: !step && question && "cells" in question ? engine.judge(position, question.cells).reason : undefined,
  };
  const marks = showsNotes(subject) ? position.marks : undefined;
  const slide = withOwnNotes(slideOf(position, { ...overlaysOf(board), marks }, wording));
  const text = say(whyRefused(board, wording) ?? "", wording);
  return text ? { ...slide, alt: say(sentences(slide.alt, text), wording), remarks: [{ tone: "plain", text }] } : slide;
}

/** The basics of a run, in words. */
export function basicsFold(run: ShownStep[], summary: Value, wording: Wording): Slide["fold"] {
  return { summary: say(summary, wording), lines: run.map(({ position, step }) => stepLine(position, step, wording)) };
}

/** The board on screen, or a path's steps beyond the basics, each with the basics that lead to it. */
export function slidesFor(subject: Subject): Slide[] {
  const { path, wording } = subject;
  if (!path) return [boardSlide(subject)];
  const runs = runsOf(path);
  return runs.flatMap(([shown], index) => {
    if (!shown || isBasic(shown.step)) return [];
    const basics = runs[index - 1]?.filter(({ step }) => isBasic(step)) ?? [];
    const played = postWords.playedFirst({ steps: tallyOf(basics.map(({ step }) => step)) });
    const fold = basics.length ? basicsFold(basics, played, wording) : undefined;
    return { ...slideOf(shown.position, { step: shown.step }, wording), fold };
  });
}
