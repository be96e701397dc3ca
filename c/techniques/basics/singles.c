// Steps that fill a cell.
#include "techniques/finders.h"

// A single in a line is harder to spot than one in a box.
enum { LINE_EXTRA_DIFFICULTY = 3 };

// Returns whether the caller wants more: for a hint, one single is as good as another.
static bool report_placement(Search *search, Technique technique, Cell cell, Digit digit, House house) {
  Step *step = begin_step(search, technique);
  step->head.placed_cell = cell;
  step->head.placed_digit = digit;
  bool outside_box = house != NO_HOUSE && !(house_bit(house) & BOXES);
  if (technique == HIDDEN_SINGLE && outside_box) step->head.difficulty += LINE_EXTRA_DIFFICULTY;
  if (needs_proof(search)) {
    step->head.digits = bit(digit);
    add_cells(step, only(cell));
    add_mark(step, ROLE_PATTERN, only(cell), 0);
    if (house != NO_HOUSE) add_houses(step, HOUSE_ROLE_BASE, house_bit(house));
  }
  report_step(search);
  return search->listing;
}

// Boxes come first, as they do for the eye.
#define EACH_HOUSE_BY_EYE(house, houses)                                                                               \
  for (int round = 0; round < 2; round++)                                                                              \
    EACH_HOUSE(house, (houses) & (round ? ~BOXES : BOXES))

void find_full_houses(Search *search, Technique technique) {
  const Board *board = search->board;
  CellSet unreported = cells_with_up_to(board, 1);
  HouseSet houses = houses_meeting(board, unreported);
  EACH_HOUSE_BY_EYE(house, houses) {
    CellSet open = board->open & house_cells(board, house);
    if (count(open) != 1 || none(open & unreported)) continue;
    DigitSet digits = board->candidates[first(open)];
    if (!one_bit(digits)) continue;
    unreported &= ~open;
    if (!report_placement(search, technique, first(open), lowest_bit(digits), house)) return;
  }
}

void find_hidden_singles(Search *search, Technique technique) {
  const Board *board = search->board;
  CellSet reported[DIGITS] = {0};
  EACH_HOUSE_BY_EYE(house, all_houses(board)) {
    DigitSet once, twice = repeated_in_house(board, house, &once);
    EACH_DIGIT(digit, once & ~twice) {
      CellSet place = places_in(board, house, digit);
      if (any(place & reported[digit])) continue;
      reported[digit] |= place;
      if (!report_placement(search, technique, first(place), digit, house)) return;
    }
  }
}

void find_naked_singles(Search *search, Technique technique) {
  EACH_CELL(cell, search->board->open) {
    DigitSet digits = search->board->candidates[cell];
    if (one_bit(digits) && !report_placement(search, technique, cell, lowest_bit(digits), NO_HOUSE)) return;
  }
}

// Looks the digit up in the solution. With several solutions or unread rules no digit would be safe, so there is no
// guess.
void find_guess(Search *search, Technique technique) {
  const Board *board = search->board;
  Solution solutions[2];
  if (none(board->open) || board->geometry->partial || count_solutions(board, 2, solutions) != 1) return;
  Cell narrowest = first(board->open);
  EACH_CELL(cell, board->open) {
    if (bit_count(board->candidates[cell]) < bit_count(board->candidates[narrowest])) narrowest = cell;
  }
  report_placement(search, technique, narrowest, solutions[0].values[narrowest] - 1, NO_HOUSE);
}
