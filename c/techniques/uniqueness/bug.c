// BUG+1: if every open cell had two candidates, and every candidate two places in each house, then taking the other
// candidate everywhere would turn a solution into a second one. One candidate alone prevents that, so it is true.
#include "techniques/finders.h"

// The second solution is only sure to keep the houses, so no other rule may have a say in the open cells.
static bool only_houses_matter(const Board *board) {
  EACH_CLUE_CONSTRAINT(constraint, board) {
    if (any(constraint->cells & board->open)) return false;
  }
  EACH_CELL(cell, board->open) {
    CellSet rivals = peers_of(board, cell) & holding_any(board, board->candidates[cell]);
    if (!within(rivals, cells_of_houses(board, houses_of(board, cell)))) return false;
  }
  return true;
}

static bool is_grave_without(const Board *board, Cell cell, Digit extra) {
  for (Digit digit = 0; digit < DIGITS; digit++) {
    CellSet holders = board->holding[digit] & ~(digit == extra ? only(cell) : NO_BITS);
    EACH_HOUSE(house, all_houses(board)) {
      int places = count(holders & house_cells(board, house));
      if (places != 0 && places != 2) return false;
    }
  }
  return true;
}

void find_bug(Search *search, Technique technique) {
  const Board *board = search->board;
  CellSet odd = board->open & ~two_candidate_cells(board);
  if (count(odd) != 1 || bit_count(board->candidates[first(odd)]) != 3 || !only_houses_matter(board)) return;
  EACH_DIGIT(digit, board->candidates[first(odd)]) {
    if (!is_grave_without(board, first(odd), digit) || !filled_cells_are_unique(search)) continue;
    Step *step = begin_step(search, technique);
    step->head.placed_cell = first(odd);
    step->head.placed_digit = digit;
    if (needs_proof(search)) {
      step->head.digits = bit(digit);
      add_cells(step, odd);
      add_mark(step, ROLE_PIVOT, odd, 0);
      add_mark(step, ROLE_EXTRA, odd, bit(digit));
      add_fact(step, FACT_NOT, BASIS_ASSUMED, odd, bit(digit));
      add_fact(step, FACT_DEADLY, BASIS_PATTERN, board->open, digits_in(board, board->open));
    }
    report_step(search);
  }
}
