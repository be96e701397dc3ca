// Which candidates fit a constraint. The finders, the forcing net and the counter all ask here.
#pragma once

#include "grid/board.h"

// What a constraint leaves of its open cells. No way to fill them uses a candidate that isn't kept. Once its cells are
// filled and repeat no peer, it is `possible` just if they keep the rule.
typedef struct {
  int size;
  Cell cells[CELLS];
  DigitSet kept[CELLS];
  DigitSet needed; // digits that every way puts in one of these cells
  bool possible;   // false if there is seen to be no way, and then nothing is kept
  int work;        // about how many cells it had to look at
  // The digits that the ways can have, if the open cells of a sum or of digit sets all see each other.
  int combination_count;
  uint16_t combinations[MAX_COMBINATIONS];
} Fit;

// Narrows `digits`, which holds what each of the constraint's cells can be, and returns false if it sees no way.
// The fit's cells are listed already. The fitter may set what is needed, and the combinations.
typedef bool Fitter(const Board *board, const Constraint *constraint, DigitSet digits[CELLS], Fit *fit);

Fitter fit_weighted_sum, fit_wanted_digits, fit_between_ends, fit_sandwich_sum;

void fit_of(const Board *board, const Constraint *constraint, Fit *fit);

// Whether every cell is filled, and every rule kept.
static inline bool board_is_solved(const Board *board) {
  Fit fit;
  fit.possible = none(board->open) && none(board_repeats(board));
  EACH_CLUE_CONSTRAINT(constraint, board) {
    if (fit.possible && !is_classic(board)) fit_of(board, constraint, &fit);
  }
  return fit.possible;
}
