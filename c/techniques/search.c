#include "techniques/search.h"

#include "count/count.h"

void search_open(Search *search, const Board *board, bool listing, bool explaining) {
  search->board = board;
  search->listing = listing;
  search->explaining = explaining;
  search->judging = false;
  search->scope = ALL_CELLS;
  search->listed = 0;
  search->filled_unique = search->givens_unique = search->fillable = UNKNOWN;
  search->draft = &search->buffers[0];
  search->has_history = false;
  search_refresh(search);
}

void search_refresh(Search *search) {
  search->easiest = 0;
  search->barren = NO_BITS;
  search->has_places = search->has_unions = false;
  // Steps fill cells rightly, which keeps one solution and can turn several into one.
  if (search->filled_unique == NO) search->filled_unique = UNKNOWN;
  graph_clear(&search->graph, search->board);
}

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
  CellSet changed = NO_BITS;
  for (Digit digit = 0; digit < DIGITS; digit++) {
    changed |= search->placed[digit] ^ board->holding[digit];
    search->placed[digit] = board->holding[digit];
  }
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

const Filling *some_solution(Search *search) {
  const Board *board = search->board;
  Filling *filling = &search->filling;
  if (search->fillable == UNKNOWN) {
    Solution solution;
    search->fillable = board->geometry->classic && count_solutions(board, 1, &solution) == 1 ? YES : NO;
    *filling = (Filling){0};
    EACH_CELL(cell, search->fillable == YES ? board->open : NO_BITS) {
      filling->with[solution.values[cell] - 1] |= only(cell);
      filling->digit_at[cell] = (uint16_t)bit(solution.values[cell] - 1);
    }
  }
  return search->fillable == YES ? filling : 0;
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

Step *begin_step(Search *search, Technique technique) {
  search->draft->head =
      (StepHead){.technique = technique, .placed_cell = NO_CELL, .difficulty = base_difficulty(technique)};
  return search->draft;
}

// Whether a removal is from a cell with two candidates, or of a digit with two places in a house.
static bool opens_single(const Board *board, const Step *step) {
  for (Digit digit = 0; digit < DIGITS; digit++) {
    EACH_CELL(cell, step->head.removals[digit]) {
      if (bit_count(board->candidates[cell]) == 2) return true;
      EACH_HOUSE(house, houses_of(board, cell)) {
        if (count(places_in(board, house, digit) & ~step->head.removals[digit]) == 1) return true;
      }
    }
  }
  return false;
}

// Among equally hard steps, one that lets the player fill a cell saves them a hint.
static bool draft_is_easiest(const Search *search) {
  if (!search->easiest) return true;
  const StepHead *draft = &search->draft->head, *easiest = &search->easiest->head;
  if (draft->difficulty != easiest->difficulty) return draft->difficulty < easiest->difficulty;
  bool opens = opens_single(search->board, search->draft);
  if (opens != opens_single(search->board, search->easiest)) return opens;
  if (draft->effort != easiest->effort) return draft->effort < easiest->effort;
  return count_removals(search->draft) > count_removals(search->easiest);
}

bool needs_proof(const Search *search) { return search->explaining && draft_is_easiest(search); }

void report_step(Search *search) {
  if (search->listing) {
    search->listed++;
    search->sink(search->sink_context, search->draft);
  } else if (draft_is_easiest(search)) {
    search->easiest = search->draft;
    search->draft = &search->buffers[search->draft == &search->buffers[0]];
  }
}

void forget_listed_removals(Search *search) {
  if (search->listing) __builtin_memset(search->least_effort, 0xff, sizeof search->least_effort);
}

bool is_new_or_shorter(Search *search) {
  const StepHead *draft = &search->draft->head;
  if (!search->listing) return count_removals(search->draft) > 0;
  bool useful = false;
  for (Digit digit = 0; digit < DIGITS; digit++) {
    EACH_CELL(cell, draft->removals[digit]) {
      uint16_t *least = &search->least_effort[digit][cell];
      if (draft->effort >= *least) continue;
      *least = (uint16_t)draft->effort;
      useful = true;
    }
  }
  return useful;
}

int length_difficulty(int nodes) {
  // A tenth more each time the length grows by about a half, as on Sudoku Explainer's scale.
  static const uint8_t STAIRS[] = {6, 8, 12, 16, 24, 32, 48, 64, 96};
  int extra = 0;
  while (extra < COUNT_OF(STAIRS) && nodes > STAIRS[extra]) extra++;
  return extra;
}
