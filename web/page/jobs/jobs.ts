// The jobs that go to the worker, under these names. Any other runs on the page's own thread.
export { advise } from "../../coach/advice";
export { generateEach, generatePuzzle } from "../../coach/generate";
export { call } from "../../coach/jobs";
export { findLinked } from "../../coach/linked-step";
export { solutionPath } from "../../coach/path";
export { singlesLeft, summaryOf } from "../../coach/progress";
export { nextWing, survey, unlocks } from "../../coach/survey";
