import { CLUE_TECHNIQUES, SINGLES, TECHNIQUES, type TechniqueId } from "../generated/names";
import type { Step } from "./step";

export { SINGLES, TECHNIQUES, type TechniqueId };
export type Technique = (typeof TECHNIQUES)[number];
export type Family = Technique["family"];

const BY_ID = new Map<unknown, Technique>(TECHNIQUES.map((technique) => [technique.id, technique]));

export const isTechniqueId = (id: unknown): id is TechniqueId => BY_ID.has(id);

export function techniqueOf(id: string): Technique {
  const technique = BY_ID.get(id);
  if (!technique) throw new RangeError(`unknown technique ${JSON.stringify(id)}`);
  return technique;
}

/** It has steps only where a puzzle has cages, thermometers, dots, lines or other clues. */
export const needsClues = (id: TechniqueId): boolean => CLUE_TECHNIQUES.includes(id);

export const isSingle = ({ technique }: Pick<Step, "technique">): boolean => SINGLES.includes(technique);

/** Singles, locked candidates, subsets and their like under variant rules: what a path folds away. */
export const isBasic = ({ technique }: Pick<Step, "technique">): boolean => techniqueOf(technique).family === "basics";

export const isWWing = (id: TechniqueId): boolean => id === "w-wing" || id === "grouped-w-wing";

/** A bent set or a W-Wing. It goes by the id, so that what only draws a step can do without the table. */
export const isWing = ({ technique }: Pick<Step, "technique">): boolean =>
  /^([r-w]*xyz?|(grouped-)?w)-wing$/.test(technique);

/** Also a letter wing, a ring, a transport or a wing of sets: all that `wings` lists with `kinds: "all"`. */
export const isAnyWing = ({ technique }: Pick<Step, "technique">): boolean =>
  ["wings", "chain-wings"].includes(techniqueOf(technique).family);
