#include "techniques/search.h"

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
  __builtin_memset(search->prechecked, UNKNOWN, sizeof search->prechecked);
  search->has_places = search->has_unions = search->has_joined_sums = false;
  // Steps fill cells rightly, which keeps one solution and can turn several into one.
  if (search->filled_unique == NO) search->filled_unique = UNKNOWN;
  graph_clear(&search->graph, search->board);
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
    send_to(search->sink, search->draft);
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
