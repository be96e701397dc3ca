#include "techniques/chains/chain.h"

// Two strong links on the digit, joined by sight, whose far ends both see a target. It needs no graph.
static bool has_turbot(Search *search, Digit digit) {
  const Board *board = search->board;
  const Places *places = places_of(search);
  CellSet ends = NO_BITS, targets_if_false[CELLS];
  HouseSet with_pair = houses_with_pair(board, places, digit);
  EACH_HOUSE(house, with_pair) {
    Cell pair[] = {cell_in_house(board, house, lowest_bit(places[house][digit])),
                   cell_in_house(board, house, highest_bit(places[house][digit]))};
    for (int side = 0; side < 2; side++) {
      Cell near = pair[side];
      CellSet targets = board->holding[digit] & peers_of(board, pair[!side]);
      EACH_CELL(end, ends & peers_of(board, near)) {
        if (any(targets & targets_if_false[end])) return true;
      }
      targets_if_false[near] = has(ends, near) ? targets_if_false[near] | targets : targets;
      ends |= only(near);
    }
  }
  return false;
}

static bool has_any_turbot(Search *search) {
  for (Digit digit = 0; digit < DIGITS; digit++) {
    if (has_turbot(search, digit)) return true;
  }
  return false;
}

// Whatever a pattern or a ring of the rule's links removes, some chain of them removes too.
static bool has_chain(Search *search, const ChainRule *rule) {
  Sweep *sweep = &search->sweep;
  require_links(search, all_strong_kinds(rule));
  for (int batch = 0; batch * BATCH_SIZE < search->graph.candidate_count; batch++) {
    sweep_start(sweep, &search->graph, rule, batch);
    while (any_target(sweep_advance(sweep, ALL_TARGETS))) {
      if (any_target(sweep->refuted) || sweep->depth == MAX_CHAIN) return true;
    }
  }
  return false;
}

bool passes_precheck(Search *search, Precheck precheck) {
  if (precheck == NO_PRECHECK) return true;
  Answer *seen = &search->prechecked[precheck];
  if (*seen == UNKNOWN) {
    bool sees_any = precheck == TURBOTS ? has_any_turbot(search)
                                        : has_chain(search, &RUNGS[precheck == CHAINS ? AIC : ALS_AIC].chain);
    *seen = sees_any ? YES : NO;
  }
  return *seen == YES;
}
