// The C library: a host of the core, as wasm.c is. Only what its header names is visible to a program.
#pragma GCC visibility push(default)
#include "sudoku_wings.h"
#pragma GCC visibility pop

#include "drivers/ladder.h"
#include "techniques/wings/bent.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

_Static_assert((int)SW_UNDECIDED == UNDECIDED, "the header's numbers are the core's");

struct sw_engine {
  Rules rules;
  Geometry geometry;
  Search search;
};

sw_engine *sw_engine_new(void) {
  sw_engine *engine = aligned_alloc(_Alignof(sw_engine), sizeof(sw_engine));
  if (!engine) return NULL;
  memset(engine, 0, sizeof *engine);
  classic_geometry(&engine->geometry);
  return engine;
}

void sw_engine_free(sw_engine *engine) { free(engine); }

static bool adopt_rules(sw_engine *engine, const Rules *rules) {
  Rules before = engine->rules;
  engine->rules = *rules;
  if (geometry_init(&engine->geometry, &engine->rules)) return true;
  engine->rules = before;
  geometry_init(&engine->geometry, &engine->rules);
  return false;
}

static bool append_whole(Rules *rules, RuleId rule, const uint8_t *cells, int size, const uint8_t values[MOST_VALUES]) {
  Clue *clue = size >= 0 && size <= LONGEST_CLUE ? append_clue(rules, rule, size) : NULL;
  if (!clue) return false;
  if (size) memcpy(clue->cells, cells, (size_t)size);
  memcpy(clue->values, values, MOST_VALUES);
  return true;
}

bool sw_set_rules(sw_engine *engine, unsigned flags, const sw_group *groups, int group_count) {
  static const RuleId OF_FLAG[] = {RULE_DIAGONAL,  RULE_DIAGONAL, RULE_ANTI_KNIGHT,
                                   RULE_ANTI_KING, RULE_WINDOKU,  RULE_DISJOINT_GROUPS};
  static const RuleId OF_KIND[] = {RULE_REGION, RULE_EXTRA_REGION, RULE_CAGE, RULE_THERMO};
  if (flags >= 2 * SW_NO_BOXES || group_count < 0) return false;
  Rules rules = {0};
  bool has_regions = false;
  EACH_BIT(flag, flags & (SW_NO_BOXES - 1))
    append_set(&rules, OF_FLAG[flag], flag < 2 ? diagonal_cells(flag) : NO_BITS, flag == 1);
  for (const sw_group *group = groups; group_count--; group++) {
    if ((unsigned)group->kind > SW_THERMOMETER || !group->size || group->size > 9) return false;
    uint8_t values[MOST_VALUES] = {group->kind == SW_CAGE ? group->sum : 0};
    if (!append_whole(&rules, OF_KIND[group->kind], group->cells, group->size, values)) return false;
    has_regions |= group->kind == SW_REGION;
  }
  if (has_regions && !(flags & SW_NO_BOXES)) return false;
  if (!has_regions && flags & SW_NO_BOXES && !append_clue(&rules, RULE_REGION, 0)) return false;
  return adopt_rules(engine, &rules);
}

bool sw_add_clue(sw_engine *engine, const char *rule, const uint8_t *cells, int cell_count, const uint8_t *values,
                 int value_count) {
  static const char *const IDS[] = {
#define RULE(constant, id, ...) id,
#include "grid/rules.def"
#undef RULE
  };
  RuleId row = 0;
  while (row < RULE_COUNT && strcmp(IDS[row], rule) != 0) row++;
  if (row == RULE_COUNT || value_count < 0 || value_count > MOST_VALUES) return false;
  uint8_t padded[MOST_VALUES] = {0};
  for (int i = 0; i < value_count; i++) padded[i] = values[i];
  Rules rules = engine->rules;
  return append_whole(&rules, row, cells, cell_count, padded) && adopt_rules(engine, &rules);
}

bool sw_parse(const char *line, sw_position *position) {
  sw_position read = {0};
  Cell cell = 0;
  for (; *line; line++) {
    if (isspace((unsigned char)*line)) continue;
    if (cell == CELLS || (*line != '.' && !isdigit((unsigned char)*line))) return false;
    read.values[cell] = *line == '.' ? 0 : (uint8_t)(*line - '0');
    read.givens[cell] = read.values[cell];
    read.candidates[cell] = read.values[cell] ? 0 : ALL_DIGITS;
    cell++;
  }
  if (cell == CELLS) *position = read;
  return cell == CELLS;
}

static Board board_of(const sw_engine *engine, const sw_position *position) {
  uint8_t values[CELLS];
  for (Cell cell = 0; cell < CELLS; cell++)
    values[cell] = position->values[cell] <= DIGITS ? position->values[cell] : 0;
  Board board;
  board_init(&board, &engine->geometry, values, position->candidates);
  EACH_CELL(cell, ALL_CELLS & ~board.open) board.givens |= position->givens[cell] ? only(cell) : NO_BITS;
  board.givens_known = any(board.givens);
  return board;
}

static void copy_step(const Step *step, sw_step *out) {
  static const char *const TECHNIQUES[][2] = {
#define TECHNIQUE(constant, id, name, ...) {id, name},
#include "step/ladder.def"
#undef TECHNIQUE
  };
  static const char *const WORDS[] = {
#define WORD(group, constant, id) id,
#include "step/vocabulary.def"
#undef WORD
  };
  const StepHead *head = &step->head;
  *out = (sw_step){.technique = TECHNIQUES[head->technique][0],
                   .name = TECHNIQUES[head->technique][1],
                   .difficulty = head->difficulty / 10.0,
                   .digits = (uint16_t)head->digits,
                   .cell_count = head->cell_count};
  memcpy(out->cells, step->cells, (size_t)head->cell_count);
  for (const Mark *mark = step->marks; mark < step->marks + head->mark_count; mark++) {
    EACH_CELL(cell, mark->digits ? NO_BITS : mark->cells) out->roles[cell] = WORDS[mark->role];
  }
  for (Digit digit = 0; digit < DIGITS; digit++) {
    EACH_CELL(cell, head->removals[digit])
      out->eliminations[out->elimination_count++] = (sw_candidate){(uint8_t)cell, (uint8_t)(digit + 1)};
  }
  if (head->placed_cell != NO_CELL)
    out->placements[out->placement_count++] =
        (sw_candidate){(uint8_t)head->placed_cell, (uint8_t)(head->placed_digit + 1)};
}

bool sw_hint(sw_engine *engine, const sw_position *position, sw_step *step) {
  Board board = board_of(engine, position);
  engine->search.wanted = all_techniques();
  search_open(&engine->search, &board, false, true);
  const Step *easiest = easiest_step(&engine->search);
  if (easiest) copy_step(easiest, step);
  return easiest;
}

typedef struct {
  sw_visitor *visit;
  void *context;
  int count;
} Listener;

static void pass_on(void *context, const Step *step) {
  Listener *listener = context;
  sw_step copy;
  copy_step(step, &copy);
  listener->count++;
  if (listener->visit) listener->visit(&copy, listener->context);
}

static Search *search_for(sw_engine *engine, Listener *listener) {
  engine->search.sink = (StepSink){pass_on, listener};
  engine->search.wanted = all_techniques() & ~only(GUESS);
  return &engine->search;
}

int sw_steps(sw_engine *engine, const sw_position *position, sw_visitor *visit, void *context) {
  Board board = board_of(engine, position);
  Listener listener = {visit, context, 0};
  list_steps(search_for(engine, &listener), &board);
  return listener.count;
}

int sw_wings(sw_engine *engine, const sw_position *position, int max_size, sw_visitor *visit, void *context) {
  Board board = board_of(engine, position);
  Listener listener = {visit, context, 0};
  int largest = max_size < LARGEST_WING ? max_size : LARGEST_WING;
  list_all_wings(search_for(engine, &listener), &board, largest, false, INT32_MAX);
  return listener.count;
}

static bool is_on_board(sw_candidate candidate) {
  return candidate.cell < CELLS && candidate.digit >= 1 && candidate.digit <= DIGITS;
}

void sw_apply(const sw_engine *engine, sw_position *position, const sw_step *step) {
  Board board = board_of(engine, position);
  for (const sw_candidate *gone = step->eliminations; gone < step->eliminations + step->elimination_count; gone++) {
    if (is_on_board(*gone)) board_remove(&board, only(gone->cell), gone->digit - 1);
  }
  const sw_candidate *placed = step->placements;
  if (step->placement_count && is_on_board(*placed) && has(board.open, placed->cell))
    board_place(&board, placed->cell, placed->digit - 1);
  memcpy(position->values, board.values, sizeof board.values);
  memcpy(position->candidates, board.candidates, sizeof board.candidates);
}

sw_solutions sw_solve(const sw_engine *engine, const sw_position *position, uint8_t solution[81]) {
  Board board = board_of(engine, position);
  Solution solutions[2];
  int found = count_solutions(&board, 2, solutions);
  if (solution && found && found != UNDECIDED) memcpy(solution, solutions[0].values, CELLS);
  return (sw_solutions)found;
}
