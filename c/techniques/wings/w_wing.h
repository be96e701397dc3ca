// W-Wing: two cells hold just x and y, and don't see each other. Every x of some house sees one of them.
// One of those xs is true, so one of the two cells is y.
#pragma once

#include "techniques/search.h"

typedef struct {
  Cell a, b;
  Digit x, y;
} WPair;

static inline bool is_w_pair(const Board *board, Cell a, Cell b) {
  return a != b && board->candidates[a] == board->candidates[b] && bit_count(board->candidates[a]) == 2 &&
         !sees(board, a, b);
}

// Those of some two-candidate cells that make a W-Wing's pair with this one.
static inline CellSet w_partners(const Board *board, Cell cell, CellSet among) {
  DigitSet pair = board->candidates[cell];
  return among & board->holding[lowest_bit(pair)] & board->holding[highest_bit(pair)] & ~peers_of(board, cell);
}

static inline WPair w_pair(const Board *board, Cell a, Cell b, Digit x) {
  return (WPair){a, b, x, lowest_bit(board->candidates[a] & ~bit(x))};
}

static inline CellSet w_targets(const Board *board, WPair pair) {
  return board->holding[pair.y] & peers_of(board, pair.a) & peers_of(board, pair.b);
}

bool house_links_pair(const Board *board, WPair pair, House house);
// The linking house with the fewest places for x, or NO_HOUSE.
House best_w_link(const Board *board, WPair pair);
Technique w_wing_technique(const Board *board, WPair pair, House link);
void report_w_wing(Search *search, WPair pair, House link);

// Reports both kinds if `technique` is NO_TECHNIQUE.
Finder find_w_wings;
