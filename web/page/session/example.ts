// What a first visit shows: a position whose easiest step is a wing. It is no text, so that no reader has to load first.

import { ALL_CANDIDATES, CELLS, maskOf } from "../../common/grid";
import { newGame } from "../../game";
import * as words from "../../generated/words/page";
import { storedTitle } from "../storage/titles";

const GIVENS = "...91......8...6..4.3.6...8.84..5..63.......97..6..81.6...4.2.5..2...9......57...";
const VALUES = "26.918...918...6.24.3.62198184.95.26326..1..97..62.81.6...492.55.2..69..8..257.6.";
/** By cell, the candidates that earlier steps have removed. */
const REMOVED: Record<number, number[]> = { 16: [3, 4], 61: [7], 64: [7] };

export const exampleGame = () =>
  newGame({
    values: CELLS.map((cell) => Number(VALUES[cell]) || 0),
    givens: CELLS.map((cell) => GIVENS[cell] !== "."),
    candidates: CELLS.map((cell) => ALL_CANDIDATES & ~maskOf(REMOVED[cell] ?? [])),
    title: storedTitle(words.example),
  });
