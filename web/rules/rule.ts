// What a rule is. Each file in kinds/ describes one whole, and table.ts lists them.
import { filled, type Message, type Taking, type Value } from "../words";
import type { ClueLayer } from "./pen";
import type { Rules } from "./types";

export type RuleField = keyof Rules;

export type RuleFault = {
  code: "unknown" | "shape" | "too-many" | "size" | "cell-twice" | "overlap" | "sum" | "too-long" | "misplaced";
  words: Message;
  /** The cells at fault, if it lies with any. */
  cells: readonly number[];
};

/** Cells that all differ. `kind` is why, as explanations select on it. Nine of them may be a house, with its number. */
export type SightGroup = { kind: string; cells: readonly number[]; house?: number };

/** A cell's digit, or 0 if it is open. */
export type DigitAt = (cell: number) => number;

export type Keyword<Clue> = {
  /** What follows the keyword in a whole rule. */
  example: string;
  /** The clues that the words after the keyword give, or undefined if they make no sense. */
  read(words: string[], cellsIn: (words: string[]) => number[]): Clue[] | undefined;
};

/** How the editor gathers cells: in any order, in order, one, across a side, round a corner, or from the grid's edge. */
export type Gesture = "area" | "line" | "cell" | "side" | "corner" | "straight" | "slant";

export type RuleTool<Clue = unknown> = {
  name: Message;
  gesture: Gesture;
  /** What the gesture's own instructions don't say. */
  tip?: Message;
  /** A number to type. One with no `preset` is needed, and a preset of "" may stay empty. */
  entry?: { label: Message; preset?: string; length?: number };
  /** Its clues don't overlap, so a tap on one picks it up to be changed. */
  apart?: boolean;
  make(cells: number[], typed: string): Clue;
  /** Adds what the clues so far leave no choice about. */
  complete?(clues: Clue[]): Clue[];
};

/** How a step speaks of a clue. `first` and `last` are its cells, `size` counts them, and `value` and `digits` are its numbers. */
export type ClueWords = {
  /** "Black Dot". */
  title: Message;
  /** "by the arrow from {first}". */
  by: Taking<"first">;
  /** The rule as a sentence. */
  says: Taking<"first" | "last" | "size" | "value" | "digits" | "equation" | "house">;
  /** The title of a chain that crosses it: "{name} across a black dot". */
  across: Taking<"name">;
  /** Why it never has some digits. */
  barred: Taking<"says" | "digits">;
  /** For a pair whose first cell is the larger: what is known of that one, or of the other. */
  atMost?: Taking<"cell" | "bound">;
  atLeast?: Taking<"cell" | "bound">;
  /** For a pair of cells that are equal. */
  mirror?: Taking<"cells">;
};

/** A rule's table in the catalogue `rules.json`. A step has general words for any of a clue's that it lacks. */
export type RuleWords = Partial<ClueWords> & {
  name: Message;
  /** What a clue usually means. */
  meaning: Taking<"value">;
  /** What an error calls one clue. With it, a clue is held to the numbers of cells in c/grid/rules.def. */
  noun?: Message;
};

export type Rule<Clue = unknown> = {
  field: RuleField;
  /** The field holds one value, such as `true`, where most hold a list of clues. */
  single?: boolean;
  /** One with no words says nothing about the digits, and never reaches the core. */
  words?: RuleWords;
  /** For clues that differ in kind, as dots do: the words of the one with these `values`. */
  stepWords?(values: number[]): Partial<ClueWords>;
  /** Other sites' ids for it, in small letters and run together, unless they all start with its field's singular. */
  knownAs?: RegExp;
  /** It means something else if this other rule is left unread. */
  leansOn?: RuleField;

  /** The field as a programmer writes it, for an error. */
  form: string;
  isClue(value: unknown): boolean;
  /** If it needs more than the core does. */
  fewestCells?: number;
  /** A clue may come back to one of its cells. */
  revisits?: boolean;
  /** What else is wrong with a clue of the right form and size. */
  fault?(clue: Clue, rules: Rules): RuleFault | false;
  /** What is wrong with the clues together. */
  jointFault?(clues: Clue[]): RuleFault | false;

  /** A clue's cells and numbers, as the core takes them. */
  cells(clue: Clue): number[];
  values?(clue: Clue): number[];
  /** Which orders of a clue's cells mean the same, if any but its own. */
  order?: "any" | "reversible";

  keywords: Record<string, Keyword<Clue>>;
  write(clues: Clue[]): string[];
  /** For a rule whose second mention in a text doesn't just add to the first. */
  merge?(known: Clue[], read: Clue[]): Clue[];

  groups?(clues: Clue[]): SightGroup[];
  /** Cells also differ if they are so many rows times so many columns apart. */
  move?: { kind: string; area: number };
  /** The cells of a clue whose digits break it, whatever the open cells get. Repeats in a group are found anyway. */
  broken?(clue: Clue, digitAt: DigitAt, rules: Rules): readonly number[];

  draw?(clues: Clue[]): ClueLayer[];
  /** Its drawing, if it has any, doesn't tell a player that it is in force, so it is named under the grid. */
  unseen?: boolean;
  /** What a screen reader says of a clue in one of its cells. */
  heard?(clue: Clue, cell: number, index: number): Value;

  tools?: RuleTool<Clue>[];
  /** The editor's check boxes, for clues that need no drawing. */
  switches?: { label: Value; clue: Clue }[];
};

export function meaningOf<Clue>({ words, values }: Rule<Clue>, clue: Clue): Message | undefined {
  return words && filled(words.meaning, { value: values?.(clue)[0] ?? 0 });
}

export function cluesOf<Clue>(rule: Rule<Clue>, rules: Rules): Clue[] {
  const value = rules[rule.field];
  return (rule.single ? (value ? [value] : []) : (value ?? [])) as Clue[];
}

/** A list with no clues is a rule that is off, but for `regions`, where it means that there are no boxes. */
export const isInForce = (rule: Rule, rules: Rules): boolean =>
  cluesOf(rule, rules).length > 0 || (rule.field === "regions" && rules.regions !== undefined);
