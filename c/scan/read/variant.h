// The rules that are drawn on a board. All zeros is classic Sudoku.
#pragma once

#include "grid/grid.h"

enum { MOST_THERMOS = 40 };

// Each cell's group, named by one of its cells plus 1, or 0 for none.
typedef uint8_t Groups[CELLS];

// It is all bytes, which web/scan/rules.ts reads.
typedef struct {
  Groups cages;        // named by the cell that has the sum
  uint8_t sums[CELLS]; // in that cell, or 0 for a cage without one
  Groups regions;
  uint8_t thermos[MOST_THERMOS][DIGITS + 1]; // bulb first: each cell plus 1, and then zeros
  bool diagonals[2];                         // down, and up
  bool has_windows, lacks_boxes;
  bool has_unread; // there are marks that look like other rules
  bool is_proven;  // the puzzle has exactly one solution under these rules
} Variant;

static inline CellSet cells_in_group(const Groups groups, int name) {
  CellSet cells = NO_BITS;
  for (Cell cell = 0; cell < CELLS; cell++)
    if (groups[cell] == name) cells |= only(cell);
  return cells;
}

static inline CellSet caged_cells(const Variant *variant) { return ALL_CELLS & ~cells_in_group(variant->cages, 0); }
static inline bool has_cages(const Variant *variant) { return any(caged_cells(variant)); }

static inline bool has_rules(const Variant *variant) {
  return has_cages(variant) || variant->regions[0] || variant->thermos[0][0] || variant->diagonals[0] ||
         variant->diagonals[1] || variant->has_windows || variant->lacks_boxes;
}
