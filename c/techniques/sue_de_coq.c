// Sue de Coq: cells where a line meets a box, with more cells from the line and more from the box. If the line's
// and the box's cells share none of the crossing's digits, each digit can be used once (or once on each side).
// With as many such uses as cells, all are made, and each digit leaves the rest of the house that uses it.
#include "grid/subsets.h"
#include "techniques/finders.h"

enum { MAX_SIDES = 128, MAX_PATTERNS = 512, MOST_CELLS = 15 };

typedef struct {
  Mask places;
  DigitSet digits;
  int gain; // its cells, less the digits that it adds to the crossing's
} Side;

typedef struct {
  CellSet crossing, in_line, in_box;
  House line, box;
} Pattern;

typedef struct {
  Pattern patterns[MAX_PATTERNS];
  int count;
} Patterns;

static int find_sides(const Board *board, House house, CellSet crossing, DigitSet central, Side sides[MAX_SIDES]) {
  DigitSet masks[9];
  candidates_in_house(board, house, masks);
  // The other side needs two of the crossing's digits too.
  Mask usable = 0;
  for (int place = 0; place < 9; place++) usable |= (Mask)several_bits(central & ~masks[place]) << place;
  int found = 0;
  EACH_SUBSET(part, masks, usable & unsettled(masks) & ~places_among(board, house, crossing)) {
    int size = bit_count(part.chosen), gain = size - bit_count(part.united & ~central);
    // A side that is locked alone is a naked subset.
    if (gain > 0 && several_bits(central & ~part.united) && bit_count(part.united) > size)
      sides[found++] = (Side){part.chosen, part.united, gain};
  }
  return found;
}

static Step *begin_pattern(Search *search, const Pattern *pattern) {
  const Board *board = search->board;
  DigitSet central = digits_in(board, pattern->crossing);
  DigitSet line_digits = digits_in(board, pattern->in_line), box_digits = digits_in(board, pattern->in_box);
  CellSet rest_of_line = house_cells(board, pattern->line) & ~pattern->crossing & ~pattern->in_line;
  CellSet rest_of_box = house_cells(board, pattern->box) & ~pattern->crossing & ~pattern->in_box;
  Step *step = begin_step(search, SUE_DE_COQ);
  EACH_DIGIT(digit, line_digits | (central & ~box_digits))
    add_removals(step, board->holding[digit] & rest_of_line, digit);
  EACH_DIGIT(digit, box_digits | (central & ~line_digits))
    add_removals(step, board->holding[digit] & rest_of_box, digit);
  step->head.digits = central | line_digits | box_digits;
  step->head.effort = count(pattern->crossing | pattern->in_line | pattern->in_box);
  return step;
}

static void collect_at(Search *search, House line, House box, CellSet crossing, Patterns *found) {
  const Board *board = search->board;
  DigitSet central = digits_in(board, crossing);
  int spare = bit_count(central) - count(crossing);
  if (spare < 2) return;
  Side in_line[MAX_SIDES], in_box[MAX_SIDES];
  int line_count = find_sides(board, line, crossing, central, in_line);
  int box_count = line_count ? find_sides(board, box, crossing, central, in_box) : 0;
  for (const Side *a = in_line; a < in_line + line_count; a++) {
    for (const Side *b = in_box; b < in_box + box_count; b++) {
      if (a->gain + b->gain != spare || (a->digits & b->digits & central)) continue;
      Pattern pattern = {crossing, cells_at(board, line, a->places), cells_at(board, box, b->places), line, box};
      if (any(pattern.in_line & pattern.in_box) || !count_removals(begin_pattern(search, &pattern))) continue;
      if (found->count < MAX_PATTERNS) found->patterns[found->count++] = pattern;
      hand_back(search, SUE_DE_COQ, line);
    }
  }
}

static void report_pattern(Search *search, const Pattern *pattern) {
  Step *step = begin_pattern(search, pattern);
  if (!is_new_or_shorter(search)) return;
  if (needs_proof(search)) {
    add_cells(step, pattern->crossing | pattern->in_line | pattern->in_box);
    add_mark(step, ROLE_PIVOT, pattern->crossing, 0);
    add_mark(step, ROLE_SET, pattern->in_line, 0);
    add_mark(step, ROLE_SET, pattern->in_box, 0);
    add_houses(step, HOUSE_ROLE_BASE, house_bit(pattern->line) | house_bit(pattern->box));
  }
  report_step(search);
}

void find_sue_de_coq(Search *search, Technique technique) {
  const Board *board = search->board;
  Patterns found;
  found.count = 0;
  HouseSet changed = take_changed_houses(search, technique);
  EACH_HOUSE(box, all_houses(board) & ~LINES) {
    EACH_HOUSE(line, changed & house_bit(box) ? LINES : changed & LINES) {
      CellSet shared = board->open & house_cells(board, line) & house_cells(board, box);
      if (count(shared) < 2) continue;
      collect_at(search, line, box, shared, &found);
      if (count(shared) > 2) {
        EACH_CELL(left_out, shared) collect_at(search, line, box, shared & ~only(left_out), &found);
      }
    }
  }
  forget_listed_removals(search);
  for (int size = 4; size <= MOST_CELLS; size++) {
    for (const Pattern *pattern = found.patterns; pattern < found.patterns + found.count; pattern++) {
      if (count(pattern->crossing | pattern->in_line | pattern->in_box) == size) report_pattern(search, pattern);
    }
  }
}
