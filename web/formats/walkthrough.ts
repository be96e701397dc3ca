// A walkthrough as text. Each `step:` line opens a step, `chain:` and `marks:` lines belong to it, and the rest is prose.

export type WrittenStep = {
  /** The step's name. Without one or a chain, it is the next on the shortest path. */
  show?: string;
  chain?: string;
  marks?: string;
  /** The author's own words. A blank line ends a paragraph. */
  text?: string;
};

/** The lines of the text, counted from 1, that a step's parts are on. */
type StepLines = { step: number; chain: number[]; marks: number[] };

/** Authors number their steps, as in `step 2:`. */
const KEYED = /^\s*(step|chain|marks)(?: ?\d+)?:(.*)$/i;
const FIRST_STEP = /^[ \t]*step(?: ?\d+)?:/im;

/** The text before the first step, and the text from there on. */
export function splitAtSteps(text: string): [before: string, steps: string] {
  const start = FIRST_STEP.exec(text)?.index ?? text.length;
  return [text.slice(0, start), text.slice(start)];
}

/** Prose before the first `step:` goes with the board as it starts. */
export function readSteps(text: string): (Required<WrittenStep> & { lines: StepLines })[] {
  const steps: ReturnType<typeof readSteps> = [];
  const open = (show: string, line: number) =>
    steps.push({ show, chain: "", marks: "", text: "", lines: { step: line, chain: [], marks: [] } });
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [, written, value = ""] = KEYED.exec(line) ?? [];
    const key = written?.toLowerCase();
    if (key === "step") open(value.trim(), index + 1);
    else if (!steps.length && line.trim()) open("none", index + 1);
    const step = steps[steps.length - 1];
    if (!step || key === "step") continue;
    if (key === "chain" || key === "marks") {
      step[key] = `${step[key]}\n${value.trim()}`.trim();
      if (value.trim()) step.lines[key].push(index + 1);
    } else step.text += `${line.trim().replace(/^\\/, "")}\n`;
  }
  return steps;
}

/** A backslash keeps a line of prose from being read as anything else. */
export function writeSteps(steps: readonly WrittenStep[]): string {
  const linesOf = (text = "") => (text.trim() ? text.trim().split(/\r\n?|\n/) : []);
  const written = steps.map(({ show, chain, marks, text }) => [
    ["step:", ...linesOf(show)].join(" "),
    ...linesOf(chain).map((line) => `chain: ${line}`),
    ...linesOf(marks).map((line) => `marks: ${line}`),
    ...linesOf(text).map((line) => (KEYED.test(line) || /^\s*\\/.test(line) ? `\\${line.trim()}` : line)),
  ]);
  return written.map((lines) => lines.join("\n")).join("\n\n");
}
