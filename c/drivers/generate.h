// Makes puzzles by trial: dig a random grid, follow its path, and keep it if the path is the one asked for.
#pragma once

#include "techniques/search.h"

typedef struct {
  TechniqueSet allowed; // the path must reach the end with these alone
  uint32_t seed;
  Technique technique;  // or NO_TECHNIQUE
  int easiest, hardest; // the range of the rating, in tenths
  bool jigsaw;          // each attempt draws regions of its own, and rewrites the rules and their geometry
} Order;

// Each numbered attempt stands alone, so callers can run them in batches of any size.
// On success `position` is where the technique is the next hint, or the puzzle itself. Its givens are the puzzle.
bool attempt_puzzle(Search *search, Rules *rules, Geometry *geometry, const Order *order, uint32_t attempt,
                    Board *position);
