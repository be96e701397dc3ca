// Reads the rules that are drawn on a board, and holds them against the puzzle, which should have one solution.
#pragma once

#include "scan/read/reading.h"
#include "scan/read/referee.h"
#include "scan/variant/cages.h"
#include "scan/variant/lines.h"

// What was seen besides the rules.
typedef struct {
  Corners corners;
  LinesSeen lines;
  int dots, odd_shades, borders;
  CellSet outlined; // by dashes that make no cage
} Traces;

void see_variant(Variant *variant, Traces *traces, const Straightened *grid, const Tiles *tiles, Network *network);

// Needs a first `values`. Drops what they show to be decoration, mends a misread sum, and gives the referee the rules.
void mend_variant(Reading *reading, const Traces *traces, Referee *referee);

// Needs `givens`. Fills in `is_proven` and `has_unread`, and casts doubt on sums that nothing bears out.
void judge_variant(Reading *reading, const Traces *traces, Referee *referee);

// Mends misread sums by the evidence that a whole board's add up to 405, and have a solution.
// A sum that it changes is doubtful. It leaves the referee with some rules or other.
void mend_sums(Reading *reading, const Corners *corners, Referee *referee);

// Takes the rules' drawings off the cells, so that a thermometer isn't read as a 1, nor a sum as pencil marks.
// Gives the cells that have changed.
CellSet wash_tiles(Tiles *tiles, const Variant *variant, const Traces *traces);
