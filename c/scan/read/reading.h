// What a picture says about each cell, and about the rules. web/scan/module.ts reads the fields in this order.
#pragma once

#include "scan/read/variant.h"

typedef struct {
  uint16_t marks[CELLS];
  uint8_t values[CELLS]; // 1-9, or 0
  bool givens[CELLS];
  bool doubtful[CELLS];
  bool in_corners[CELLS]; // the cell's marks are along its edge, and not in places of their own or in its middle
  bool givens_known;
  Variant variant;
} Reading;

static inline CellSet filled_cells(const Reading *reading) { return ALL_CELLS & ~cells_in_group(reading->values, 0); }

// Where they aren't told apart, every digit is one.
static inline CellSet given_cells(const Reading *reading) {
  return reading->givens_known ? cells_in_group((const uint8_t *)reading->givens, true) : filled_cells(reading);
}
