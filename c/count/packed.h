// The solution counter's own layout of the candidates, in which one operation acts on all nine boxes at once.
//
// A vector holds a set of digits for each box: a 32-bit lane for each band (three rows), and in it a 10-bit field for
// each stack (three columns). Bit 9 of a field stays clear to catch carries, and the fourth lane stays zero. The board
// is nine vectors, one for each place in a box, so whatever concerns a box's own cells needs no shuffling.
#pragma once

#include "grid/grid.h"

typedef uint32_t Boxes __attribute__((vector_size(16)));

typedef struct {
  Boxes at[9]; // by place in the box, row by row; a filled cell is one with a single candidate
} Packed;

enum { FIELD_BITS = 10, FIELD_ONES = 1 | 1 << FIELD_BITS | 1 << 2 * FIELD_BITS };

#define EVERY_BOX(field) ((Boxes){FIELD_ONES * (field), FIELD_ONES * (field), FIELD_ONES * (field), 0})
#define ONES EVERY_BOX(1)
#define FULL EVERY_BOX(ALL_DIGITS)
#define CARRIES EVERY_BOX(ALL_DIGITS + 1)

// Where a cell's digits are kept.
typedef struct {
  unsigned place, band, stack;
} Slot;

static inline Slot slot_of(Cell cell) {
  unsigned row = (unsigned)cell / 9, column = (unsigned)cell % 9;
  return (Slot){row % 3 * 3 + column % 3, row / 3, column / 3};
}

static inline Cell cell_at(Slot slot) {
  return (Cell)(27 * slot.band + 9 * (slot.place / 3) + 3 * slot.stack + slot.place % 3);
}

static inline DigitSet digits_at(const Packed *packed, Slot slot) {
  return packed->at[slot.place][slot.band] >> slot.stack * FIELD_BITS & ALL_DIGITS;
}

static inline void strike(Packed *packed, Slot slot, DigitSet digits) {
  // A store to one lane would stall the next load of the whole vector.
  Boxes in_band = (Boxes)((Boxes){0, 1, 2, 3} == slot.band);
  packed->at[slot.place] &= ~(in_band & digits << slot.stack * FIELD_BITS);
}

static inline bool any_box(Boxes sets) { return any((Bits)sets); }

// 1 for each set that has a digit, and 0 for the others.
static inline Boxes occupied(Boxes sets) { return (sets + FULL) >> DIGITS & ONES; }

// A mask with all nine digits for each empty set, and no digit for the others.
static inline Boxes where_empty(Boxes sets) { return FULL + occupied(sets); }

static inline Boxes without_lowest(Boxes sets) { return sets & (sets + FULL); }

// Removes candidates until no rule finds more. False if that shows the board to have no solution.
// If it is true and every cell has one candidate, they are a solution.
bool packed_propagate(Packed *packed);
