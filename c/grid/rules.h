// A puzzle's rules as plain bytes: clues end to end, each naming a row of rules.def. No clues is classic Sudoku.
#pragma once

#include "grid/grid.h"

#include <stddef.h>

typedef enum {
#define RULE(constant, ...) RULE_##constant,
#include "grid/rules.def"
#undef RULE
  RULE_COUNT
} RuleId;

enum { LONGEST_CLUE = 82, MOST_VALUES = 4, RULE_BYTES = 8192 };

typedef struct {
  uint8_t rule, size;
  uint8_t values[MOST_VALUES]; // 0 where there are fewer
  uint8_t cells[];
} Clue;

typedef struct {
  uint16_t length;
  uint8_t bytes[RULE_BYTES];
} Rules;

static inline size_t rule_bytes(const Rules *rules) { return rules->length < RULE_BYTES ? rules->length : RULE_BYTES; }

// The caller fills in its cells and values. Null if there is no room.
static inline Clue *append_clue(Rules *rules, RuleId rule, int size) {
  size_t end = rules->length + sizeof(Clue) + (size_t)size;
  if (end > RULE_BYTES) return 0;
  Clue *clue = (Clue *)(rules->bytes + rules->length);
  *clue = (Clue){.rule = (uint8_t)rule, .size = (uint8_t)size};
  rules->length = (uint16_t)end;
  return clue;
}

// For a clue whose cells have no order. There must be room.
static inline void append_set(Rules *rules, RuleId rule, CellSet cells, int value) {
  Clue *clue = append_clue(rules, rule, count(cells));
  clue->values[0] = (uint8_t)value;
  uint8_t *next = clue->cells;
  EACH_CELL(cell, cells) *next++ = (uint8_t)cell;
}
