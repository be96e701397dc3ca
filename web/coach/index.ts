export { type Advice, advise, adviseOn, isFaulty, type Question, topicOf } from "./advice";
export { type Advance, findStep, fitsName, stepHere } from "./find-step";
export { generatePuzzle } from "./generate";
export { isIn, isSingle } from "./hint-marks";
export { finish, isCancellation, type Job, type Runner, runnerOn, type Work } from "./jobs";
export { findLinked, linkedAmong } from "./linked-step";
export { type Goal, playThrough, runsOf, type ShownStep, solutionPath } from "./path";
export { type PuzzleSummary, singlesLeft, solutionOf, summaryOf } from "./progress";
export { allSteps, mostUnlockedFirst, type NextWing, nextWing, type Survey, survey, unlocks } from "./survey";
