// Avoidable rectangles: some corners are already filled, but none is a given, so the swap would still be possible.
#include "techniques/finders.h"
#include "techniques/uniqueness/rectangle.h"

// The anchor is an entry, and the opposite corner is open and would have to repeat it.
static void try_rectangle(Search *search, Rectangle *rectangle) {
  const Board *board = search->board;
  DigitSet own = filled_digit(board, rectangle->anchor);
  DigitSet in_row = filled_digit(board, rectangle->beside[0]), in_column = filled_digit(board, rectangle->beside[1]);
  DigitSet other = in_row | in_column;
  if (!one_bit(other) || other == own) return;
  rectangle->pair = own | other;
  if (in_row && in_column) {
    report_last_corner(search, AVOIDABLE_RECTANGLE, rectangle, rectangle->opposite, own);
    return;
  }
  Cell open_beside = rectangle->beside[in_row != 0], filled_beside = rectangle->beside[in_row == 0];
  if (rectangle->anchor < filled_beside && (board->candidates[open_beside] & other)) {
    report_one_extra(search, AVOIDABLE_RECTANGLE, rectangle);
  }
}

void find_avoidable_rectangles(Search *search, Technique technique) {
  (void)technique;
  const Board *board = search->board;
  if (!board->givens_known) return;
  EACH_CELL(anchor, ALL_CELLS & ~board->open & ~board->givens) {
    EACH_CELL(opposite, opposite_corners(board, anchor, board->holding[board->values[anchor] - 1])) {
      Rectangle rectangle = rectangle_between(anchor, opposite, 0);
      if (none(rectangle.corners & board->givens)) try_rectangle(search, &rectangle);
    }
  }
}
