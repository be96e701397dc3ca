// Says whether a selection of cells is a wing, and if not, why.
#pragma once

#include "techniques/search.h"

// web/engine/results.ts says what each code puts in the fields.
typedef struct {
  CellSet core;
  Word code;
  Technique technique;
  House house;
  DigitSet digits;
  int cell_count;
  uint8_t cells[CELLS];
} Rejection;

static inline void list_cells(Rejection *rejection, CellSet cells) {
  EACH_CELL(cell, cells) rejection->cells[rejection->cell_count++] = (uint8_t)cell;
}

static inline void reject_cells(Rejection *rejection, Word code, CellSet cells, DigitSet digits) {
  *rejection = (Rejection){.code = code, .technique = NO_TECHNIQUE, .house = NO_HOUSE, .digits = digits};
  list_cells(rejection, cells);
}

static inline void reject_for_no_target(Rejection *rejection, Technique technique, CellSet pattern, CellSet ends,
                                        DigitSet digits) {
  reject_cells(rejection, REJECTION_NO_TARGET, ends, digits);
  rejection->core = pattern;
  rejection->technique = technique;
}

// Sends the wings that the cells are to the sink and returns true, or fills in the rejection.
bool judge(Search *search, const Board *board, CellSet cells, Rejection *rejection);

// Replaces the rejection if the cells are a chain wing with no target, or would be one but for a single fault.
void explain_near_miss(Search *search, const Board *board, CellSet cells, Rejection *rejection);
