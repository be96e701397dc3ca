#include "techniques/clues/clue_step.h"

int weight_of(const Constraint *sum, Cell cell) {
  int at = 0;
  while (sum->order[at] != cell) at++;
  return __builtin_abs(sum->weights[at]);
}

CellSet take_group(const Board *board, const Constraint *sum, CellSet *cells) {
  CellSet group = NO_BITS, seers = *cells;
  for (int i = 0, leader = -1; i < sum->size && count(group) < DIGITS; i++) {
    if (!has(seers, sum->order[i]) || (leader >= 0 && sum->weights[i] != sum->weights[leader])) continue;
    leader = i;
    group |= only(sum->order[i]);
    seers &= peers_of(board, sum->order[i]);
  }
  *cells &= ~group;
  return group;
}

// The lowest or highest different digits that the cells can share out, or none.
static DigitSet extreme_digits(const Board *board, CellSet group, bool most) {
  DigitSet candidates[DIGITS], best = 0;
  DigitSets made[DIGITS + 1];
  int size = 0;
  EACH_CELL(cell, group) candidates[size++] = possible_digits(board, cell);
  made[0] = (DigitSets){{only(0)}};
  grow_sets(candidates, size, made);
  const uint8_t *total_of = board->geometry->totals.of_set;
  EACH_DIGIT_SET(set, made[size]) {
    if (!best || (most ? total_of[set] > total_of[best] : total_of[set] < total_of[best])) best = set;
  }
  return best;
}

Bound bound_of(const Board *board, const Constraint *sum, CellSet cells, bool most) {
  Bound bound = {.cells = cells, .most = most};
  bool is_plain = count(cells) <= DIGITS;
  while (any(cells)) {
    CellSet group = take_group(board, sum, &cells);
    int weight = weight_of(sum, first(group));
    is_plain &= weight == 1;
    EACH_DIGIT(digit, extreme_digits(board, group, most)) {
      bound.total += weight * (digit + 1);
      if (is_plain) bound.digits[bound.digit_count++] = (uint8_t)(digit + 1);
    }
  }
  if (!is_plain) bound.digit_count = 0;
  return bound;
}
