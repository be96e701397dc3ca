export { type DrawnLink, sameEnd } from "./draw";
export {
  blankGame,
  bothKinds,
  conflictsIn,
  type Game,
  importedGame,
  isSolved,
  legalIn,
  marksOf,
  type NoteStyle,
  newGame,
  positionOf,
  puzzleOf,
  shownPosition,
  withMarks,
  zeros,
} from "./game";
export { flip, movesSinceConfirming, undoable } from "./history";
export type { MarkKind, Note } from "./marks";
export { type Action, reduce } from "./reduce";
export { readGame } from "./stored";
