// What a search works out for all its finders, when the first of them asks.
#include "techniques/search.h"

static void find_places(const Board *board, House house, Places places) {
  // A byte for each of the first eight digits, with a bit for each of the first eight places.
  uint64_t bytes = 0;
  Mask of_nine = 0;
  DigitSet masks[9];
  candidates_in_house(board, house, masks);
  UNROLLED for (int place = 0; place < 9; place++) {
    of_nine |= masks[place] >> 8 << place;
    if (place < 8) bytes |= (uint64_t)(masks[place] & 0xff) << 8 * place;
  }
  UNROLLED for (Digit digit = 0; digit < 8; digit++) places[digit] = gather_bit(bytes, digit) | (masks[8] >> digit & 1)
                                                                                                    << 8;
  places[8] = of_nine;
}

const Places *places_of(Search *search) {
  if (search->has_places) return search->places;
  search->has_places = true;
  const Board *board = search->board;
  CellSet changed = take_changes(board, search->placed);
  if (!search->has_history) __builtin_memset(search->fishless, 0, sizeof search->fishless);
  HouseSet houses = search->has_history ? houses_meeting(board, changed) : all_houses(board);
  search->has_history = true;
  EACH_HOUSE(house, houses) find_places(board, house, search->places[house]);
  for (int technique = 0; technique < TECHNIQUE_COUNT; technique++) search->unsearched[technique] |= houses;
  return search->places;
}

HouseSet take_changed_houses(Search *search, Technique technique) {
  places_of(search);
  HouseSet houses = search->unsearched[technique] & all_houses(search->board);
  search->unsearched[technique] = 0;
  return houses;
}

const CellSet *unions_of(Search *search) {
  CellSet *unions = search->unions;
  if (search->has_unions) return unions;
  search->has_unions = true;
  unions[0] = NO_BITS;
  for (Digit digit = 0; digit < DIGITS; digit++) {
    CellSet holders = search->board->holding[digit];
    for (DigitSet lower = 0; lower < bit(digit); lower++) unions[bit(digit) + lower] = unions[lower] | holders;
  }
  return unions;
}

const Solution *some_solution(Search *search) {
  if (search->fillable == UNKNOWN)
    search->fillable =
        is_classic(search->board) && count_solutions(search->board, 1, &search->solution) == 1 ? YES : NO;
  return search->fillable == YES ? &search->solution : 0;
}

static bool cells_are_unique(const Board *board, CellSet cells, Answer *answer) {
  if (*answer == UNKNOWN) {
    Board bare;
    board_keep(&bare, board, cells);
    int found = board->geometry->partial ? UNDECIDED : count_solutions(&bare, 2, 0);
    *answer = found == UNDECIDED ? UNKNOWABLE : found == 1 ? YES : NO;
  }
  return *answer == YES;
}

bool filled_cells_are_unique(Search *search) {
  return cells_are_unique(search->board, ALL_CELLS & ~search->board->open, &search->filled_unique);
}

bool givens_are_unique(Search *search) {
  return search->board->givens_known && cells_are_unique(search->board, search->board->givens, &search->givens_unique);
}
