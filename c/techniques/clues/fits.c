// How one clue's cells can be filled from their candidates. A candidate that no way uses is false. A digit that every
// way uses leaves the cells that see all of its places.
#include "techniques/clues/clue_step.h"
#include "techniques/finders.h"

enum { BETWEEN_EXTRA = 2, SANDWICH_EXTRA = 4 };

static bool bars_digits(const Constraint *constraint) {
  if (constraint->kind == PAIR_LINE) return !is_rule(constraint, RULE_THERMO) && !is_everywhere(constraint);
  return constraint->kind == WANTED_DIGITS || constraint->kind == BETWEEN_ENDS || is_rule(constraint, RULE_ODD) ||
         is_rule(constraint, RULE_EVEN);
}

static bool say_the_same(const Clue *a, const Clue *b) {
  return a->rule == b->rule && !__builtin_memcmp(a->values, b->values, sizeof a->values);
}

// Removes what the clue would bar even on a blank board, and returns whether there is any.
static bool remove_barred(Step *step, const Board *board, const Board *blank, const Constraint *constraint) {
  Fit fit;
  CellSet open = constraint->cells & board->open;
  // What a between line asks of its circles takes more telling.
  if (constraint->kind == BETWEEN_ENDS)
    open &= ~only(constraint->order[0]) & ~only(constraint->order[constraint->size - 1]);
  if (none(open)) return false;
  fit_of(blank, constraint, &fit);
  DigitSet lost = 0, listed = 0;
  // So does where a quadruple can put a digit that it lists twice.
  for (int i = 0; i < fit.size && constraint->kind == WANTED_DIGITS; i++) listed |= fit.kept[i];
  for (int i = 0; i < fit.size && fit.possible; i++) {
    DigitSet barred = has(open, fit.cells[i]) ? board->candidates[fit.cells[i]] & ~fit.kept[i] & ~listed : 0;
    remove_digits(step, fit.cells[i], barred);
    lost |= barred;
  }
  step->head.digits |= lost;
  return lost;
}

// A player strikes these from all clues of one kind in one go.
void find_barred_digits(Search *search, Technique technique) {
  const Board *board = search->board;
  int total = board->geometry->clue_constraint_count;
  if (!total) return;
  Board blank;
  board_keep(&blank, board, NO_BITS);
  bool taken[MAX_CONSTRAINTS] = {false};
  for (int index = 0; index < total; index++) {
    const Clue *model = constraint_at(board, index)->clue;
    if (taken[index] || !bars_digits(constraint_at(board, index))) continue;
    Step *step = begin_step(search, technique);
    for (int other = index; other < total && constraint_at(board, other)->clue->rule == model->rule; other++) {
      const Constraint *like = constraint_at(board, other);
      if (!say_the_same(like->clue, model) || step->head.clue_count == MOST_NOTED) continue;
      taken[other] = true;
      if (remove_barred(step, board, &blank, like)) mark_constraint(step, board, like);
    }
    if (step->head.digits) report_step(search);
  }
}

void find_thermometers(Search *search, Technique technique) {
  Fit fit;
  EACH_CLUE_CONSTRAINT(thermo, search->board) {
    if (!is_rule(thermo, RULE_THERMO) || !fit_rules_out(search->board, thermo, &fit)) continue;
    Step *step = begin_step(search, technique);
    remove_unfit(step, search->board, &fit);
    if (needs_proof(search)) mark_fit(step, search->board, thermo, &fit);
    report_step(search);
  }
}

// Lists where the 1 and the 9 can go, as ways that leave the other cells unsaid.
static void list_crusts(Step *step, const Board *board, const Constraint *line, const Fit *fit) {
  EACH_CELL(one, line->cells) {
    EACH_CELL(nine, line->cells & ~only(one)) {
      if (!(possible_digits(board, one) & bit(0)) || !(possible_digits(board, nine) & bit(8))) continue;
      Board trial = *board;
      board_remove(&trial, line->cells & ~only(one), 0);
      board_remove(&trial, line->cells & ~only(nine), 8);
      Fit placed;
      fit_of(&trial, line, &placed);
      if (!placed.possible) continue;
      uint8_t *way = step->ways[step->head.way_count++];
      for (int i = 0; i < fit->size; i++) way[i] = fit->cells[i] == one ? 1 : fit->cells[i] == nine ? DIGITS : 0;
    }
  }
  step->head.way_size = (uint8_t)fit->size;
}

// Where the 1 and the 9 go is a step of its own, before what lies between them.
static void keep_crusts_apart(const Board *board, Fit *fit) {
  DigitSet lost = 0;
  for (int i = 0; i < fit->size; i++) lost |= board->candidates[fit->cells[i]] & ~fit->kept[i];
  for (int i = 0; i < fit->size && lost & CRUSTS; i++) fit->kept[i] |= board->candidates[fit->cells[i]] & ~(Mask)CRUSTS;
}

static void mark_needed_digit(Search *search, const Constraint *constraint, const Fit *fit, Claim places) {
  Step *step = search->draft;
  mark_fit(step, search->board, constraint, fit);
  step->head.digits = bit(places.digit);
  add_mark(step, ROLE_Z, places.cells, bit(places.digit));
}

static bool place_needed_digit(Search *search, Technique technique, const Constraint *constraint, const Fit *fit) {
  EACH_DIGIT(digit, fit->needed) {
    CellSet places = constraint->cells & search->board->holding[digit];
    if (count(places) != 1) continue;
    Step *step = begin_step(search, technique);
    step->head.placed_cell = first(places);
    step->head.placed_digit = digit;
    if (needs_proof(search)) mark_needed_digit(search, constraint, fit, (Claim){places, digit});
    report_step(search);
    return true;
  }
  return false;
}

// Renbans, quadruples, between lines and sandwiches.
void find_clue_fits(Search *search, Technique technique) {
  const Board *board = search->board;
  Fit fit;
  EACH_CLUE_CONSTRAINT(constraint, board) {
    ConstraintKind kind = constraint->kind;
    if (kind == PAIR_LINE || kind == WEIGHTED_SUM || constraint->size == 1) continue;
    if (!fit_rules_out(board, constraint, &fit) || place_needed_digit(search, technique, constraint, &fit)) continue;
    if (kind == SANDWICH_SUM) keep_crusts_apart(board, &fit);
    Step *step = begin_step(search, technique);
    remove_unfit(step, board, &fit);
    step->head.effort = fit.size;
    step->head.difficulty += kind == BETWEEN_ENDS ? BETWEEN_EXTRA : kind == SANDWICH_SUM ? SANDWICH_EXTRA : 0;
    if (needs_proof(search)) {
      mark_fit(step, search->board, constraint, &fit);
      if (kind == SANDWICH_SUM) list_crusts(step, board, constraint, &fit);
    }
    report_step(search);
  }
}

void find_needed_digits(Search *search, Technique technique) {
  const Board *board = search->board;
  EACH_CLUE_CONSTRAINT(constraint, board) {
    if (is_rule(constraint, RULE_CAGE) != (technique == CAGE_DIGIT) || none(constraint->cells & board->open)) continue;
    Fit fit;
    fit_of(board, constraint, &fit);
    EACH_DIGIT(digit, fit.needed) {
      CellSet places = constraint->cells & board->holding[digit], targets = targets_of(board, places, digit);
      if (none(places) || none(targets)) continue;
      Step *step = begin_step(search, technique);
      add_removals(step, targets, digit);
      step->head.effort = fit.size;
      if (constraint->kind == WEIGHTED_SUM && !fit.combination_count)
        step->head.difficulty += list_ways(step, board, constraint, &fit) ? WAYS_EXTRA : 3 * UNLISTED_EXTRA;
      if (needs_proof(search)) {
        mark_needed_digit(search, constraint, &fit, (Claim){places, digit});
        if (constraint->clue->rule == RULE_THERMO) add_clue(step, constraint->clue);
      }
      report_step(search);
    }
  }
}
