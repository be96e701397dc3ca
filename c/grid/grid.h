// Cells, digits and houses, and sets of them.
#pragma once

#include "grid/bits.h"

enum { CELLS = 81, DIGITS = 9, ALL_DIGITS = 0x1ff };

// A house is nine cells that hold every digit. Each kind has its own range of numbers, whichever kinds a board has.
enum {
  FIRST_ROW = 0,
  FIRST_COLUMN = 9,
  FIRST_BOX = 18, // or a jigsaw's regions
  CLASSIC_HOUSES = 27,
  FIRST_DIAGONAL = 27,
  FIRST_WINDOW = 29,
  FIRST_DISJOINT_GROUP = 33,
  FIRST_EXTRA_REGION = 42,
  MAX_HOUSES = 64,
  NO_HOUSE = 255
};

typedef int Cell;  // 0-80, row by row
typedef int Digit; // 0-8, for the digits 1-9
typedef int House;
typedef Bits CellSet;
typedef Mask DigitSet;
typedef uint64_t HouseSet;

#define ALL_CELLS ((CellSet){~0ULL, (1ULL << (CELLS - 64)) - 1})
#define ROWS ((HouseSet)0x1ff << FIRST_ROW)
#define COLUMNS ((HouseSet)0x1ff << FIRST_COLUMN)
#define BOXES ((HouseSet)0x1ff << FIRST_BOX)
#define LINES (ROWS | COLUMNS)

static inline House row_of(Cell cell) { return FIRST_ROW + cell / 9; }
static inline House column_of(Cell cell) { return FIRST_COLUMN + cell % 9; }
static inline House classic_box_of(Cell cell) { return FIRST_BOX + cell / 27 * 3 + cell % 9 / 3; }
static inline bool is_line(House house) { return house < FIRST_BOX; }

// Of nine parallel lines, the three that run through the same boxes as this one on a classic board.
static inline Mask chute_of(int line) { return (bit(3) - 1) << line / 3 * 3; }

static inline HouseSet house_bit(House house) { return (HouseSet)1 << house; }
// The set must not be empty.
static inline House first_house(HouseSet houses) { return __builtin_ctzll(houses); }

__attribute__((always_inline)) static inline bool take_house(HouseSet *houses, House *house) {
  if (!*houses) return false;
  *house = first_house(*houses);
  *houses &= *houses - 1;
  return true;
}

// The cells that share a side with this one.
static inline CellSet touching(Cell cell) {
  CellSet cells = (cell >= 9 ? only(cell - 9) : NO_BITS) | (cell + 9 < CELLS ? only(cell + 9) : NO_BITS);
  return cells | (cell % 9 > 0 ? only(cell - 1) : NO_BITS) | (cell % 9 < 8 ? only(cell + 1) : NO_BITS);
}

// Diagonal 0 runs from r1c1 to r9c9, and 1 is the other.
static inline Cell diagonal_cell(int diagonal, int row) { return row * 9 + (diagonal ? 8 - row : row); }

static inline CellSet diagonal_cells(int diagonal) {
  CellSet cells = NO_BITS;
  for (int row = 0; row < 9; row++) cells |= only(diagonal_cell(diagonal, row));
  return cells;
}

// Every fourth line runs between the windows.
static inline CellSet window_cells(void) {
  CellSet cells = NO_BITS;
  for (Cell cell = 0; cell < CELLS; cell++) cells |= cell / 9 % 4 && cell % 9 % 4 ? only(cell) : NO_BITS;
  return cells;
}

// Of so many different digits.
static inline int least_sum(int size) { return size * (size + 1) / 2; }
static inline int greatest_sum(int size) { return 10 * size - least_sum(size); }

#define EACH_CELL EACH_MEMBER
#define EACH_DIGIT EACH_BIT
#define EACH_HOUSE(house, houses)                                                                                      \
  for (HouseSet house##_left = (houses), house##_once = 1; house##_once; house##_once = 0)                             \
    for (House house; take_house(&house##_left, &house);)
