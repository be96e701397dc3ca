// Almost locked sets: N cells of one house with N+1 digits. At most one of the digits is missing from the set.
#pragma once

#include "grid/board.h"

enum { MAX_SETS = 1024 };

typedef struct {
  uint16_t places, digits;
  uint8_t house;
} AlmostLockedSet;

// Lists the sets of two cells or more, smallest first, and returns how many. If they don't all fit, the largest go.
int find_almost_locked_sets(const Board *board, AlmostLockedSet sets[MAX_SETS]);
