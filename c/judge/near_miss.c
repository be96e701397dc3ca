// Each likely fault is mended in turn, on a copy of the board, and the finders are asked again.
#include "judge/judge.h"

#include "drivers/ladder.h"

// Only patterns with no almost locked set are mended: with sets, nearly any cells are close to something.
enum { MOST_CELLS_MENDED = 6, MOST_STRAY_PLACES = 2 };

typedef struct {
  Search *search;
  const Board *board;
  CellSet cells;
  Rejection *rejection;
} Trial;

static const Step *wing_in(Search *search, const Board *board, CellSet cells, Technique hardest) {
  search_open(search, board, false, true);
  run_chain_wings(search, cells, hardest);
  return search->easiest;
}

// If the cells are a useful wing on the mended board, rejects them for the fault.
static bool blames(const Trial *trial, const Board *mended, CellSet cells, Word code, CellSet culprits,
                   DigitSet digits) {
  const Step *wing = wing_in(trial->search, mended, cells, TRANSPORTED_WING);
  if (!wing || !count_removals(wing)) return false;
  reject_cells(trial->rejection, code, culprits, digits);
  trial->rejection->technique = wing->head.technique;
  trial->rejection->core = cells & ~culprits;
  return true;
}

static bool has_no_target(const Trial *trial) {
  const Step *wing = wing_in(trial->search, trial->board, trial->cells, GUESS);
  if (!wing) return false;
  CellSet ends = NO_BITS;
  DigitSet digits = 0;
  for (const Mark *mark = wing->marks; mark < wing->marks + wing->head.mark_count; mark++) {
    if (mark->role != ROLE_Z) continue;
    ends |= mark->cells;
    digits |= mark->digits;
  }
  reject_for_no_target(trial->rejection, wing->head.technique, trial->cells, ends, digits);
  return true;
}

static bool has_spare_cell(const Trial *trial) {
  EACH_CELL(cell, trial->cells) {
    CellSet rest = trial->cells & ~only(cell);
    if (blames(trial, trial->board, rest, REJECTION_PADDED, only(cell), digits_in(trial->board, rest))) return true;
  }
  return false;
}

static bool blames_candidates(const Trial *trial, Word code, CellSet cells, Digit digit) {
  Board mended = *trial->board;
  board_remove(&mended, cells, digit);
  return blames(trial, &mended, trial->cells, code, cells, bit(digit));
}

static bool has_loose_link(const Trial *trial) {
  EACH_HOUSE(house, all_houses(trial->board)) {
    for (Digit digit = 0; digit < DIGITS; digit++) {
      CellSet places = places_in(trial->board, house, digit), strays = places & ~trial->cells;
      if (count(places & trial->cells) != 2 || none(strays) || count(strays) > MOST_STRAY_PLACES) continue;
      if (!blames_candidates(trial, REJECTION_LOOSE_LINK, strays, digit)) continue;
      trial->rejection->core = places & trial->cells;
      trial->rejection->house = house;
      return true;
    }
  }
  return false;
}

static bool has_extra_candidate(const Trial *trial) {
  EACH_CELL(cell, trial->cells) {
    if (bit_count(trial->board->candidates[cell]) != 3) continue;
    EACH_DIGIT(digit, trial->board->candidates[cell]) {
      if (blames_candidates(trial, REJECTION_EXTRA_CANDIDATE, only(cell), digit)) return true;
    }
  }
  return false;
}

// A geometry is too large to copy, so the two cells see each other in the board's own, for as long as the trial lasts.
static void flip_sight(const Board *board, Cell a, Cell b) {
  CellSet *peers = ((Geometry *)board->geometry)->peers;
  peers[a] ^= only(b);
  peers[b] ^= only(a);
}

static bool has_cells_out_of_sight(const Trial *trial) {
  CellSet later = trial->cells;
  EACH_CELL(a, trial->cells) {
    later &= ~only(a);
    EACH_CELL(b, later & ~peers_of(trial->board, a)) {
      flip_sight(trial->board, a, b);
      bool is_blamed = blames(trial, trial->board, trial->cells, REJECTION_OUT_OF_SIGHT, only(a) | only(b), 0);
      flip_sight(trial->board, a, b);
      if (is_blamed) return true;
    }
  }
  return false;
}

void explain_near_miss(Search *search, const Board *board, CellSet cells, Rejection *rejection) {
  Trial trial = {search, board, cells, rejection};
  if (has_no_target(&trial) || count(cells) > MOST_CELLS_MENDED + 1 || has_spare_cell(&trial)) return;
  if (count(cells) > MOST_CELLS_MENDED || has_loose_link(&trial) || has_extra_candidate(&trial)) return;
  has_cells_out_of_sight(&trial);
}
