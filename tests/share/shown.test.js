// What is shared is what is shown: each output, as its receiver sees it, has the author's board, notes, step and language.
import assert from "node:assert/strict";
import { test } from "node:test";
import { advise } from "../../web/coach/advice.ts";
import { finish } from "../../web/coach/jobs.ts";
import { findLinked } from "../../web/coach/linked-step.ts";
import { solutionPath } from "../../web/coach/path.ts";
import { isBasic, TECHNIQUES } from "../../web/engine/techniques.ts";
import { explain } from "../../web/explain/index.ts";
import { writeChain } from "../../web/formats/chain/eureka.ts";
import { chainOfLinks, parseChain } from "../../web/formats/chain/index.ts";
import { readShareLink } from "../../web/formats/share-link.ts";
import { newGame, positionOf, reduce, shownPosition } from "../../web/game/index.ts";
import { LOCALE_MODULES } from "../../web/generated/locale-modules.ts";
import { renderBlock } from "../../web/html/block.ts";
import { load, parse } from "../../web/index.ts";
import { articleOf, picturesIn } from "../../web/page/dialogs/share/article.ts";
import { elementSnippet, iframeSnippet, markdownBlock, wholeFile } from "../../web/page/dialogs/share/snippets.ts";
import {
  attributesOf,
  modesFor,
  pathSubject,
  playFragment,
  shownFragment,
  slidesFor,
  subjectOf,
} from "../../web/page/dialogs/share/subject.ts";
import { withOwnNotes } from "../../web/post/attributes.ts";
import { readPostSettings } from "../../web/post/settings.ts";
import { slidesOf } from "../../web/post/slides.ts";
import { CAGED, CLUED, EXAMPLES } from "../soak/examples.js";
import { digitsOf } from "../support/grid.js";
import { postOf } from "../widget/content.js";
import { AT_WING, PUZZLE, THREE_STEPS } from "../widget/puzzles.js";

const engine = await load();
const { default: german } = await LOCALE_MODULES.de();
const wording = { locale: german, notation: "A1" };
const CHAINS = parse("9..6....7.6..7..3...7...2..6..5.8..2..4...8..2..3.1..9..1...5...4..5..1.8....9..4");

const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"', "#10": "\n" };
const unescaped = (text) => text.replace(/&(amp|lt|gt|quot|#10);/g, (_, name) => ENTITIES[name]);

function attributesIn(html) {
  const [, tag, steps] = /<sudoku-wings([^>]*)>([^<]*)/.exec(html);
  const pairs = [...tag.matchAll(/([\w-]+)="([^"]*)"/g)].map(([, name, value]) => [name, unescaped(value)]);
  return { steps: unescaped(steps).trim(), ...Object.fromEntries(pairs) };
}

/** The attributes that reach the element through a snippet, a file, a frame and a blog's build. */
function receivedAttributes(subject, mode) {
  const attributes = attributesOf(subject, mode);
  const fragment = unescaped(/#([^"]*)/.exec(iframeSnippet(attributes, ""))[1]);
  const text = markdownBlock(attributes, Boolean(subject.warning || (subject.question && !subject.step)))
    .split("\n")
    .slice(1, -1)
    .join("\n");
  const built = renderBlock(engine, { info: "", text, line: 1, isFirst: false }, { locales: [german] });
  return [
    attributesIn(elementSnippet(attributes, "")),
    attributesIn(wholeFile(attributes, [])),
    Object.fromEntries(new URLSearchParams(fragment)),
    attributesIn(built),
  ];
}

function receivedSlides(attributes) {
  assert.deepEqual([attributes.lang, attributes.notation], ["de", "A1"]);
  const settings = readPostSettings((name) => attributes[name] ?? "");
  return slidesOf(postOf(engine, attributes), settings, wording).map(withOwnNotes);
}

const boardOf = ({ values, candidates, rules }) => ({ values, candidates, rules });
const seenIn = ({ position, overlays: { step, rejection, drawing, marks }, explanation }) =>
  JSON.parse(
    JSON.stringify({
      board: boardOf(position),
      step: step ?? undefined,
      rejection,
      drawing,
      marks,
      explanation: explanation ?? undefined,
    }),
  );

function assertShared(game, view, shown) {
  const subject = subjectOf(engine, wording, game, view, shown);
  const [slide] = slidesFor(subject);
  const step = shown?.step ?? null;
  assert.deepEqual(
    [boardOf(slide.position), slide.overlays.step ?? null],
    [boardOf(shown?.position ?? shownPosition(game)), step],
  );
  for (const attributes of receivedAttributes(subject, "diagram")) {
    const [received] = receivedSlides(attributes);
    assert.deepEqual(seenIn(received), seenIn(slide));
    assert.deepEqual(received.remarks, slide.remarks ?? []);
  }

  const link = readShareLink(shownFragment(subject));
  const opened = newGame(link.position, "auto", link.drawing);
  assert.deepEqual(boardOf(positionOf(opened)), boardOf(shown?.position ?? positionOf(game)));
  if (link.question) {
    const { step: judged, ...verdict } = finish(advise(engine, opened, {}, { question: link.question }));
    const { rejection, fault } = finish(advise(engine, game, {}, { question: shown.question }));
    assert.deepEqual([judged, verdict.rejection, verdict.fault], [step, rejection, fault]);
  } else assert.deepEqual(link.step && finish(findLinked(engine, link.position, link.step)), step);

  const passages = articleOf(subject, "https://example.org/");
  const [picture] = picturesIn(passages);
  assert.equal(picture.alt, slide.alt);
  assert.match(picture.svg(), /^<svg [^>]*lang="de"/);
  if (step) assert.ok(passages.some(({ text }) => text === explain(shown.position, step, wording).conclusion));
  return { subject, slide, link, picture };
}

test("every kind of step", () => {
  const seen = new Set();
  for (const example of [...EXAMPLES, CAGED, ...Object.values(CLUED), parse(AT_WING)]) {
    const game = newGame(example);
    const position = positionOf(game);
    if (subjectOf(engine, wording, game, "wings", null).warning) continue;
    const techniques = TECHNIQUES.map(({ id }) => id).filter((id) => !seen.has(id));
    // The last of a kind is the least likely to be found again by chance.
    for (const step of engine.steps(position, { techniques }).reverse()) {
      if (seen.has(step.technique)) continue;
      seen.add(step.technique);
      assertShared(game, "wings", { position, step });
    }
  }
  assert.deepEqual(
    TECHNIQUES.map(({ id }) => id).filter((id) => !seen.has(id)),
    [],
  );
});

test("a player's own chain, whether it holds or fails, and a near miss", () => {
  const game = newGame(finish(solutionPath(engine, CHAINS, {})).steps.find(({ step }) => !isBasic(step)).position);
  const position = positionOf(game);
  const ask = (question) => {
    const { step } = finish(advise(engine, game, {}, { question }));
    return assertShared(game, "play", { position, step, question }).slide;
  };
  for (const { links } of engine.steps(position, { techniques: ["aic"] }).slice(0, 4)) {
    const chain = chainOfLinks([...links].reverse());
    assert.deepEqual(parseChain(writeChain(chain)).nodes, chain.nodes);
    assert.ok(ask({ chain }).overlays.step);
    const [{ cells, digits }, ...rest] = chain.nodes;
    const failing = ask({ chain: { ...chain, nodes: [{ cells: [(cells[0] + 40) % 81], digits }, ...rest] } });
    assert.equal(failing.remarks.length, 1);
  }

  // These cells become a wing later, which the receiver must not play on to.
  const start = newGame(parse(PUZZLE));
  const question = { cells: engine.wings(parse(AT_WING))[0].cells };
  assert.ok(
    assertShared(start, "wings", { position: positionOf(start), step: null, question }).slide.overlays.rejection,
  );
});

test("the player's own notes and drawing", () => {
  const plain = newGame(parse(PUZZLE));
  const cell = plain.values.indexOf(0);
  const { solution } = engine.solve(positionOf(plain));
  const other = digitsOf(positionOf(plain).candidates[cell]).find((digit) => digit !== solution[cell]);
  const game = [
    { type: "note-style", style: "own" },
    { type: "candidate", cells: [cell], digit: solution[cell], kind: "centre" },
    { type: "candidate", cells: [cell], digit: other, kind: "corner" },
    { type: "paint", spots: [{ cell }], colour: "blue" },
  ].reduce(reduce, plain);
  const { subject, slide, link, picture } = assertShared(game, "play", null);
  assert.deepEqual(slide.overlays.marks, shownPosition(game).marks);
  const games = receivedAttributes(subject, "play").map((attributes) => postOf(engine, attributes).puzzle);
  for (const position of [link.position, ...games])
    assert.deepEqual(shownPosition(newGame(position)), shownPosition(game));
  assert.notEqual(picture.svg(), assertShared({ ...game, noteStyle: "auto" }, "play", null).picture.svg());
});

test("a path is shared to its end, through a guess too", () => {
  const basics = TECHNIQUES.filter(({ family }) => family === "basics").map(({ id }) => id);
  const cases = [
    [parse(THREE_STEPS), {}, "easiest"],
    [CHAINS, {}, "easiest"],
    [CHAINS, {}, "shortest"],
    [CHAINS, { techniques: [...basics, "guess"] }, "easiest"],
    [parse(PUZZLE), { techniques: ["hidden-single", "aic", "guess"] }, "easiest"],
  ];
  for (const [puzzle, search, goal] of cases) {
    const { steps } = finish(solutionPath(engine, puzzle, search, goal));
    if (search.techniques?.length > 3) assert.ok(steps.some(({ step }) => step.technique === "guess"));
    const subject = pathSubject(engine, wording, steps);
    const expected = slidesFor(subject).map(seenIn);
    assert.equal(expected.length, steps.filter(({ step }) => !isBasic(step)).length);
    for (const attributes of receivedAttributes(subject, "walkthrough").slice(2)) {
      const slides = receivedSlides(attributes);
      assert.ok(slides.pop().position.values.every(Boolean));
      assert.deepEqual(slides.map(seenIn), expected);
    }
  }
});

test("a game's mistake is not given away, and a link to play has no step", () => {
  const start = newGame(parse(PUZZLE));
  const cell = start.values.indexOf(0);
  const { solution } = engine.solve(positionOf(start));
  const digit = digitsOf(positionOf(start).candidates[cell]).find((digit) => digit !== solution[cell]);
  const game = reduce(start, { type: "digit", cells: [cell], digit });
  const [inPlay, inWings] = ["play", "wings"].map((view) => subjectOf(engine, {}, game, view, null));
  assert.match(inWings.warning, /r\dc\d/);
  assert.match(inPlay.warning, /^This board has a mistake\D+$/);
  assert.deepEqual(modesFor(inPlay), ["play"]);
  assert.doesNotMatch(picturesIn(articleOf(inPlay))[0].alt, /r\dc\d/);

  const position = parse(AT_WING);
  const shown = subjectOf(engine, {}, newGame(position), "wings", { position, step: engine.wings(position)[0] });
  const { view, step } = readShareLink(playFragment(shown));
  assert.deepEqual([view, step], ["play", null]);
});
