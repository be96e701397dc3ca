#include "drivers/random_grid.h"

#include "count/count.h"

enum { RANDOM_DIGITS = 11, GRID_WORK = COUNT_WORK / 200, REGION_TRADES = 3000 };

// The boxes of a diagonal don't see each other, and any filling of them can be completed.
static void classic_grid(Random *random, const Geometry *geometry, Board *grid) {
  uint8_t values[CELLS] = {0}, digits[DIGITS];
  for (House box = FIRST_BOX; box < CLASSIC_HOUSES; box += 4) {
    shuffle(random, digits, DIGITS);
    for (int place = 0; place < 9; place++) values[geometry->shapes[box].cell_at[place]] = (uint8_t)(digits[place] + 1);
  }
  Solution solution;
  board_init(grid, geometry, values, 0);
  count_solutions(grid, 1, &solution);
  // The solver prefers low digits, so they are renamed.
  shuffle(random, digits, DIGITS);
  for (Cell cell = 0; cell < CELLS; cell++) values[cell] = (uint8_t)(digits[solution.values[cell] - 1] + 1);
  board_init(grid, geometry, values, 0);
}

bool random_grid(Random *random, const Geometry *geometry, Board *grid) {
  if (geometry->classic) {
    classic_grid(random, geometry, grid);
    return true;
  }
  Solution solution = {0};
  uint8_t order[CELLS], digits[DIGITS];
  board_init(grid, geometry, solution.values, 0);
  shuffle(random, order, CELLS);
  shuffle(random, digits, DIGITS);
  for (int i = 0; i < RANDOM_DIGITS; i++) {
    Digit digit = digits[i % DIGITS];
    if (has(grid->holding[digit], order[i])) board_place(grid, order[i], digit);
  }
  int work = GRID_WORK;
  if (count_within(grid, 1, &solution, &work) != 1) return false;
  board_init(grid, geometry, solution.values, 0);
  return true;
}

static Cell random_member(Random *random, CellSet cells) {
  for (int skipped = random_below(random, count(cells)); skipped > 0; skipped--) cells &= ~only(first(cells));
  return first(cells);
}

static bool is_one_piece(CellSet cells) {
  CellSet reached = NO_BITS, edge = only(first(cells));
  while (any(edge)) {
    reached |= edge;
    EACH_CELL(cell, edge) edge |= touching(cell);
    edge &= cells & ~reached;
  }
  return same(reached, cells);
}

// Two regions trade a cell each, if both stay in one piece.
static void trade_cells(Random *random, CellSet regions[DIGITS], uint8_t region_of[CELLS], const Board *grid) {
  Cell given = random_below(random, CELLS);
  int one = region_of[given], other = region_of[random_member(random, touching(given))];
  CellSet traded = NO_BITS;
  if (one == other) return;
  EACH_CELL(cell, regions[other]) traded |= grid->values[cell] == grid->values[given] ? only(cell) : NO_BITS;
  Cell taken = first(traded);
  traded |= only(given);
  if (none(touching(taken) & regions[one]) || !is_one_piece(regions[one] ^ traded) ||
      !is_one_piece(regions[other] ^ traded))
    return;
  regions[one] ^= traded;
  regions[other] ^= traded;
  region_of[given] = (uint8_t)other;
  region_of[taken] = (uint8_t)one;
}

static bool obeys_boxes(const Board *grid) {
  DigitSet seen[CLASSIC_HOUSES] = {0}, repeated = 0;
  for (Cell cell = 0; cell < CELLS; cell++) {
    repeated |= seen[classic_box_of(cell)] & possible_digits(grid, cell);
    seen[classic_box_of(cell)] |= possible_digits(grid, cell);
  }
  return !repeated;
}

// Trades keep a classic grid true to the regions, so they are sure to have a filling. That one obeys the boxes too,
// and would let a player do without the regions, so the puzzle is made of another.
bool random_jigsaw(Random *random, Rules *rules, Geometry *geometry, Board *grid) {
  classic_geometry(geometry);
  classic_grid(random, geometry, grid);
  CellSet regions[DIGITS];
  uint8_t region_of[CELLS];
  for (int i = 0; i < DIGITS; i++) regions[i] = house_cells(grid, FIRST_BOX + i);
  for (Cell cell = 0; cell < CELLS; cell++) region_of[cell] = (uint8_t)(classic_box_of(cell) - FIRST_BOX);
  for (int trade = 0; trade < REGION_TRADES; trade++) trade_cells(random, regions, region_of, grid);
  rules->length = 0;
  for (int i = 0; i < DIGITS; i++) append_set(rules, RULE_REGION, regions[i], 0);
  geometry_init(geometry, rules);
  return random_grid(random, geometry, grid) && !obeys_boxes(grid);
}
