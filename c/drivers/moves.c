#include "drivers/moves.h"

#include "drivers/ladder.h"

static bool does_all_of(const StepHead *step, const StepHead *other) {
  CellSet missed = NO_BITS;
  for (Digit digit = 0; digit < DIGITS; digit++) missed |= other->removals[digit] & ~step->removals[digit];
  return none(missed) && step->placed_cell == other->placed_cell;
}

static void add_move(void *context, const Step *step) {
  MoveList *list = context;
  if (step->head.difficulty > list->ceiling || list->count == MAX_MOVES) return;
  Move *place = list->moves, *end = list->moves + list->count;
  for (; place < end && place->head.difficulty <= step->head.difficulty; place++) {
    if (does_all_of(&place->head, &step->head)) return;
  }
  for (; end > place; end--) *end = end[-1];
  *place = (Move){step->head, false};
  list->count++;
}

void list_moves(Search *search, const Board *board, int ceiling, MoveList *list) {
  list->count = 0;
  list->ceiling = ceiling;
  search_open(search, board, true, false);
  EACH_MEMBER(technique, search->wanted) {
    if (base_difficulty((Technique)technique) <= ceiling)
      list_technique(search, (Technique)technique, (StepSink){add_move, list});
  }
}

typedef struct {
  StepHead *model;
  StepSink sink;
  bool sent;
} Lookout;

static void send_if_like(void *context, const Step *step) {
  Lookout *lookout = context;
  const StepHead *head = &step->head, *model = lookout->model;
  if (lookout->sent || head->difficulty > model->difficulty) return;
  if (!within(model->cell_set, head->cell_set) || !does_all_of(head, model)) return;
  lookout->sent = true;
  *lookout->model = *head;
  send_to(lookout->sink, step);
}

bool send_step_like(Search *search, const Board *board, StepHead *model) {
  Lookout lookout = {model, search->sink, false};
  search_open(search, board, true, true);
  list_technique(search, model->technique, (StepSink){send_if_like, &lookout});
  return lookout.sent;
}
