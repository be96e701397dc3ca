// Naked subsets: N cells of a house with only N digits use them all up.
// Hidden subsets: N digits with only N places in a house leave no room there for others.

#include "grid/subsets.h"
#include "techniques/finders.h"

bool report_naked_subset(Search *search, Technique technique, CellSet cells) {
  const Board *board = search->board;
  DigitSet digits = digits_in(board, cells);
  DigitSet removed = 0;
  EACH_DIGIT(digit, digits) removed |= (Mask)any(targets_of(board, cells, digit)) << digit;
  if (!removed) return false;
  Step *step = begin_step(search, technique);
  EACH_DIGIT(digit, removed) add_removals(step, targets_of(board, cells, digit), digit);
  if (needs_proof(search)) {
    HouseSet bases = houses_holding(board, cells), covers = 0;
    EACH_DIGIT(digit, digits) {
      if (!within(step->head.removals[digit], cells_of_houses(board, bases)))
        covers |= houses_holding(board, cells & board->holding[digit]);
    }
    add_pattern(step, ROLE_PATTERN, cells, digits);
    add_houses(step, HOUSE_ROLE_BASE, bases);
    add_houses(step, HOUSE_ROLE_COVER, covers & ~bases);
  }
  report_step(search);
  return true;
}

// Two cells that see each other need no house to be a pair. More cells than that are found as rings.
static void find_pairs_outside_houses(Search *search) {
  const Board *board = search->board;
  EACH_CELL(a, two_candidate_cells(board)) {
    EACH_CELL(b, peers_of(board, a) & ~cells_of_houses(board, houses_of(board, a))) {
      if (a < b && board->candidates[a] == board->candidates[b])
        report_naked_subset(search, NAKED_PAIR, only(a) | only(b));
    }
  }
}

void find_naked_subsets(Search *search, Technique technique) {
  const Board *board = search->board;
  int size = RUNGS[technique].size;
  EACH_HOUSE(house, take_changed_houses(search, technique)) {
    DigitSet masks[9];
    Subset subsets[MAX_SUBSETS];
    candidates_in_house(board, house, masks);
    int found = find_subsets(masks, size, size, subsets);
    for (int i = 0; i < found; i++) {
      CellSet cells = cells_at(board, house, subsets[i].chosen);
      bool in_earlier_house = first_house(houses_holding(board, cells)) != house;
      if (in_earlier_house || bit_count(subsets[i].united) < size) continue;
      if (report_naked_subset(search, technique, cells)) hand_back(search, technique, house);
    }
  }
  if (size == 2 && !is_classic(board)) find_pairs_outside_houses(search);
}

static bool is_hidden_earlier(const Board *board, House house, CellSet cells, DigitSet digits) {
  EACH_HOUSE(earlier, houses_holding(board, cells) & (house_bit(house) - 1)) {
    if (within(holding_any(board, digits) & house_cells(board, earlier), cells)) return true;
  }
  return false;
}

void find_hidden_subsets(Search *search, Technique technique) {
  const Board *board = search->board;
  const Places *places = places_of(search);
  int size = RUNGS[technique].size;
  EACH_HOUSE(house, take_changed_houses(search, technique)) {
    Subset subsets[MAX_SUBSETS];
    int found = find_subsets(places[house], size, size, subsets);
    for (int i = 0; i < found; i++) {
      DigitSet digits = subsets[i].chosen;
      CellSet cells = cells_at(board, house, subsets[i].united);
      DigitSet others = digits_in(board, cells) & ~digits;
      if (!others || count(cells) < size) continue;
      if (is_hidden_earlier(board, house, cells, digits)) continue;
      hand_back(search, technique, house);
      Step *step = begin_step(search, technique);
      EACH_DIGIT(digit, others) add_removals(step, cells & board->holding[digit], digit);
      if (needs_proof(search)) {
        add_pattern(step, ROLE_PATTERN, cells, digits);
        add_houses(step, HOUSE_ROLE_BASE, house_bit(house));
      }
      report_step(search);
    }
  }
}
