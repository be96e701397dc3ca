// The stages that settle each cell's big digit, tell givens from entries by how they look, and settle the marks.
#pragma once

#include "scan/read/network.h"
#include "scan/read/reading.h"
#include "scan/read/referee.h"

// The chance of each value in a cell, where 0 is none, and its two likeliest.
typedef struct {
  float chances[DIGITS + 1];
  uint8_t first, second;
} Choice;

// By their shapes alone. Fills in `choices`, `values` and `doubtful`.
void read_values(Reading *reading, Choice choices[CELLS], const Glance glances[CELLS]);

// Lets the rules decide close calls in print.
void weigh_print(Reading *reading, const Choice choices[CELLS], CellSet handwritten, Referee *referee);

// Needs `givens`. Holds each pen stroke against the solution, but leaves a player's mistake as it was written.
void weigh_handwriting(Reading *reading, const Choice choices[CELLS], CellSet handwritten, Referee *referee);

typedef enum { SHADE, WEIGHT, INK, CUES } Cue;

typedef struct {
  Floats at[CUES];       // each is scaled so that looks within 1 of each other are the same
  float formality[CUES]; // what a program gives its givens more of
  float by_hand;         // in log odds
} Look;

// Needs `values`. Gives the cells whose digit a hand wrote.
CellSet take_looks(Look looks[CELLS], const Reading *reading, const Glance glances[CELLS], const Tiles *tiles);

// Fills in `givens` and `givens_known`.
void read_givens(Reading *reading, const Look looks[CELLS], CellSet handwritten, Referee *referee);

// Needs `values`, `givens` and `variant`. Fills in `marks` and `in_corners`, and adds to `doubtful`.
void read_marks(Reading *reading, const Glance glances[CELLS], const Referee *referee);
