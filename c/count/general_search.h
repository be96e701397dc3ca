// The counter for any rules. A count can be taken up again where its work ran out.
#pragma once

#include "count/count.h"
#include "count/general_propagate.h"

// A trial, and the candidate that was guessed in it.
typedef struct {
  Trial trial;
  Cell cell;
  Digit digit;
} Fork;

typedef struct {
  int found, limit;
  int pass, patience; // how many more failures this pass may have
  int depth;          // of the fork to go on from, or -1 at the end
  Solution solutions[2];
  Trial start;
  Fork forks[CELLS + 1]; // each guess fills a cell
  Ledger ledger;
} Count;

void count_begin(Count *count, const Board *board, int limit);
// Returns how many solutions there are, up to the limit, or UNDECIDED. It takes what it uses from `work`.
int count_on(Count *count, Solution *solutions, int *work);
