// Pointing and claiming. One of a digit's places in a house is true, so the digit leaves each cell that sees them all.
// On a classic board those are the rest of a second house.
#include "techniques/finders.h"

void find_locked_candidates(Search *search, Technique technique) {
  const Board *board = search->board;
  const Places *places = places_of(search);
  EACH_HOUSE(base, RUNGS[technique].bases & take_changed_houses(search, technique)) {
    DigitSet locked = 0;
    for (Digit digit = 0; digit < DIGITS; digit++)
      locked |= ((Mask)several_bits(places[base][digit]) & seen_together(board, base, places[base][digit])) << digit;
    EACH_DIGIT(digit, locked) {
      CellSet cells = places_in(board, base, digit);
      CellSet targets = board->holding[digit] & seeing_places(board, base, places[base][digit]);
      if (none(targets)) continue;
      hand_back(search, technique, base);
      Step *step = begin_step(search, technique);
      add_removals(step, targets, digit);
      if (needs_proof(search)) {
        add_pattern(step, ROLE_PATTERN, cells, bit(digit));
        add_houses(step, HOUSE_ROLE_BASE, house_bit(base));
        add_houses(step, HOUSE_ROLE_COVER, houses_holding(board, cells) & ~house_bit(base));
      }
      report_step(search);
    }
  }
}
