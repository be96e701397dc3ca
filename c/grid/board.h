// A position, held both by digit and by cell.
#pragma once

#include "grid/geometry.h"

typedef struct {
  CellSet holding[DIGITS]; // the open cells with each candidate
  CellSet open;
  CellSet givens;
  const Geometry *geometry;
  uint16_t candidates[CELLS]; // 0 in a filled cell
  uint8_t values[CELLS];      // 1-9, or 0 in an open cell
  bool givens_known;
} Board;

// Drops every candidate that a filled peer excludes. Filled cells may clash. With no candidates, all are allowed.
void board_init(Board *board, const Geometry *geometry, const uint8_t values[CELLS], const uint16_t *candidates);

// A board of just these filled cells, with every candidate that they allow.
void board_keep(Board *kept, const Board *board, CellSet cells);

void board_remove(Board *board, CellSet cells, Digit digit);
void board_place(Board *board, Cell cell, Digit digit);

// The filled cells that have a peer with the same digit.
CellSet board_repeats(const Board *board);

static inline bool is_classic(const Board *board) {
#ifdef CLASSIC_ONLY
  return board;
#else
  return board->geometry->classic;
#endif
}

// Constraints.

static inline int constraint_count(const Board *board) { return board->geometry->constraint_count; }
static inline const Constraint *constraint_at(const Board *board, int index) {
  return &board->geometry->constraints[index];
}

// Visits the constraints that come straight from clues.
#define EACH_CLUE_CONSTRAINT(constraint, board)                                                                        \
  for (const Constraint *constraint = constraint_at(board, 0);                                                         \
       constraint < constraint_at(board, (board)->geometry->clue_constraint_count); constraint++)

static inline CellSet partners_of(const Board *board, Cell cell) { return board->geometry->partners[cell]; }

// What the pair tables forbid in one of the cell's partners, if the cell is this digit. Sight has no part in it.
static inline DigitSet clashing_digits(const Board *board, Cell cell, Digit digit, Cell partner) {
  return board->geometry->clashes[cell][partner][digit];
}

// The first constraint whose pair table forbids x in a beside y in b, or null.
const Constraint *clash_between(const Board *board, Cell a, Digit x, Cell b, Digit y);

// Sight.

static inline CellSet peers_of(const Board *board, Cell cell) { return board->geometry->peers[cell]; }
static inline bool sees(const Board *board, Cell a, Cell b) { return has(peers_of(board, a), b); }

static inline CellSet seeing_all(const Board *board, CellSet cells) {
  CellSet seers = ALL_CELLS;
  EACH_CELL(cell, cells) seers &= peers_of(board, cell);
  return seers;
}

static inline CellSet seeing_any(const Board *board, CellSet cells) {
  CellSet seers = NO_BITS;
  EACH_CELL(cell, cells) seers |= peers_of(board, cell);
  return seers;
}

static inline bool all_see_each_other(const Board *board, CellSet cells) {
  EACH_CELL(cell, cells) {
    if (!within(cells, peers_of(board, cell) | only(cell))) return false;
  }
  return true;
}

// Houses. Cells can see each other without sharing one.

static inline HouseSet all_houses(const Board *board) { return board->geometry->houses; }
static inline HouseSet houses_of(const Board *board, Cell cell) { return board->geometry->houses_of[cell]; }
static inline const HouseShape *shape_of_house(const Board *board, House house) {
  return &board->geometry->shapes[house];
}
static inline CellSet house_cells(const Board *board, House house) { return shape_of_house(board, house)->cells; }
static inline Cell cell_in_house(const Board *board, House house, int place) {
  return shape_of_house(board, house)->cell_at[place];
}

static inline HouseSet houses_holding(const Board *board, CellSet cells) {
  HouseSet houses = all_houses(board);
  EACH_CELL(cell, cells) houses &= houses_of(board, cell);
  return houses;
}

static inline HouseSet houses_meeting(const Board *board, CellSet cells) {
  HouseSet houses = 0;
  EACH_CELL(cell, cells) houses |= houses_of(board, cell);
  return houses;
}

static inline CellSet cells_of_houses(const Board *board, HouseSet houses) {
  CellSet cells = NO_BITS;
  EACH_HOUSE(house, houses) cells |= house_cells(board, house);
  return cells;
}

// The cells at these places (0-8) of a house.
static inline CellSet cells_at(const Board *board, House house, Mask places) {
  const ByPlaces *cells = &shape_of_house(board, house)->cells_at;
  return cells->low[places % bit(LOW_PLACES)] | cells->high[places >> LOW_PLACES];
}

static inline CellSet seeing_places(const Board *board, House house, Mask places) {
  const ByPlaces *seers = &shape_of_house(board, house)->seers_of;
  return seers->low[places % bit(LOW_PLACES)] & seers->high[places >> LOW_PLACES];
}

static inline Mask places_among(const Board *board, House house, CellSet cells) {
  return places_of_cells(shape_of_house(board, house), cells);
}

// Whether some cell outside the house sees all of these places.
static inline bool seen_together(const Board *board, House house, Mask places) {
  return has_places(shape_of_house(board, house)->seen_together, places);
}

// Candidates.

// Where one house has each digit, as a mask of its places 0-8.
typedef Mask Places[DIGITS];

static inline HouseSet houses_with_pair(const Board *board, const Places *places, Digit digit) {
  HouseSet houses = 0;
  EACH_HOUSE(house, all_houses(board)) houses |= (HouseSet)(bit_count(places[house][digit]) == 2) << house;
  return houses;
}

// The cells in which a house has the digit as a candidate.
static inline CellSet places_in(const Board *board, House house, Digit digit) {
  return board->holding[digit] & house_cells(board, house);
}

// As a set, which is empty for an open cell.
static inline DigitSet filled_digit(const Board *board, Cell cell) { return bit(board->values[cell]) >> 1; }

// An open cell's candidates, or a filled cell's digit.
static inline DigitSet possible_digits(const Board *board, Cell cell) {
  return board->candidates[cell] | filled_digit(board, cell);
}

static inline DigitSet digits_in(const Board *board, CellSet cells) {
  DigitSet digits = 0;
  EACH_CELL(cell, cells) digits |= board->candidates[cell];
  return digits;
}

static inline CellSet holding_any(const Board *board, DigitSet digits) {
  CellSet cells = NO_BITS;
  EACH_DIGIT(digit, digits) cells |= board->holding[digit];
  return cells;
}

// The cells whose candidates are other than these, which are by digit.
static inline CellSet changed_since(const Board *board, const CellSet before[DIGITS]) {
  CellSet changed = NO_BITS;
  UNROLLED for (Digit digit = 0; digit < DIGITS; digit++) changed |= before[digit] ^ board->holding[digit];
  return changed;
}

// The same, and it brings `seen` up to date.
static inline CellSet take_changes(const Board *board, CellSet seen[DIGITS]) {
  CellSet changed = changed_since(board, seen);
  UNROLLED for (Digit digit = 0; digit < DIGITS; digit++) seen[digit] = board->holding[digit];
  return changed;
}

static inline int count_candidates(const Board *board) {
  int total = 0;
  for (Digit digit = 0; digit < DIGITS; digit++) total += count(board->holding[digit]);
  return total;
}

// The open cells with no more than this many candidates.
static inline CellSet cells_with_up_to(const Board *board, int most) {
  CellSet with_more_than[DIGITS + 1] = {0};
  for (Digit digit = 0; digit < DIGITS; digit++) {
    UNROLLED for (int number = most; number > 0; number--) with_more_than[number] |=
        with_more_than[number - 1] & board->holding[digit];
    with_more_than[0] |= board->holding[digit];
  }
  return board->open & ~with_more_than[most];
}

// The cells with exactly two candidates.
static inline CellSet two_candidate_cells(const Board *board) {
  CellSet once = NO_BITS, twice = NO_BITS, thrice = NO_BITS;
  for (Digit digit = 0; digit < DIGITS; digit++) {
    thrice |= twice & board->holding[digit];
    twice |= once & board->holding[digit];
    once |= board->holding[digit];
  }
  return twice & ~thrice;
}

// The candidates of each of a house's cells.
static inline void candidates_in_house(const Board *board, House house, DigitSet masks[9]) {
  UNROLLED for (int place = 0; place < 9; place++) masks[place] = board->candidates[cell_in_house(board, house, place)];
}

// The digits that have two places or more in the house. `placeable` gets those that have any.
static inline DigitSet repeated_in_house(const Board *board, House house, DigitSet *placeable) {
  DigitSet once = 0, twice = 0;
  UNROLLED for (int place = 0; place < 9; place++) {
    DigitSet digits = board->candidates[cell_in_house(board, house, place)];
    twice |= once & digits;
    once |= digits;
  }
  *placeable = once;
  return twice;
}

// The candidates that can't be the digit if one of these cells' candidates is.
static inline CellSet targets_of(const Board *board, CellSet cells, Digit digit) {
  return board->holding[digit] & seeing_all(board, cells & board->holding[digit]);
}
