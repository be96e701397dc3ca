// Holds a position against the solution of its givens.
#pragma once

#include "grid/board.h"
#include "step/vocabulary.h"

typedef struct {
  Word kind;
  Cell cell;
  Digit digit;
} Mistake;

typedef struct {
  CellSet ambiguous;
  Word status;
  int mistake_count;
  Mistake mistakes[2 * CELLS]; // an entry can be both a repeat and wrong
} Checkup;

// `marks` are the candidates as the player has them. The board's lack those that a wrong entry excludes.
void check_position(const Board *board, const uint16_t marks[CELLS], Checkup *checkup);
