// Cells of different clues may see each other, so together their sums can have less to spare.
// Each clue's sum is read both ways up, and then joined by whichever other leaves least to spare, again and again.

#include "grid/sums.h"
#include "techniques/clues/clue_step.h"
#include "techniques/finders.h"

enum {
  MOST_JOINED = 8,
  LITTLE_TO_SPARE = 16,
  TOO_MUCH_TO_SPARE = 30,
  HEAVIEST = 2,
  MOST_READINGS = 96,
  FEW_GROUPS = 4
};

// A sum by its cells of each weight, from -HEAVIEST up.
typedef struct {
  CellSet of_weight[2 * HEAVIEST + 1];
  int total, spare;
} Tally;

typedef struct {
  Tally tally;
  int index;
  bool turned;
} Reading;

static CellSet cells_of(const Tally *tally) { return ALL_CELLS & ~tally->of_weight[HEAVIEST]; }

static CellSet take_fullest_house(const Board *board, CellSet *cells) {
  CellSet most = only(first(*cells));
  EACH_HOUSE(house, count(*cells) > 1 ? houses_meeting(board, *cells) : 0) {
    if (count(house_cells(board, house) & *cells) > count(most)) most = house_cells(board, house) & *cells;
  }
  *cells &= ~most;
  return most;
}

// A quick estimate of the least that one house's cells can make, or with `most` the most. It only guides the choice.
static int estimate(const Board *board, CellSet group, bool most) {
  int one_by_one = 0, together = 0;
  DigitSet all = 0;
  EACH_CELL(cell, group) {
    DigitSet own = board->candidates[cell];
    one_by_one += own ? (most ? highest_bit(own) : lowest_bit(own)) + 1 : 0;
    all |= own;
  }
  for (int left = count(group); left && all; left--) {
    Digit digit = most ? highest_bit(all) : lowest_bit(all);
    together += digit + 1;
    all &= ~bit(digit);
  }
  return (one_by_one < together) == most ? one_by_one : together;
}

static void find_spare(const Board *board, Tally *tally) {
  tally->spare = tally->total;
  for (int weight = -HEAVIEST; weight <= HEAVIEST; weight++) {
    for (CellSet left = tally->of_weight[weight + HEAVIEST]; weight && any(left);)
      tally->spare -= weight * estimate(board, take_fullest_house(board, &left), weight < 0);
  }
}

// Returns false if a cell would weigh too much.
static bool add_tallies(const Tally *a, const Tally *b, Tally *both) {
  *both = (Tally){.total = a->total + b->total};
  for (int i = 0; i <= 2 * HEAVIEST; i++) {
    for (int j = 0; j <= 2 * HEAVIEST; j++) {
      CellSet cells = a->of_weight[i] & b->of_weight[j];
      if (none(cells)) continue;
      if (i + j < HEAVIEST || i + j > 3 * HEAVIEST) return false;
      both->of_weight[i + j - HEAVIEST] |= cells;
    }
  }
  return true;
}

// Of the open cells alone.
static bool tally_sum(const Board *board, const Constraint *sum, int sign, Tally *tally) {
  *tally = (Tally){.total = sign * sum->total};
  tally->of_weight[HEAVIEST] = ALL_CELLS & ~(sum->cells & board->open);
  for (int i = 0; i < sum->size; i++) {
    Cell cell = sum->order[i];
    int weight = sign * sum->weights[i];
    tally->total -= weight * board->values[cell];
    if (board->values[cell]) continue;
    if (__builtin_abs(weight) > HEAVIEST) return false;
    tally->of_weight[weight + HEAVIEST] |= only(cell);
  }
  find_spare(board, tally);
  return any(cells_of(tally)) && tally->spare <= TOO_MUCH_TO_SPARE;
}

static int list_readings(const Board *board, Reading readings[MOST_READINGS]) {
  int total = 0;
  // Cages come last, and are the first to be left out.
  for (int index = board->geometry->clue_constraint_count - 1; index >= 0; index--) {
    const Constraint *sum = constraint_at(board, index);
    if (sum->kind != WEIGHTED_SUM || (!total && is_rule(sum, RULE_CAGE))) continue;
    for (int turned = 0; turned < 2 && total < MOST_READINGS; turned++) {
      readings[total] = (Reading){.index = index, .turned = turned};
      total += tally_sum(board, sum, turned ? -1 : 1, &readings[total].tally);
    }
  }
  return total;
}

// Its cells are put in the order of their groups, which is how the fitter then finds those.
static void keep_joined(const Board *board, JoinedSums *kept, const Reading *const *parts, int part_count, int spare) {
  Constraint listed = {.kind = WEIGHTED_SUM}, sum = {.kind = WEIGHTED_SUM, .part_count = (uint8_t)part_count};
  for (int p = 0; p < part_count; p++) {
    const Constraint *part = constraint_at(board, parts[p]->index);
    int sign = parts[p]->turned ? -1 : 1;
    for (int i = 0; i < part->size; i++) add_term(&listed, part->order[i], sign * part->weights[i]);
    listed.total += sign * part->total;
    sum.parts[p].index = parts[p]->index & (MAX_CONSTRAINTS - 1);
  }
  int slot = kept->count, sign = listed.total < 0 ? -1 : 1;
  for (int i = 0; i < kept->count; i++) {
    if (same(kept->list[i].cells, listed.cells) && kept->list[i].total == sign * listed.total) return;
    if (kept->count == MOST_JOINED_SUMS && kept->spare[i] > (slot == kept->count ? spare : kept->spare[slot])) slot = i;
  }
  if (slot == MOST_JOINED_SUMS || none(listed.cells & board->open)) return;
  for (int p = 0; p < part_count; p++) sum.parts[p].turned = parts[p]->turned != (sign < 0);
  sum.total = sign * listed.total;
  for (int i = 0; i < listed.size; i++) {
    int weight = (int)listed.weights[i];
    CellSet left = NO_BITS;
    for (int j = 0; j < listed.size; j++) left |= listed.weights[j] == weight ? only(listed.order[j]) : NO_BITS;
    for (CellSet open = left & board->open & ~sum.cells; any(open);) {
      EACH_CELL(cell, take_fullest_house(board, &open)) add_term(&sum, cell, sign * weight);
    }
    EACH_CELL(cell, left & ~sum.cells) add_term(&sum, cell, sign * weight);
  }
  kept->list[slot] = sum;
  kept->spare[slot] = spare;
  kept->count += slot == kept->count;
}

static void grow_from(const Board *board, JoinedSums *kept, const Reading *start, const Reading *readings, int total) {
  const Reading *parts[MOST_JOINED] = {start};
  Tally joined = start->tally;
  for (int size = 1; size < MOST_JOINED; size++) {
    Tally best = {.spare = TOO_MUCH_TO_SPARE}, both;
    CellSet near = cells_of(&joined) | seeing_any(board, cells_of(&joined));
    for (const Reading *next = readings; next < readings + total; next++) {
      bool is_new = any(cells_of(&next->tally) & near);
      for (int p = 0; p < size; p++) is_new &= parts[p]->index != next->index;
      if (!is_new || !add_tallies(&joined, &next->tally, &both)) continue;
      find_spare(board, &both);
      if (both.spare >= best.spare || both.spare >= joined.spare + next->tally.spare) continue;
      best = both;
      parts[size] = next;
    }
    if (!parts[size]) return;
    joined = best;
    if (joined.spare <= LITTLE_TO_SPARE) keep_joined(board, kept, parts, size + 1, joined.spare);
  }
}

const JoinedSums *joined_sums_of(Search *search) {
  JoinedSums *kept = &search->joined_sums;
  if (search->has_joined_sums) return kept;
  search->has_joined_sums = true;
  kept->count = 0;
  Reading readings[MOST_READINGS];
  int total = list_readings(search->board, readings);
  for (const Reading *start = readings; start < readings + total; start++) {
    // Cages alone are for the rule of 45.
    if (!is_rule(constraint_at(search->board, start->index), RULE_CAGE))
      grow_from(search->board, kept, start, readings, total);
  }
  return kept;
}

// With every group at its least, or with `most` at its most, the total has only so much to spare. A digit that would
// take its own group further than that is false.
static void report_spare(Search *search, Technique technique, const Constraint *sum, bool most) {
  const Board *board = search->board;
  Step *step = begin_step(search, technique);
  int reached = 0;
  for (CellSet open = sum->cells & board->open, filled = sum->cells & ~open; any(open | filled);) {
    if (step->head.bound_count == MOST_BOUNDS) return;
    CellSet group = take_group(board, sum, any(open) ? &open : &filled);
    bool is_negative = any(group & sum->negative);
    const Bound *bound = &step->bounds[step->head.bound_count];
    step->bounds[step->head.bound_count++] = bound_of(board, sum, group, most != is_negative);
    reached += is_negative ? -bound->total : bound->total;
  }
  int spare = most ? reached - sum->total : sum->total - reached;
  Board trial = *board;
  for (const Bound *group = step->bounds; group < step->bounds + step->head.bound_count && spare >= 0; group++) {
    EACH_CELL(cell, group->cells) {
      EACH_DIGIT(digit, board->candidates[cell]) {
        trial.candidates[cell] = (uint16_t)bit(digit);
        int own = bound_of(&trial, sum, group->cells, group->most).total;
        if (own && __builtin_abs(own - group->total) > spare) add_removals(step, only(cell), digit);
      }
      trial.candidates[cell] = board->candidates[cell];
    }
  }
  if (!count_removals(step)) return;
  step->head.effort = sum->size;
  step->head.difficulty += sum->part_count - 2 + step->head.bound_count / FEW_GROUPS;
  if (needs_proof(search)) mark_constraint(step, board, sum);
  report_step(search);
}

void find_joined_sums(Search *search, Technique technique) {
  const JoinedSums *joined = joined_sums_of(search);
  for (const Constraint *sum = joined->list; sum < joined->list + joined->count; sum++) {
    Fit fit;
    for (int most = 0; most < 2 && fit_rules_out(search->board, sum, &fit); most++)
      report_spare(search, technique, sum, most);
  }
}
