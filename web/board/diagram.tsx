// The board as a file.
import { renderToString } from "preact-render-to-string";
import { between, isListOf, shaped } from "../common/forms";
import { refuse, requirePosition } from "../engine/arguments";
import type { Position } from "../engine/position";
import type { Step } from "../engine/step";
import { type ExplainOptions, type Explanation, explain, linesOf, requireStep, stepTitle } from "../explain";
import { readDrawingOn } from "../formats/drawing";
import * as words from "../generated/words/board";
import { nameRules } from "../rules";
import { requireWording, say, sentences } from "../words";
import { wrap } from "../words/wrap";
import { type Overlays, sceneOf } from "./scene/overlays";
import type { StepStage } from "./scene/step";
import { FONT } from "./svg/characters";
import { BoardPicture, viewOf } from "./svg/picture";
import { altText } from "./text/labels";
import { PALETTES, type Theme } from "./theme";

export type DiagramOptions = ExplainOptions &
  Pick<Overlays, "mistakes" | "shaded" | "picked"> & {
    theme?: Theme;
    /** The width in pixels. */
    size?: number;
    /** How much of the step shows. Before "full", the picture's texts give nothing away either. */
    stage?: StepStage;
    /** The index of a case of the proof to play out. A forcing net has case 0, and its lines from 1. */
    proofCase?: number | null;
    /** Whether rows and columns are labelled along the edges. */
    coordinates?: boolean;
    /** In place of the position's title or the step's. */
    title?: string;
    /** Writes the title and the explanation under the board. */
    caption?: boolean;
    /** Text that is written first under the board, with or without a caption, such as a warning. */
    note?: string;
    /** Your own colours, links and labels, in the syntax of docs/element.md. */
    marks?: string;
    /** False leaves out the candidates, but for those that are marked or in the step's own cells. */
    candidates?: boolean;
  };

const MARGIN = 8;
const LINE_HEIGHT = 22;
/** SVG doesn't wrap text. This many characters fit even in a wide fallback font. */
const LINE_LENGTH = 68;

/** XML can't hold most control characters, U+FFFF or half a surrogate pair, and a terminal would obey the C1 controls. */
const NOT_XML = /[^\t\n\r\x20-\x7e\xa0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function requireOneOf(name: string, value: unknown, allowed: unknown[]): void {
  if (!allowed.includes(value)) refuse(name, `one of ${allowed.join(", ")}`, value, RangeError);
}

const areCandidates = isListOf(shaped({ cell: between(0, 80), digit: between(1, 9) }));

type Paragraph = { text: string; bold?: boolean };

function captionOf(title: string, position: Position, told: Explanation | null | undefined, options: ExplainOptions) {
  const headings = [...new Set([title, told?.title ?? title])].filter(Boolean);
  const reasons = told ? [told.summary, ...told.cases.map((text) => `• ${text}`), told.conclusion] : [];
  const texts = [say(nameRules(position.rules), options), ...reasons];
  return [
    ...headings.map((text) => ({ text, bold: true })),
    ...texts.filter(Boolean).map((text): Paragraph => ({ text })),
  ];
}

function layOut(paragraphs: Paragraph[], top: number) {
  let y = top + 6;
  return paragraphs.flatMap((paragraph) => {
    y += 6;
    return wrap(paragraph.text, LINE_LENGTH).map((text) => {
      y += LINE_HEIGHT;
      return { text, y, bold: paragraph.bold };
    });
  });
}

/** A standalone SVG picture of the position, with the step highlighted if there is one. */
export const diagram = (position: Position, step?: Step | null, options?: DiagramOptions): string =>
  diagramWith({}, position, step, options);

/** The same, with what a live board shows besides, such as a player's own marks. */
export function diagramWith(
  overlays: Overlays,
  position: Position,
  step?: Step | null,
  options?: DiagramOptions,
): string {
  const {
    theme = "light",
    size = 576,
    stage = "full",
    notation = "r1c1",
    locale,
    proofCase,
    coordinates = true,
    candidates = true,
    marks = "",
    note = "",
  } = options ?? {};
  requirePosition(position);
  if (step) requireStep(step);
  requireOneOf("theme", theme, Object.keys(PALETTES));
  requireOneOf("stage", stage, ["where", "pattern", "full"]);
  if (!(Number.isFinite(size) && size > 0)) refuse("size", "a positive number", size, RangeError);
  if (typeof candidates !== "boolean") refuse("candidates", "true or false", candidates);
  if (typeof marks !== "string") refuse("marks", "a string", marks);
  if (typeof note !== "string") refuse("note", "a string", note);
  const { mistakes = [], shaded = [], picked = [] } = options ?? {};
  if (!isListOf(between(0, 80))(shaded)) refuse("shaded", "a list of cells", shaded);
  if (!areCandidates(mistakes)) refuse("mistakes", "a list of { kind, cell, digit }", mistakes);
  if (!areCandidates(picked)) refuse("picked", "a list of { cell, digit }", picked);
  const drawing = overlays.drawing ?? readDrawingOn(position, marks);
  const told = stage === "full" ? step : null;
  const wording = { locale, notation };
  requireWording(wording);
  const explanation = told && explain(position, told, wording);
  const description = say(sentences(note, altText(position, explanation, drawing)), wording);
  if (typeof proofCase === "number" && !(step && (step.cases[proofCase] ?? linesOf(step)[proofCase - 1])))
    throw new RangeError(`the step has no case ${proofCase}`);

  const palette = PALETTES[theme];
  const title = options?.title ?? position.title ?? (told ? stepTitle(told, wording) : "");
  const paragraphs = options?.caption ? captionOf(title, position, explanation, wording) : [];
  // A caption names all the rules.
  const legend = options?.caption ? "" : say(nameRules(position.rules, true), wording);
  const scene = sceneOf(position, {
    step,
    stage,
    proofCase,
    candidates,
    mistakes,
    shaded,
    picked,
    ...overlays,
    drawing,
  });
  const view = viewOf(scene, coordinates, legend);
  const caption = layOut(note ? [{ text: note, bold: true }, ...paragraphs] : paragraphs, view.y + view.height);
  const [x, y, width] = [view.x - MARGIN, view.y - MARGIN, view.width + 2 * MARGIN];
  const height = Math.max(view.height + 2 * MARGIN, ...caption.map((line) => line.y + 2 * MARGIN - y));
  return renderToString(
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`${x} ${y} ${width} ${height}`}
      width={size}
      height={Math.round((size * height) / width)}
      role="img"
      lang={locale?.lang}
    >
      <title>{title || say(words.untitled, wording)}</title>
      <desc>{description}</desc>
      <rect x={x} y={y} width={width} height={height} fill={palette.paper} />
      <BoardPicture scene={scene} palette={palette} coordinates={coordinates} notation={notation} legend={legend} />
      {caption.map((line) => (
        <text
          key={line.y}
          y={line.y}
          font-family={FONT}
          font-size="15"
          font-weight={line.bold ? 700 : 400}
          fill={palette.ink}
        >
          {line.text}
        </text>
      ))}
    </svg>,
  ).replace(NOT_XML, "\ufffd");
}
