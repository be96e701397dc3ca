#include "techniques/clues/clue_step.h"

// A player can check this many ways by eye.
enum { FEW_WAYS = 8, MOST_TRIES = 100 };

typedef struct {
  Step *step;
  const Constraint *sum;
  const Fit *fit;
  CellSet open;
  int tries;
} Listing;

// Returns false once there are too many ways, or too many dead ends.
static bool fill_from(Listing *listing, const Board *board, int place) {
  Fit left;
  fit_of(board, listing->sum, &left);
  if (!left.possible) return true;
  const Fit *fit = listing->fit;
  if (place == fit->size) {
    StepHead *head = &listing->step->head;
    uint8_t *way = listing->step->ways[head->way_count];
    EACH_CELL(cell, listing->open) *way++ = board->values[cell];
    return ++head->way_count <= FEW_WAYS;
  }
  int own = 0;
  while (left.cells[own] != fit->cells[place]) own++;
  EACH_DIGIT(digit, left.kept[own]) {
    Board next = *board;
    board_place(&next, fit->cells[place], digit);
    if (listing->tries++ == MOST_TRIES || !fill_from(listing, &next, place + 1)) return false;
  }
  return true;
}

bool list_ways(Step *step, const Board *board, const Constraint *sum, Fit *fit) {
  Listing listing = {step, sum, fit, sum->cells & board->open, 0};
  if (fit->size > DIGITS || !fill_from(&listing, board, 0)) step->head.way_count = 0;
  if (!step->head.way_count) return false;
  step->head.way_size = (uint8_t)fit->size;
  for (int i = 0; i < fit->size; i++) {
    int place = 0;
    EACH_CELL(cell, listing.open) place += cell < fit->cells[i];
    fit->kept[i] = 0;
    for (int way = 0; way < step->head.way_count; way++) fit->kept[i] |= bit(step->ways[way][place] - 1);
  }
  return true;
}
