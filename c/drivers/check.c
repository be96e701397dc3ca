#include "drivers/check.h"

#include "count/count.h"

static void add_mistake(Checkup *checkup, Word kind, Cell cell, int value) {
  checkup->mistakes[checkup->mistake_count++] = (Mistake){kind, cell, value - 1};
}

static int solve_cells(const Board *board, CellSet cells, Solution *solutions, int *work) {
  Board bare;
  board_keep(&bare, board, cells);
  return count_within(&bare, 2, solutions, work);
}

// A given without which the rest have one solution is a likelier typo than one that leaves several.
static void find_suspects(const Board *board, CellSet clues, Checkup *checkup, int *work) {
  CellSet leaving[UNDECIDED + 1] = {0};
  EACH_CELL(cell, clues) leaving[solve_cells(board, clues & ~only(cell), 0, work)] |= only(cell);
  for (int solutions = 1; solutions <= 2; solutions++) {
    EACH_CELL(cell, leaving[solutions]) add_mistake(checkup, MISTAKE_SUSPECT_GIVEN, cell, board->values[cell]);
  }
}

static void compare(const Board *board, const uint16_t marks[CELLS], const Solution *solution, Checkup *checkup) {
  CellSet wrong = NO_BITS;
  EACH_CELL(cell, ALL_CELLS & ~board->open) {
    if (board->values[cell] == solution->values[cell]) continue;
    add_mistake(checkup, MISTAKE_WRONG_ENTRY, cell, board->values[cell]);
    wrong |= only(cell);
  }
  EACH_CELL(cell, board->open) {
    int value = solution->values[cell];
    // A candidate that went because of a wrong entry is no second mistake.
    bool excused = marks[cell] & bit(value - 1);
    EACH_CELL(peer, wrong & peers_of(board, cell)) excused |= board->values[peer] == value;
    if (!excused) add_mistake(checkup, MISTAKE_MISSING_CANDIDATE, cell, value);
  }
}

static Word status_among_several(const Board *board, Solution solutions[2], Checkup *checkup, int *work) {
  Solution own[2];
  int left = count_within(board, 2, own, work);
  if (board->geometry->partial) return left ? STATUS_UNREAD_RULES : STATUS_DEAD_END;
  // Where givens are unknown, the candidates may be the puzzle, as in a sukaku.
  if (left == 1 && (!board->givens_known || none(board->givens) || none(board->open))) return STATUS_OK;
  const Solution *two = left == 2 ? own : solutions;
  for (Cell cell = 0; cell < CELLS; cell++) {
    if (two[0].values[cell] != two[1].values[cell]) checkup->ambiguous |= only(cell);
  }
  return left ? STATUS_SEVERAL_SOLUTIONS : STATUS_DEAD_END;
}

// The givens were too much for the counter, but a position that has come some way may not be.
static Word status_without_solution(const Board *board, Word doubt) {
  int work = COUNT_WORK / 4;
  if (count_within(board, 1, 0, &work) == 0) return STATUS_DEAD_END;
  return none(board->open) && doubt == STATUS_UNDECIDED ? STATUS_SOLVED : doubt;
}

// More rules can only leave fewer solutions, so what is wrong under the known ones is wrong. But with unread rules no
// position is known to be right, and where the givens fail it may be the reading that is at fault.
void check_position(const Board *board, const uint16_t marks[CELLS], Checkup *checkup) {
  CellSet clues = board->givens_known ? board->givens : ALL_CELLS & ~board->open, repeats = board_repeats(board);
  bool partial = board->geometry->partial;
  Solution solutions[2];
  int work = COUNT_WORK, found = solve_cells(board, clues, solutions, &work);
  checkup->mistake_count = 0;
  checkup->ambiguous = NO_BITS;
  checkup->status = partial ? STATUS_UNREAD_RULES : found == UNDECIDED ? STATUS_UNDECIDED : STATUS_OK;
  EACH_CELL(cell, repeats) add_mistake(checkup, MISTAKE_REPEAT, cell, board->values[cell]);

  if (found == 0 && (board->givens_known || none(repeats))) {
    checkup->status = STATUS_NO_SOLUTION;
    if (!partial && none(repeats & clues)) find_suspects(board, clues, checkup, &work);
    return;
  }
  if (found == 1) compare(board, marks, solutions, checkup);
  if (checkup->mistake_count)
    checkup->status = STATUS_MISTAKES;
  else if (found == 2)
    checkup->status = status_among_several(board, solutions, checkup, &work);
  else if (found == UNDECIDED)
    checkup->status = status_without_solution(board, checkup->status);
  if (checkup->status == STATUS_OK && none(board->open)) checkup->status = STATUS_SOLVED;
}
