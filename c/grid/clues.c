// Builds a geometry from clues. Each rule's builder says it in terms of sight, houses and constraints.
#include "grid/sums.h"

typedef struct {
  Geometry *geometry;
  CellSet houses[MAX_HOUSES];
  CellSet marked[RULE_COUNT][CELLS]; // for each cell, those that a clue of two cells joins it to
  const Clue *clue;
  CellSet cells; // the clue's
  int index;     // among its rule's clues
  bool malformed;
  Constraint spare; // written to when there is no room
} Builder;

static bool require(Builder *builder, bool condition) {
  builder->malformed |= !condition;
  return condition;
}

static bool has_no_repeat(Builder *builder) { return require(builder, count(builder->cells) == builder->clue->size); }

static Constraint *add_constraint(Builder *builder, ConstraintKind kind, const uint8_t *order, int size) {
  Geometry *geometry = builder->geometry;
  bool has_room = require(builder, geometry->constraint_count < MAX_CONSTRAINTS);
  Constraint *constraint = has_room ? &geometry->constraints[geometry->constraint_count++] : &builder->spare;
  *constraint = (Constraint){.kind = kind, .clue = builder->clue, .size = (uint8_t)size};
  for (int i = 0; i < size; i++) constraint->cells |= only(constraint->order[i] = order[i]);
  return constraint;
}

static Constraint *constrain_clue(Builder *builder, ConstraintKind kind) {
  return add_constraint(builder, kind, builder->clue->cells, builder->clue->size);
}

// Sight and houses.

static bool make_distinct(Builder *builder) {
  if (!has_no_repeat(builder)) return false;
  make_peers(builder->geometry, builder->cells);
  return true;
}

static void add_unread(Builder *builder) { builder->geometry->partial = true; }

static void add_region(Builder *builder) {
  CellSet free = builder->cells;
  for (House box = FIRST_BOX; box < CLASSIC_HOUSES; box++) {
    if (!builder->index) builder->houses[box] = NO_BITS;
    free &= ~builder->houses[box];
  }
  if (builder->clue->size && require(builder, count(free) == DIGITS))
    builder->houses[FIRST_BOX + builder->index] = free;
}

static void add_diagonal(Builder *builder) {
  if (has_no_repeat(builder)) builder->houses[FIRST_DIAGONAL + builder->clue->values[0]] = builder->cells;
}

static void add_windows(Builder *builder) {
  EACH_CELL(cell, window_cells()) builder->houses[FIRST_WINDOW + cell / 9 / 4 * 2 + cell % 9 / 4] |= only(cell);
}

static void add_disjoint_groups(Builder *builder) {
  for (Cell cell = 0; cell < CELLS; cell++)
    builder->houses[FIRST_DISJOINT_GROUP + cell / 9 % 3 * 3 + cell % 3] |= only(cell);
}

static void add_extra_region(Builder *builder) {
  if (make_distinct(builder) && builder->clue->size == DIGITS)
    builder->houses[FIRST_EXTRA_REGION + builder->index] = builder->cells;
}

static void add_leaps(Builder *builder, int down, int across) {
  for (Cell from = 0; from + 9 * down < CELLS; from++) {
    if (from % 9 + across >= 0 && from % 9 + across < 9)
      make_peers(builder->geometry, only(from) | only(from + 9 * down + across));
  }
}

static void add_knights(Builder *builder) {
  for (int down = 1; down <= 2; down++) add_leaps(builder, down, 3 - down), add_leaps(builder, down, down - 3);
}

// A king's other steps stay in a line.
static void add_kings(Builder *builder) { add_leaps(builder, 1, 1), add_leaps(builder, 1, -1); }

// Pair tables. A test is given two digits from 1 to 9, and the clue's value.

typedef bool PairTest(int a, int b, int value);

static bool is_less(int a, int b, int gap) { return a + gap < b; }
static bool is_greater(int a, int b, int gap) { return a > b + gap; }
static bool differs_by(int a, int b, int gap) { return __builtin_abs(a - b) == gap; }
static bool is_far(int a, int b, int gap) { return __builtin_abs(a - b) >= gap; }
static bool adds_up(int a, int b, int total) { return a + b == total; }
static bool suits_dot(int a, int b, int black) { return black ? a == 2 * b || b == 2 * a : differs_by(a, b, 1); }

static PairTable table_of(PairTest *test, int value) {
  PairTable table = {0};
  for (Digit a = 0; a < DIGITS; a++) {
    for (Digit b = 0; b < DIGITS; b++) {
      if (test(a + 1, b + 1, value)) table.next[a] |= (uint16_t)bit(b), table.previous[b] |= (uint16_t)bit(a);
    }
  }
  return table;
}

static void forbid(Geometry *geometry, Cell cell, Cell partner, const uint16_t allowed[DIGITS]) {
  uint16_t *clashes = geometry->clashes[cell][partner];
  bool known = has(geometry->partners[cell], partner);
  for (Digit digit = 0; digit < DIGITS; digit++)
    clashes[digit] = (uint16_t)((known ? clashes[digit] : 0) | (ALL_DIGITS & ~allowed[digit]));
  geometry->partners[cell] |= only(partner);
  geometry->paired |= only(cell);
}

static void add_pair_line(Builder *builder, const uint8_t *order, int size, PairTable table) {
  for (int i = 1; i < size; i++) {
    if (!require(builder, order[i - 1] != order[i])) return;
  }
  add_constraint(builder, PAIR_LINE, order, size)->table = table;
  for (int i = 1; i < size; i++) {
    forbid(builder->geometry, order[i - 1], order[i], table.next);
    forbid(builder->geometry, order[i], order[i - 1], table.previous);
  }
}

static void add_line(Builder *builder, PairTest *test) {
  const Clue *clue = builder->clue;
  add_pair_line(builder, clue->cells, clue->size, table_of(test, clue->values[0]));
  EACH_CELL(cell, builder->cells) builder->marked[clue->rule][cell] |= builder->cells;
}

static void add_thermo(Builder *builder) {
  if (make_distinct(builder) && builder->clue->size > 1) add_line(builder, is_less);
}

static void add_dot(Builder *builder) { add_line(builder, suits_dot); }
static void add_xv(Builder *builder) { add_line(builder, adds_up); }
static void add_greater(Builder *builder) { add_line(builder, is_greater); }
static void add_whisper(Builder *builder) { add_line(builder, is_far); }

static void add_palindrome(Builder *builder) {
  const Clue *clue = builder->clue;
  for (int i = 0; i < clue->size / 2; i++) {
    uint8_t twins[] = {clue->cells[i], clue->cells[clue->size - 1 - i]};
    if (twins[0] != twins[1]) add_pair_line(builder, twins, 2, table_of(differs_by, 0));
  }
}

// Cells that share a side, and have no clue of the rule `excused` between them, pass the test with neither value.
static void add_negative_rule(Builder *builder, RuleId excused, PairTest *test, int value, int other_value) {
  PairTable table = table_of(test, value), other = table_of(test, other_value);
  for (Digit digit = 0; digit < DIGITS; digit++)
    table.next[digit] = table.previous[digit] = ALL_DIGITS & ~table.next[digit] & ~other.next[digit];
  for (Cell cell = 0; cell < CELLS; cell++) {
    EACH_CELL(next, touching(cell) & ~builder->marked[excused][cell]) {
      if (next > cell) add_pair_line(builder, (uint8_t[]){(uint8_t)cell, (uint8_t)next}, 2, table);
    }
  }
}

static void add_non_consecutive(Builder *builder) {
  add_negative_rule(builder, RULE_NON_CONSECUTIVE, differs_by, 1, 1);
}
static void add_all_dots(Builder *builder) { add_negative_rule(builder, RULE_DOT, suits_dot, 0, 1); }
static void add_all_xv(Builder *builder) { add_negative_rule(builder, RULE_XV, adds_up, 5, 10); }

// Digit sets.

// The runs of the clue's length, from the digit `lowest` upward by `stride`.
static void add_runs(Builder *builder, Digit lowest, int stride) {
  if (!make_distinct(builder)) return;
  uint16_t *sets = constrain_clue(builder, DIGIT_SETS)->sets;
  for (DigitSet run = (bit(builder->clue->size) - 1) << lowest; run <= ALL_DIGITS; run <<= stride)
    *sets++ = (uint16_t)run;
  *sets = 0;
}

static void add_odd(Builder *builder) { add_runs(builder, 0, 2); }
static void add_even(Builder *builder) { add_runs(builder, 1, 2); }
static void add_renban(Builder *builder) { add_runs(builder, 0, 1); }

// Weighted sums.

static Constraint *begin_sum(Builder *builder, int total) {
  Constraint *sum = add_constraint(builder, WEIGHTED_SUM, 0, 0);
  sum->total = total;
  return sum;
}

static void add_total(Builder *builder) {
  Constraint *sum = begin_sum(builder, builder->clue->values[0]);
  for (int i = 0; i < builder->clue->size; i++) add_term(sum, builder->clue->cells[i], 1);
}

static void add_cage(Builder *builder) {
  int size = builder->clue->size, total = builder->clue->values[0];
  if (make_distinct(builder) && total && require(builder, total >= least_sum(size) && total <= greatest_sum(size)))
    add_total(builder);
}

static void add_arrow(Builder *builder) {
  const Clue *clue = builder->clue;
  int bulb_size = clue->values[0];
  if (!require(builder, bulb_size < clue->size)) return;
  Constraint *sum = begin_sum(builder, 0);
  for (int i = 0; i < clue->size; i++)
    add_term(sum, clue->cells[i], i >= bulb_size ? 1 : -(int[]){1, 10, 100}[bulb_size - 1 - i]);
}

static House region_of(const Builder *builder, Cell cell) {
  House region = FIRST_BOX;
  while (region < CLASSIC_HOUSES && !has(builder->houses[region], cell)) region++;
  return region;
}

// Each visit to a region equals each of the next few. A chain of neighbours would say the same, but show less of it.
static void add_region_sum(Builder *builder) {
  enum { REACH = 4 };
  const Clue *clue = builder->clue;
  int starts[LONGEST_CLUE + 1], visits = 0;
  for (int i = 0; i < clue->size; i++) {
    if (!i || region_of(builder, clue->cells[i]) != region_of(builder, clue->cells[i - 1])) starts[visits++] = i;
  }
  starts[visits] = clue->size;
  for (int one = 0; one < visits; one++) {
    for (int other = one + 1; other < visits && other <= one + REACH; other++) {
      Constraint *sum = begin_sum(builder, 0);
      for (int i = starts[one]; i < starts[one + 1]; i++) add_term(sum, clue->cells[i], 1);
      for (int i = starts[other]; i < starts[other + 1]; i++) add_term(sum, clue->cells[i], -1);
    }
  }
}

// Rules with a fitter of their own.

static void add_quadruple(Builder *builder) {
  if (has_no_repeat(builder)) constrain_clue(builder, WANTED_DIGITS);
}

static void add_between(Builder *builder) { constrain_clue(builder, BETWEEN_ENDS); }

static void add_sandwich(Builder *builder) {
  bool in_line = false;
  for (House line = FIRST_ROW; line < FIRST_BOX; line++) in_line |= same(builder->houses[line], builder->cells);
  if (require(builder, in_line)) constrain_clue(builder, SANDWICH_SUM)->total = builder->clue->values[0];
}

typedef struct {
  int most, fewest_cells, most_cells, most_values, least, greatest;
  void (*build)(Builder *builder);
} RuleRow;

static const RuleRow RULE_ROWS[] = {
#define RULE(constant, id, ...) {__VA_ARGS__},
#include "grid/rules.def"
#undef RULE
};

static bool is_within_limits(const Clue *clue, const RuleRow *row, int index) {
  bool within_limits = index < row->most && clue->size >= row->fewest_cells && clue->size <= row->most_cells;
  for (int i = 0; i < clue->size; i++) within_limits &= clue->cells[i] < CELLS;
  for (int i = 0; i < MOST_VALUES; i++) {
    int value = clue->values[i];
    within_limits &= (i && !value) || ((!i || i < row->most_values) && value >= row->least && value <= row->greatest);
  }
  return within_limits;
}

// Returns the rules that there are clues of.
static Mask build_rule(Builder *builder, const Rules *rules, RuleId rule) {
  Mask present = 0;
  builder->index = 0;
  for (size_t at = 0, end = rule_bytes(rules); at < end; at += sizeof(Clue) + builder->clue->size) {
    const Clue *clue = builder->clue = (const Clue *)(rules->bytes + at);
    if (!require(builder, at + sizeof(Clue) <= end && at + sizeof(Clue) + clue->size <= end && clue->rule < RULE_COUNT))
      break;
    present |= bit(clue->rule);
    if (clue->rule != rule || !require(builder, is_within_limits(clue, &RULE_ROWS[rule], builder->index))) continue;
    builder->cells = NO_BITS;
    for (int i = 0; i < clue->size; i++) builder->cells |= only(clue->cells[i]);
    RULE_ROWS[rule].build(builder);
    builder->index++;
  }
  return present;
}

bool geometry_init(Geometry *geometry, const Rules *rules) {
  _Static_assert(RULE_COUNT < 32, "a mask has a bit for each rule");
  Builder builder = {.geometry = geometry};
  geometry_clear(geometry, builder.houses);
  Mask known = build_rule(&builder, rules, RULE_UNREAD) & ~bit(RULE_UNREAD);
  EACH_BIT(rule, known) build_rule(&builder, rules, (RuleId)rule);
  geometry_add_houses(geometry, builder.houses);
  geometry->classic = !known;
  geometry->partial |= builder.malformed;
  geometry->clue_constraint_count = geometry->constraint_count;
  if (geometry->constraint_count) tabulate_totals(&geometry->totals);
  derive_sums(geometry);
  return !builder.malformed;
}
