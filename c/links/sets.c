#include "links/sets.h"

#include "grid/subsets.h"

enum { LARGEST_SET = 8 };

// Cells that lie in two houses are listed with the first.
static bool in_earlier_house(const Board *board, House house, Mask places) {
  const HouseShape *shape = shape_of_house(board, house);
  for (int i = 0; i < shape->earlier_crossings; i++) {
    if (!(places & ~(Mask)shape->crossings[i])) return true;
  }
  return false;
}

int find_almost_locked_sets(const Board *board, AlmostLockedSet sets[MAX_SETS]) {
  AlmostLockedSet by_size[LARGEST_SET + 1][MAX_SETS];
  int counts[LARGEST_SET + 1] = {0};
  EACH_HOUSE(house, all_houses(board)) {
    DigitSet masks[9];
    candidates_in_house(board, house, masks);
    EACH_SUBSET(part, masks, unsettled(masks)) {
      int size = bit_count(part.chosen);
      if (bit_count(part.united) != size + 1 || size == 1 || counts[size] == MAX_SETS) continue;
      if (in_earlier_house(board, house, part.chosen)) continue;
      by_size[size][counts[size]++] = (AlmostLockedSet){(uint16_t)part.chosen, (uint16_t)part.united, (uint8_t)house};
    }
  }
  int found = 0;
  for (int size = 2; size <= LARGEST_SET; size++) {
    for (int index = 0; index < counts[size] && found < MAX_SETS; index++) sets[found++] = by_size[size][index];
  }
  return found;
}
