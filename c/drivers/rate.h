// Rates a puzzle by the hardest step of its path.
#pragma once

#include "techniques/search.h"

typedef struct {
  TechniqueSet used;
  Technique hardest;
  int difficulty; // in tenths
} Rating;

#define NO_RATING ((Rating){NO_BITS, NO_TECHNIQUE, 0})

void add_to_rating(Rating *rating, const Step *step);

// Leaves the board where the path ends.
Rating rate(Search *search, Board *board);

Word level_of(int difficulty);
// The least and the greatest difficulty of a level.
int level_floor(Word level);
int level_ceiling(Word level);
