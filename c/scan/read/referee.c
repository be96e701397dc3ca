#include "scan/read/referee.h"

#include "count/count.h"
#include "scan/numbers.h"

#include <string.h>

// A killer that takes longer than this stays unproven, and the engine can try again.
enum { WORK_PER_COUNT = COUNT_WORK / 4, WORK_PER_READING = COUNT_WORK / 2 };

static void add_thermo(Rules *rules, const uint8_t *names) {
  Clue *clue = append_clue(rules, RULE_THERMO, (int)strlen((const char *)names));
  for (int index = 0; index < clue->size; index++) clue->cells[index] = names[index] - 1;
}

// A board's clues take far less room than the rules have.
static void make_geometry(Referee *referee) {
  const Variant *variant = &referee->variant;
  Rules *rules = &referee->rules;
  rules->length = 0;
  referee->solutions = -1;
  if (variant->lacks_boxes) append_set(rules, RULE_REGION, NO_BITS, 0);
  if (variant->has_windows) append_set(rules, RULE_WINDOKU, NO_BITS, 0);
  for (int way = 0; way < 2; way++)
    if (variant->diagonals[way]) append_set(rules, RULE_DIAGONAL, diagonal_cells(way), way);
  for (Cell cell = 0; cell < CELLS; cell++) {
    int name = cell + 1;
    if (variant->regions[cell] == name) append_set(rules, RULE_REGION, cells_in_group(variant->regions, name), 0);
    if (variant->cages[cell] == name)
      append_set(rules, RULE_CAGE, cells_in_group(variant->cages, name), variant->sums[cell]);
  }
  for (int index = 0; index < MOST_THERMOS && variant->thermos[index][0]; index++)
    add_thermo(rules, variant->thermos[index]);
  geometry_init(&referee->geometry, rules);
}

void begin_refereeing(Referee *referee) {
  referee->work = WORK_PER_READING;
  if (referee->solutions == UNDECIDED) referee->solutions = -1;
  if (!referee->geometry.houses) make_geometry(referee);
}

void adopt_rules(Referee *referee, const Variant *variant) {
  if (memcmp(&referee->variant, variant, sizeof *variant) == 0) return;
  referee->variant = *variant;
  make_geometry(referee);
}

static void count_anew(Referee *referee) {
  Board board;
  board_init(&board, &referee->geometry, referee->counted, NULL);
  Solution found[2] = {0};
  int allowed = lesser(referee->work, WORK_PER_COUNT), left = allowed;
  referee->solutions = count_within(&board, 2, found, &left);
  referee->solution = found[0];
  referee->work -= allowed - left;
}

int solutions_of(Referee *referee, const uint8_t values[CELLS], CellSet cells, Solution *solution) {
  uint8_t kept[CELLS] = {0};
  EACH_CELL(cell, cells) kept[cell] = values[cell];
  if (referee->solutions < 0 || memcmp(kept, referee->counted, CELLS) != 0) {
    memcpy(referee->counted, kept, CELLS);
    count_anew(referee);
  }
  if (solution) *solution = referee->solution;
  return referee->solutions;
}

bool clashes(const Referee *referee, const uint8_t values[CELLS], Cell cell, int value) {
  EACH_CELL(peer, referee->geometry.peers[cell]) {
    if (value && values[peer] == value) return true;
  }
  return false;
}
