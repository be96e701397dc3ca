// Counts solutions by backtracking. It gives no reasons: hints come from the techniques.
#pragma once

#include "grid/board.h"

typedef struct {
  uint8_t values[CELLS]; // 1-9
} Solution;

// In place of a count of solutions: the work ran out first.
enum { UNDECIDED = 3 };
// How much one count may do under variant rules. A classic board's count always ends soon, and uses none of it.
enum { COUNT_WORK = 40 * 1000 * 1000 };

int count_classic(const Board *board, int limit, Solution *solutions);
int count_general(const Board *board, int limit, Solution *solutions, int *work);

// Finds up to `limit` solutions (1 or 2) that honour the board's candidates, and returns how many, or UNDECIDED.
// Filled cells that clash have none. `solutions` has room for `limit`, or is null. It takes what it uses from `work`.
static inline int count_within(const Board *board, int limit, Solution *solutions, int *work) {
  return is_classic(board) ? count_classic(board, limit, solutions) : count_general(board, limit, solutions, work);
}

static inline int count_solutions(const Board *board, int limit, Solution *solutions) {
  return count_within(board, limit, solutions, &(int){COUNT_WORK});
}
