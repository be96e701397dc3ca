// What clues come to, beyond who sees whom. fit.h says which candidates fit each kind.
#pragma once

#include "grid/rules.h"

typedef enum {
  PAIR_LINE,     // each cell and the next hold a pair that a table allows: thermometers, dots, whispers and their like
  WEIGHTED_SUM,  // the cells, each times its weight, make a total: cages, arrows, region sums, the rule of 45
  DIGIT_SETS,    // the cells see each other, and hold one of some sets of digits: renbans, odd and even
  WANTED_DIGITS, // the cells hold the clue's values: quadruples
  BETWEEN_ENDS,  // the others lie between the first cell's digit and the last's
  SANDWICH_SUM,  // the cells between a line's 1 and 9 make a total
} ConstraintKind;

enum { CRUSTS = 0x101 }; // a sandwich's 1 and 9

// For each digit of a cell, the digits that the next cell may hold, and those that the one before may.
typedef struct {
  uint16_t next[DIGITS], previous[DIGITS];
} PairTable;

enum { MOST_PARTS = 36, MAX_CONSTRAINTS = 2048 };

typedef struct {
  CellSet cells;
  CellSet negative; // the cells of a sum whose weights are below zero
  HouseSet area;    // the houses whose 45s a derived sum starts from
  const Clue *clue; // null for a derived sum
  ConstraintKind kind;
  int total;
  // The cells in the clue's order, but for a long sum's. A sum has each once, and a line may come back to one.
  uint8_t size, order[LONGEST_CLUE];
  union {
    PairTable table;
    uint16_t sets[DIGITS + 1]; // and then 0
    struct {
      int8_t weights[CELLS]; // by place in `order`
      // A derived sum is its area's, less the sums with these indexes. Each had its own sign, or if `turned` the other.
      uint8_t part_count;
      struct {
        uint16_t index : 15, turned : 1;
      } parts[MOST_PARTS];
    };
  };
} Constraint;
