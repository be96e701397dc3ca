export { describeEffect, type Explanation, explain, requireStep } from "./explain";
export { linesOf, obstaclesTo, strikes } from "./facts";
export {
  cellsToSearch,
  type HintStages,
  hintStages,
  housesToSearch,
  patternHint,
  techniqueHint,
  whereHint,
} from "./hints";
export { type ExplainOptions, setLetter, symbolOf } from "./names";
export { describeRejection } from "./rejections";
export { describeCheck, describePlayed, describeRating, describeUnlocks, levelName } from "./results";
export { nameOf, oneOf, stepTitle, tallyOf, titleOf } from "./titles";
