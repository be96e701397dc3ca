#include "count/general_propagate.h"

#include "grid/fit.h"

// In units of one look at a house.
enum { WORK_OF_PLACING = 2, WORK_OF_FITTING = 4 };
// More places than this seldom rule anything out together.
enum { MOST_LOCKED_PLACES = 5 };

typedef enum { STALLED, MOVED, FAILED } Progress;

void ledger_init(Ledger *ledger, const Board *board) {
  __builtin_memset(ledger, 0, __builtin_offsetof(Ledger, watchers));
  ledger->words = (constraint_count(board) + 63) / 64;
  for (int word = 0; word < ledger->words; word++) {
    for (Cell cell = 0; cell < CELLS; cell++) ledger->watchers[cell][word] = 0;
  }
  for (int index = 0; index < constraint_count(board); index++) {
    const Constraint *constraint = constraint_at(board, index);
    EACH_CELL(cell, constraint->cells) {
      ledger->watchers[cell][index / 64] |= 1ULL << index % 64;
      // Until there are failures to go by, the tightest clues are the best place to guess.
      if (constraint->clue) ledger->cell_blame[cell] += 4.0F / (float)constraint->size;
    }
  }
}

static void note_placed(Trial *trial, Cell cell, Digit digit) {
  trial->lacking[digit] &= ~houses_of(&trial->board, cell);
  EACH_HOUSE(house, houses_of(&trial->board, cell)) trial->placed[house] |= (uint16_t)bit(digit);
}

bool trial_init(Trial *trial, const Board *board) {
  trial->board = *board;
  for (Digit digit = 0; digit < DIGITS; digit++) {
    trial->lacking[digit] = all_houses(board);
    // As if all had changed.
    trial->housed[digit] = trial->locked[digit] = trial->fitted[digit] = ALL_CELLS & ~board->holding[digit];
  }
  __builtin_memset(trial->placed, 0, sizeof trial->placed);
  EACH_CELL(cell, ALL_CELLS & ~board->open) note_placed(trial, cell, board->values[cell] - 1);
  return none(board_repeats(board));
}

void trial_place(Trial *trial, Cell cell, Digit digit) {
  board_place(&trial->board, cell, digit);
  note_placed(trial, cell, digit);
}

static Progress blame_cells(Ledger *ledger, CellSet cells) {
  EACH_CELL(cell, cells) ledger->cell_blame[cell]++;
  return FAILED;
}

static Progress fill_naked_singles(Trial *trial, Ledger *ledger) {
  const Board *board = &trial->board;
  CellSet once = NO_BITS, twice = NO_BITS;
  UNROLLED for (Digit digit = 0; digit < DIGITS; digit++) {
    twice |= once & board->holding[digit];
    once |= board->holding[digit];
  }
  CellSet forced = board->open & ~twice;
  EACH_CELL(cell, forced) {
    if (!board->candidates[cell]) return blame_cells(ledger, only(cell));
    trial_place(trial, cell, lowest_bit(board->candidates[cell]));
    ledger->work_left -= WORK_OF_PLACING;
  }
  return any(forced) ? MOVED : STALLED;
}

static Progress fill_hidden_singles(Trial *trial, Ledger *ledger) {
  const Board *board = &trial->board;
  Progress progress = STALLED;
  EACH_HOUSE(house, houses_meeting(board, take_changes(board, trial->housed))) {
    DigitSet once, twice = repeated_in_house(board, house, &once);
    ledger->work_left -= 2;
    EACH_DIGIT(digit, ALL_DIGITS & ~twice & ~trial->placed[house]) {
      CellSet places = places_in(board, house, digit);
      if (none(places)) {
        ledger->house_blame[house][digit] += 0.5F;
        ledger->blamed_houses[digit] |= house_bit(house);
        return FAILED;
      }
      trial_place(trial, first(places), digit);
      progress = MOVED;
    }
  }
  return progress;
}

// These two return whether there was anything to remove.
static bool strike(Board *board, CellSet cells, Digit digit) {
  if (none(cells & board->holding[digit])) return false;
  board_remove(board, cells, digit);
  return true;
}

static bool strike_digits(Board *board, Cell cell, DigitSet digits) {
  digits &= board->candidates[cell];
  board->candidates[cell] &= (uint16_t)~digits;
  EACH_DIGIT(digit, digits) board->holding[digit] &= ~only(cell);
  return digits;
}

// One of the places is the digit, so what the pair tables forbid beside each of them is false.
static bool strike_clashes(Board *board, CellSet places, Digit digit) {
  CellSet near = board->open;
  bool struck = false;
  EACH_CELL(cell, places) near &= partners_of(board, cell) | only(cell);
  EACH_CELL(target, near) {
    DigitSet gone = ALL_DIGITS;
    EACH_CELL(cell, places) gone &= cell == target ? ~bit(digit) : clashing_digits(board, cell, digit, target);
    struck |= strike_digits(board, target, gone);
  }
  return struck;
}

// A digit with few places in a house leaves the cells that see them all.
static Progress lock_candidates(Trial *trial, Ledger *ledger) {
  Board *board = &trial->board;
  Progress progress = STALLED;
  for (Digit digit = 0; digit < DIGITS; digit++) {
    CellSet changed = trial->locked[digit] ^ board->holding[digit];
    trial->locked[digit] = board->holding[digit];
    EACH_HOUSE(house, houses_meeting(board, changed) & trial->lacking[digit]) {
      CellSet places = places_in(board, house, digit);
      ledger->work_left--;
      if (count(places) > MOST_LOCKED_PLACES || none(places)) continue;
      if (strike(board, seeing_all(board, places), digit)) progress = MOVED;
      if (within(places, board->geometry->paired) && strike_clashes(board, places, digit)) progress = MOVED;
    }
  }
  return progress;
}

static void wake(const Ledger *ledger, CellSet cells, uint64_t *waiting) {
  for (int word = 0; word < ledger->words; word++) {
    uint64_t woken = waiting[word];
    EACH_CELL(cell, cells) woken |= ledger->watchers[cell][word];
    waiting[word] = woken;
  }
}

// Fits the constraints whose cells have changed. One that only changed its own need not be fitted again.
static Progress fit_constraints(Trial *trial, Ledger *ledger, uint64_t *waiting) {
  Board *board = &trial->board;
  wake(ledger, take_changes(board, trial->fitted), waiting);
  Progress progress = STALLED;
  for (int word = 0; word < ledger->words; word++) {
    for (uint64_t left = waiting[word]; left; left &= left - 1) {
      const Constraint *constraint = constraint_at(board, 64 * word + __builtin_ctzll(left));
      Fit fit;
      fit_of(board, constraint, &fit);
      ledger->work_left -= WORK_OF_FITTING + fit.work;
      if (!fit.possible) return blame_cells(ledger, constraint->cells);
      bool narrowed = false;
      for (int i = 0; i < fit.size; i++) narrowed |= strike_digits(board, fit.cells[i], ~fit.kept[i]);
      EACH_DIGIT(digit, fit.needed) narrowed |= strike(board, targets_of(board, constraint->cells, digit), digit);
      if (narrowed) wake(ledger, take_changes(board, trial->fitted), waiting), progress = MOVED;
      waiting[word] &= ~(left & -left);
    }
  }
  return progress;
}

bool trial_propagate(Trial *trial, Ledger *ledger) {
  uint64_t waiting[MAX_CONSTRAINTS / 64] = {0};
  Progress progress = MOVED;
  while (progress == MOVED) {
    progress = fill_naked_singles(trial, ledger);
    if (progress == STALLED) progress = fit_constraints(trial, ledger, waiting);
    if (progress == STALLED) progress = fill_hidden_singles(trial, ledger);
    if (progress == STALLED) progress = lock_candidates(trial, ledger);
  }
  return progress == STALLED;
}
