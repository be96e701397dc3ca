#include "techniques/uniqueness/rectangle.h"

Rectangle rectangle_between(Cell anchor, Cell opposite, DigitSet pair) {
  Cell in_row = anchor / 9 * 9 + opposite % 9, in_column = opposite / 9 * 9 + anchor % 9;
  return (Rectangle){
      only(anchor) | only(opposite) | only(in_row) | only(in_column), anchor, opposite, {in_row, in_column}, pair};
}

static int weight_among(const Constraint *constraint, CellSet cells) {
  if (constraint->kind != WEIGHTED_SUM) return count(constraint->cells & cells);
  int weight = 0;
  for (int i = 0; i < constraint->size; i++) weight += has(cells, constraint->order[i]) ? constraint->weights[i] : 0;
  return weight;
}

// Opposite corners hold the same digit. After the swap each cell outside must meet the same digits as before. A clue
// that doesn't care where its digits stand must have as much of each as it had, and any other must be untouched.
static bool swap_keeps_rules(const Board *board, Rectangle rectangle) {
  CellSet own = only(rectangle.anchor) | only(rectangle.opposite), other = rectangle.corners & ~own;
  if (!same(seeing_any(board, own) & ~other, seeing_any(board, other) & ~own)) return false;
  EACH_CLUE_CONSTRAINT(constraint, board) {
    if (none(constraint->cells & rectangle.corners)) continue;
    ConstraintKind kind = constraint->kind;
    bool is_unordered = kind == WEIGHTED_SUM || kind == DIGIT_SETS || kind == WANTED_DIGITS;
    if (!is_unordered || weight_among(constraint, own) != weight_among(constraint, other)) return false;
  }
  return true;
}

CellSet opposite_corners(const Board *board, Cell anchor, CellSet among) {
  CellSet corners = among & ~peers_of(board, anchor) & ~only(anchor);
  if (is_classic(board)) {
    // The test below comes to this: the corners lie in two boxes.
    CellSet band = cells_of_houses(board, (HouseSet)chute_of(anchor / 9) << FIRST_ROW);
    CellSet stack = cells_of_houses(board, (HouseSet)chute_of(anchor % 9) << FIRST_COLUMN);
    return corners & (band ^ stack);
  }
  EACH_CELL(opposite, corners) {
    if (!swap_keeps_rules(board, rectangle_between(anchor, opposite, 0))) corners &= ~only(opposite);
  }
  return corners;
}

void visit_open_rectangles(Search *search, RectangleVisitor *visit) {
  const Board *board = search->board;
  CellSet ruled_out[DIGITS] = {0};
  EACH_CELL(cell, ALL_CELLS & ~board->open) ruled_out[board->values[cell] - 1] |= peers_of(board, cell);
  EACH_CELL(anchor, two_candidate_cells(board)) {
    DigitSet pair = board->candidates[anchor];
    CellSet possible = holding_any(board, pair);
    EACH_DIGIT(digit, pair) possible &= ~ruled_out[digit];
    EACH_CELL(opposite, opposite_corners(board, anchor, possible)) {
      Rectangle rectangle = rectangle_between(anchor, opposite, pair);
      if (within(rectangle.corners, possible)) visit(search, &rectangle);
    }
  }
}

static DigitSet extra_digits(const Board *board, const Rectangle *rectangle) {
  return digits_in(board, rectangle->corners) & ~rectangle->pair;
}

void mark_rectangle(Step *step, const Board *board, const Rectangle *rectangle) {
  add_pattern(step, ROLE_PATTERN, rectangle->corners, rectangle->pair);
  add_mark(step, ROLE_EXTRA, corners_with_extras(board, rectangle), extra_digits(board, rectangle));
}

void add_case_without_extras(Step *step, const Board *board, const Rectangle *rectangle) {
  add_fact(step, FACT_NOT, BASIS_ASSUMED, corners_with_extras(board, rectangle), extra_digits(board, rectangle));
  add_deadly_end(step, rectangle);
}

void add_forced_corner(Step *step, Cell cell, Cell other, Digit digit, House house) {
  add_claim(step, FACT_IS, BASIS_HOUSE, candidate_claim(cell, digit))->ground = in_house(house);
  for (const Link *link = step->links; link < step->links + step->head.link_count; link++) {
    if (link->ground.house == house) return;
  }
  add_strong_link(step, candidate_claim(other, digit), candidate_claim(cell, digit), in_house(house));
}

static bool is_unique(Search *search, Technique technique) {
  return filled_cells_are_unique(search) && (technique != AVOIDABLE_RECTANGLE || givens_are_unique(search));
}

void report_last_corner(Search *search, Technique technique, const Rectangle *rectangle, Cell corner, DigitSet digits) {
  digits &= search->board->candidates[corner];
  if (!digits || !is_unique(search, technique)) return;
  Step *step = begin_step(search, technique);
  step->head.variant = 1;
  remove_digits(step, corner, digits);
  if (needs_proof(search)) {
    mark_rectangle(step, search->board, rectangle);
    EACH_DIGIT(digit, digits) {
      add_claim(step, FACT_IS, BASIS_ASSUMED, candidate_claim(corner, digit));
      add_deadly_end(step, rectangle);
    }
  }
  report_step(search);
}

void report_one_extra(Search *search, Technique technique, const Rectangle *rectangle) {
  const Board *board = search->board;
  DigitSet extras = extra_digits(board, rectangle);
  if (!one_bit(extras)) return;
  CellSet roof = corners_with_extras(board, rectangle), targets = targets_of(board, roof, lowest_bit(extras));
  if (count(roof) < 2 || none(targets) || !is_unique(search, technique)) return;
  Step *step = begin_step(search, technique);
  step->head.variant = step->head.effort = houses_holding(board, roof) ? 2 : 5;
  add_removals(step, targets, lowest_bit(extras));
  if (needs_proof(search)) {
    mark_rectangle(step, board, rectangle);
    add_mark(step, ROLE_Z, roof, extras);
    add_case_without_extras(step, board, rectangle);
  }
  report_step(search);
}
