// What counts only where the text holds nothing else. Posts are full of `r1c6=3`, and of diagrams.
import { emptyDraft } from "../../formats/draft";
import { attempt, Doubt } from "../../formats/error";
import { opensSketch, readSketch } from "../../formats/own/sketch";
import type { Passage } from "../reader";
import { isSequel } from "../reader";

/** If nothing else comes, it gives a sketch, or else the asides, or else an empty board for rules that need no givens. */
export function* withFallbacks(passages: Iterable<Passage>): Generator<Passage> {
  const sketch: Passage[] = [];
  const asides: Passage[] = [];
  let rules: Passage | undefined;
  let [foundAny, doubted] = [false, false];
  for (const passage of passages) {
    const { line, item, reading } = passage;
    if (reading?.aside) {
      if (!foundAny) asides.push(passage);
      continue;
    }
    if (item instanceof Doubt) doubted = true;
    else if (item && isSequel(item)) rules ??= item.kind === "rules" ? passage : undefined;
    else if (item) foundAny = true;
    else if (!foundAny && (opensSketch(line.text) || (sketch.length && /\d=/.test(line.text)))) sketch.push(passage);
    yield passage;
  }
  if (foundAny) return;
  const [first] = sketch;
  // A sketch's lines may lie anywhere, so it has no number.
  if (first)
    yield { line: { ...first.line, number: 0 }, item: attempt(() => readSketch(sketch.map(({ line }) => line.text))) };
  else if (asides.length) yield* asides;
  else if (rules && !doubted) yield { line: rules.line, item: emptyDraft() };
}
