// The rules of the puzzle in the picture, from the core.
#pragma once

#include "count/count.h"
#include "grid/geometry.h"
#include "scan/read/variant.h"

typedef struct {
  Geometry geometry;
  Rules rules;
  Variant variant; // that those were made for
  int work;        // what is left for counting under variant rules
  // The latest count, which the next stage often asks for again.
  uint8_t counted[CELLS];
  int solutions; // -1 if there is none
  Solution solution;
} Referee;

// It starts as all zeros, and is begun for each reading.
void begin_refereeing(Referee *referee);
void adopt_rules(Referee *referee, const Variant *variant);

// How many solutions the digits in these cells have: up to 2, or UNDECIDED. `solution` gets the first, or is null.
int solutions_of(Referee *referee, const uint8_t values[CELLS], CellSet cells, Solution *solution);

// Whether a peer of the cell has this value.
bool clashes(const Referee *referee, const uint8_t values[CELLS], Cell cell, int value);
