// A depth-first search that propagates after every guess.
//
// An early guess that has nothing to do with a board's contradiction makes such a search refute it again and again. So
// a pass gives up after some number of failures, and the next one starts over with more patience, guessing first where
// the failures were.
#include "count/count.h"

#include "count/packed_guess.h"

// Real puzzles, even the hardest, end within the first pass.
enum { QUICK_PATIENCE = 1000, FIRST_CAREFUL_PATIENCE = 100, PATIENCE_GROWTH = 3 };

typedef struct {
  int found, limit;
  Solution *solutions;
  Packed first_solution; // a later pass may meet it again
  Guesser *guesser;
  uint64_t patience; // how many more failures this pass may have
  Failures failures;
} Counter;

static void pack(const Board *board, Packed *packed) {
  for (unsigned place = 0; place < 9; place++) {
    Boxes sets = {0};
    UNROLLED for (unsigned box = 0; box < 9; box++) {
      Slot slot = {place, box / 3, box % 3};
      DigitSet digits = possible_digits(board, cell_at(slot));
      sets[slot.band] |= digits << slot.stack * FIELD_BITS;
    }
    packed->at[place] = sets;
  }
}

static void unpack(const Packed *packed, Solution *solution) {
  for (unsigned place = 0; place < 9; place++) {
    UNROLLED for (unsigned box = 0; box < 9; box++) {
      Slot slot = {place, box / 3, box % 3};
      solution->values[cell_at(slot)] = (uint8_t)(lowest_bit(digits_at(packed, slot)) + 1);
    }
  }
}

static bool differ(const Packed *a, const Packed *b) {
  Boxes difference = {0};
  for (int place = 0; place < 9; place++) difference |= a->at[place] ^ b->at[place];
  return any_box(difference);
}

static void record_solution(Counter *counter, const Packed *packed) {
  if (!differ(packed, &counter->first_solution)) return;
  if (!counter->found) counter->first_solution = *packed;
  if (counter->solutions) unpack(packed, &counter->solutions[counter->found]);
  counter->found++;
}

// Strikes digits from the guess's cell, and tells whether the board survives propagation.
static bool survives(Counter *counter, Packed *packed, Guess guess, DigitSet struck) {
  strike(packed, slot_of(guess.cell), struck);
  if (packed_propagate(packed)) return true;
  record_failure(&counter->failures, guess);
  counter->patience--;
  return false;
}

// Uses up a propagated board. Each level of recursion fills a cell, so there are at most 81.
static void explore(Counter *counter, Packed *packed) {
  Guess guess;
  while (counter->guesser(packed, &counter->failures, &guess)) {
    Packed trial = *packed;
    if (survives(counter, &trial, guess, ALL_DIGITS ^ bit(guess.digit))) explore(counter, &trial);
    if (counter->found == counter->limit || !counter->patience) return;
    if (!survives(counter, packed, guess, bit(guess.digit))) return;
  }
  record_solution(counter, packed);
}

// True if the pass settled the count.
static bool run_pass(Counter *counter, Packed packed, Guesser *guesser, uint64_t patience) {
  counter->guesser = guesser;
  counter->patience = patience;
  explore(counter, &packed);
  return counter->patience || counter->found == counter->limit;
}

int count_classic(const Board *board, int limit, Solution *solutions) {
  Packed packed;
  pack(board, &packed);
  if (!packed_propagate(&packed)) return 0;

  Counter counter = {.limit = limit, .solutions = solutions};
  if (run_pass(&counter, packed, guess_quickly, QUICK_PATIENCE)) return counter.found;
  counter.failures = (Failures){0}; // these mostly tell where the quick pass wandered
  uint64_t patience = FIRST_CAREFUL_PATIENCE;
  while (!run_pass(&counter, packed, guess_carefully, patience)) patience *= PATIENCE_GROWTH;
  return counter.found;
}
