// A move is a step without its proof, small enough to keep by the thousand.
#pragma once

#include "techniques/search.h"

typedef struct {
  StepHead head;
  bool is_hint; // it was found as its board's easiest step, and not in a list
} Move;

// A board's moves beyond these are left out, and they are those of the hardest techniques.
enum { MAX_MOVES = 1024 };

typedef struct {
  Move moves[MAX_MOVES];
  int count, ceiling;
} MoveList;

// Lists what the search's wanted techniques find that is no harder than `ceiling`, easiest first.
// A move is left out if an easier one does all that it does.
void list_moves(Search *search, const Board *board, int ceiling, MoveList *list);

// Sends the first step of the model's technique that has its cells, does all that it does and is no harder.
// That step then replaces the model. Returns false if there is none.
bool send_step_like(Search *search, const Board *board, StepHead *model);
