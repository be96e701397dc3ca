// What the steps that rest on clues share.
#pragma once

#include "grid/fit.h"
#include "techniques/search.h"

static inline bool is_rule(const Constraint *constraint, RuleId rule) {
  return constraint->clue && constraint->clue->rule == rule;
}

// A rule on the whole board, such as non-consecutive, is a clue with no cells.
static inline bool is_everywhere(const Constraint *constraint) { return constraint->clue && !constraint->clue->size; }

// Fits the constraint, and returns whether that rules out a candidate and leaves a way.
bool fit_rules_out(const Board *board, const Constraint *constraint, Fit *fit);
void remove_unfit(Step *step, const Board *board, const Fit *fit);

// Makes the constraint's cells the pattern, and notes its sum or clue.
void mark_constraint(Step *step, const Board *board, const Constraint *constraint);
// The same, with the digits and combinations that fit.
void mark_fit(Step *step, const Board *board, const Constraint *constraint, const Fit *fit);

// How many times the cell counts, on either side of the sum.
int weight_of(const Constraint *sum, Cell cell);
// Takes some of the cells that see each other and have one weight, as the sum's fitter would group them.
CellSet take_group(const Board *board, const Constraint *sum, CellSet *cells);
// The least or the most that some cells of a sum can add up to.
Bound bound_of(const Board *board, const Constraint *sum, CellSet cells, bool most);

// What it adds to a step's difficulty that the ways to fill a sum are listed, and that they are too many for that.
enum { WAYS_EXTRA = 3, UNLISTED_EXTRA = 6 };
// If there are just a few ways, gives them to the step, narrows the fit to them and returns true.
bool list_ways(Step *step, const Board *board, const Constraint *sum, Fit *fit);

// The sums of several clues' sums that have little to spare. Each has its parts, and neither a clue nor an area.
const JoinedSums *joined_sums_of(Search *search);
