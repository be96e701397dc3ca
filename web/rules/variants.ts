// The one door to all that knows particular rules. Nothing behind it is called for a classic board, so a host may load
// it late. It therefore gives only functions of plain data.
export { faultInRules } from "./check";
export { brokenCells, brokenRules, canonicalRules, coreClues, hasClues, rulesLeaningOn, sightGroups } from "./effects";
export { cluesHeardAt, drawRules, listRules, meaningsOf, shapesOf, wordsOfClue } from "./show";
export { rulesAsText, rulesInText, startsWithRule } from "./text";
export { namesOfUnread } from "./unread";
