// Finds a killer's cages and their sums. Walls propose and sums decide: a cage has one, which its cells can add up to.
#pragma once

#include "scan/read/network.h"
#include "scan/variant/sides.h"

enum { BOARD_TOTAL = 405 };

typedef struct {
  SumChances at[CELLS];
  float shift; // how much farther inside than usual the sums stand
  float inset; // of the outlines, or 0 if there are none
} Corners;

// Fills in `cages` and `sums`, and `corners` if there are any cages.
void find_cages(Variant *variant, Corners *corners, const Sides *sides, const Straightened *grid, const Tiles *tiles,
                Network *network);
