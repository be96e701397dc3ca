// A whole post that needs no script: its words and pictures, before they are put into any markup.
import { diagramWith } from "../../../board/diagram";
import { runsOf } from "../../../coach/path";
import { isBasic } from "../../../engine/techniques";
import { symbolOf } from "../../../explain";
import { format } from "../../../formats";
import { writeChain } from "../../../formats/chain/eureka";
import { boardsHash } from "../../../formats/share-link";
import { shortestFormat } from "../../../formats/write/format";
import { namedCellsOnly } from "../../../formats/write/grid";
import * as words from "../../../generated/words/page-share";
import * as postWords from "../../../generated/words/post";
import { nameRules } from "../../../rules";
import type { Slide } from "../../../slides/slide";
import { slideOf } from "../../../slides/slide";
import { say, sentences } from "../../../words";
import { basicsFold, ownChainOf, playFragment, type Subject, shownFragment, slidesFor } from "./subject";

/** `grid` stands in for the picture where a host takes none. */
export type Illustration = { file: string; alt: string; grid: string; svg(): string };

export type ArticlePart =
  | { heading: string }
  | { text: string }
  | { list: string[] }
  | { link: string; href: string }
  | { picture: Illustration }
  | { fold: string; passages: ArticlePart[]; isSolution?: true };

/** A sketch's grid is empty but for its own cells and the targets, and no program reads it. So the sketch follows. */
function gridOf({ position, overlays: { step } }: Slide): string {
  if (!position.sketch) return format(position, "grid", { step });
  const grid = format(namedCellsOnly(position, step), "grid", { step, rules: false });
  return `${grid.replace(/[1-9]/g, (digit) => symbolOf(position, Number(digit)))}\n\n${format(position, "sketch")}`;
}

type Look = { caption?: boolean; candidates?: boolean };

/** It runs a renderer of its own, so it must not be called while a component renders. */
export function svgOf({ position, overlays, remarks = [] }: Slide, { wording, title, warning }: Subject, look?: Look) {
  const note = say(sentences(warning, ...(look?.caption ? remarks.map(({ text }) => text) : [])), wording);
  return diagramWith(overlays, position, overlays.step, { ...wording, title, note, ...look });
}

export const altOf = ({ alt }: Slide, { warning, wording }: Subject): string => say(sentences(warning, alt), wording);

export const picturesIn = (passages: ArticlePart[]): Illustration[] =>
  passages.flatMap((passage) =>
    "fold" in passage ? picturesIn(passage.passages) : "picture" in passage ? passage.picture : [],
  );

const folded = (fold: Slide["fold"]): ArticlePart[] =>
  fold ? [{ fold: fold.summary, passages: [{ list: fold.lines }] }] : [];

/** `page` is the address at which readers can open the board. With none, the post has no link. */
export function articleOf(subject: Subject, page?: string): ArticlePart[] {
  const { engine, position, path, title, warning, wording } = subject;
  const paragraphs = (...texts: (string | undefined)[]) => texts.flatMap((text) => (text ? { text } : []));
  // A blog keeps all of a month's uploads in one folder, and renames those that clash.
  const stem = `sudoku-${boardsHash([position])}`;

  function picture(slide: Slide, name: string | number): ArticlePart {
    const { position, overlays, explanation } = slide;
    const board =
      overlays.candidates === false
        ? format(position, "line").replace(/^.{81}/, (line) => line.replace(/.{9}(?!$)/g, "$&\n"))
        : gridOf(slide);
    const grid = [board, explanation?.eureka].filter(Boolean).join("\n\n");
    return {
      picture: { file: `${stem}-${name}.png`, alt: altOf(slide, subject), grid, svg: () => svgOf(slide, subject) },
    };
  }

  function told(slide: Slide, name: string | number): ArticlePart[] {
    const { summary, cases = [], lines, conclusion } = slide.explanation ?? {};
    // A net's lines cite each other by number.
    const list = lines?.map((line, index) => `(${index + 1}) ${line}`) ?? cases;
    return [
      picture(slide, name),
      ...paragraphs(...(slide.remarks ?? []).map(({ text }) => text), summary),
      ...(list.length ? [{ list }] : []),
      ...paragraphs(conclusion),
    ];
  }

  const slides = slidesFor(subject);
  const opening = [
    ...(title ? [{ heading: title }] : []),
    ...paragraphs(warning, say(nameRules(position.rules), wording)),
  ];
  const link = (label: typeof words.playIt, fragment: string) =>
    page ? [{ link: say(label, wording), href: page + fragment }] : [];
  if (!path) {
    const [slide] = slides as [Slide];
    const heading = slide.explanation ? [{ heading: slide.explanation.title }] : [];
    const { step } = subject;
    const name = step ? `${step.technique}-${step.cells[0]}` : "board";
    // A step's own words give its chain, but one that fails has no step.
    const failed = !step && ownChainOf(subject);
    const chain = paragraphs(failed ? writeChain(failed) : undefined);
    return [...opening, ...heading, ...chain, ...told(slide, name), ...link(words.openIt, shownFragment(subject))];
  }

  const lastRun = runsOf(path).pop() ?? [];
  const last = lastRun[lastRun.length - 1];
  const end = last ? engine.apply(last.position, last.step) : position;
  const isSolved = end.values.every(Boolean);
  const ending = isSolved ? postWords.finished : words.stopsHere;
  const isBare = shortestFormat(position, "grid") === "line";
  return [
    ...opening,
    picture(slideOf(position, { candidates: !isBare }, wording), "puzzle"),
    ...link(words.playIt, playFragment(subject)),
    ...slides.flatMap((slide, index) => [
      ...folded(slide.fold),
      { heading: say(words.numberedStep({ number: index + 1, title: slide.explanation?.title ?? "" }), wording) },
      ...told(slide, `step-${index + 1}`),
    ]),
    ...(last && isBasic(last.step)
      ? folded(basicsFold(lastRun, ending, wording))
      : paragraphs(isSolved ? "" : say(ending, wording))),
    ...(isSolved
      ? [
          {
            fold: say(words.solution, wording),
            isSolution: true as const,
            passages: [picture(slideOf(end, { candidates: false }, wording), "solution")],
          },
        ]
      : []),
  ];
}
