// Cages, arrows, little killers, region sums and the rule of 45. Of the reasons why a digit doesn't fit a sum, a player
// first tries the few combinations, then the least and most that the other cells can make, and then the ways one by
// one.
#include "techniques/clues/clue_step.h"
#include "techniques/finders.h"

// Each limit of a sum of more than a few cells is a long sentence.
enum { FEW_COMBINATIONS = 3, FEW_CELLS = 5, FEW_BOUNDS = 3 };

static Step *begin_sum_step(Search *search, Technique technique, const Constraint *sum, const Fit *fit) {
  Step *step = begin_step(search, technique);
  step->head.effort = fit->size + fit->combination_count;
  // Each house beyond the first is more to add up, and so is each cell, and a difference is harder than a total.
  if (sum->area)
    step->head.difficulty += 2 * (__builtin_popcountll(sum->area) - 1 + any(sum->negative)) + fit->size - 1;
  return step;
}

static void report_sum_step(Search *search, const Constraint *sum, const Fit *fit) {
  if (needs_proof(search)) mark_fit(search->draft, search->board, sum, fit);
  report_step(search);
}

// One side of the sum has to match the other. A cell is too high if it overshoots while the rest of its side is at its
// least and the other side at its most, and too low the other way round.
static bool report_bounds(Search *search, Technique technique, const Constraint *sum, const Fit *fit, bool negative,
                          bool too_high) {
  const Board *board = search->board;
  CellSet side = negative ? sum->negative : sum->cells & ~sum->negative;
  Step *step = begin_sum_step(search, technique, sum, fit);
  Bound *bounds = step->bounds;
  bounds[step->head.bound_count++] = bound_of(board, sum, sum->cells & ~side, too_high);
  for (int i = 0; i < fit->size && step->head.bound_count < (sum->size > FEW_CELLS ? FEW_BOUNDS : FEW_CELLS + 1); i++) {
    Cell cell = fit->cells[i];
    DigitSet unfit = board->candidates[cell] & ~fit->kept[i], lost = 0;
    if (!has(side, cell) || !unfit) continue;
    Bound rest = bound_of(board, sum, side & ~only(cell), !too_high);
    int limit = bounds[0].total + (negative ? -sum->total : sum->total) - rest.total;
    EACH_DIGIT(digit, unfit) {
      int worth = weight_of(sum, cell) * (digit + 1);
      if (too_high ? worth > limit : worth < limit) lost |= bit(digit);
    }
    remove_digits(step, cell, lost);
    if (lost) bounds[step->head.bound_count++] = rest;
  }
  if (step->head.bound_count == 1) return false;
  report_sum_step(search, sum, fit);
  return true;
}

static void report_sum(Search *search, Technique technique, const Constraint *sum) {
  Fit fit;
  if (!fit_rules_out(search->board, sum, &fit)) return;
  if (fit.size == 1 && (technique == CLUE_SUM || (technique == CAGE_SUM && sum->size == 1))) {
    Step *step = begin_sum_step(search, technique, sum, &fit);
    step->head.placed_cell = fit.cells[0];
    step->head.placed_digit = lowest_bit(fit.kept[0]);
    report_sum_step(search, sum, &fit);
    return;
  }
  bool is_plain = technique == CAGE_SUM || (fit.combination_count && fit.combination_count <= FEW_COMBINATIONS);
  bool bounded = false;
  for (int way = 0; way < 4 && !is_plain; way++)
    bounded |= report_bounds(search, technique, sum, &fit, way / 2, way % 2);
  if (bounded) return;
  Step *step = begin_sum_step(search, technique, sum, &fit);
  if (!fit.combination_count && could_use(search, step->head.difficulty + WAYS_EXTRA))
    step->head.difficulty += list_ways(step, search->board, sum, &fit) ? WAYS_EXTRA : UNLISTED_EXTRA;
  else if (!fit.combination_count)
    return;
  remove_unfit(step, search->board, &fit);
  report_sum_step(search, sum, &fit);
}

static Technique technique_of(const Constraint *sum) {
  return !sum->clue ? RULE_OF_45 : sum->clue->rule == RULE_CAGE ? CAGE_SUM : CLUE_SUM;
}

void find_sums(Search *search, Technique technique) {
  for (int index = 0; index < constraint_count(search->board); index++) {
    const Constraint *sum = constraint_at(search->board, index);
    if (sum->kind == WEIGHTED_SUM && technique_of(sum) == technique) report_sum(search, technique, sum);
  }
}
