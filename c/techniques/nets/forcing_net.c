// Forcing nets: suppose a candidate, and fill in what follows until a cell, a house or a cage runs out.
// Each struck candidate remembers the fact that struck it, so the proof keeps only what the contradiction needs.
#include "grid/fit.h"
#include "techniques/clues/clue_step.h"
#include "techniques/finders.h"
#include "techniques/nets/net.h"

// A byte numbers a proof's lines.
enum { DEEP_EXTRA_DIFFICULTY = 3, ENOUGH_WORK = 30000, MOST_LINES = 255 };
_Static_assert(MOST_LINES + 2 <= STEP_CAPACITY, "a step holds the longest net");

static bool rests_on_constraint(const Inference *inference) { return inference->basis == BASIS_CLUE; }

// Whether the inference follows from its constraint, if just the flagged inferences have struck candidates.
static bool follows_from(const Net *net, const Inference *inference, const bool flags[MAX_INFERENCES]) {
  Board board = *net->start;
  EACH_CELL(cell, inference->constraint->cells) {
    EACH_DIGIT(digit, board.candidates[cell] & ~net->board.candidates[cell]) {
      if (flags[net->struck_by[digit][cell]]) board_remove(&board, only(cell), digit);
    }
  }
  Fit fit;
  fit_of(&board, inference->constraint, &fit);
  if (!fit.possible || inference->kind == FACT_BROKEN) return !fit.possible;
  CellSet places = NO_BITS;
  for (int i = 0; i < fit.size; i++) {
    if (inference->kind == FACT_IS && same(inference->cells, only(fit.cells[i])))
      return fit.kept[i] == inference->digits;
    places |= fit.kept[i] & inference->digits ? only(fit.cells[i]) : NO_BITS;
  }
  if (inference->kind == FACT_NOT) return none(places & inference->cells);
  return fit.needed & inference->digits && within(places, inference->cells);
}

// Of the earlier inferences that struck candidates in the constraint, lets go of all that it can, latest first.
static void flag_constraint_premises(const Net *net, const Inference *inference, bool flags[MAX_INFERENCES]) {
  int own = (int)(inference - net->inferences);
  bool kept[MAX_INFERENCES] = {false};
  EACH_CELL(cell, inference->constraint->cells) {
    EACH_DIGIT(digit, net->start->candidates[cell] & ~net->board.candidates[cell])
      kept[net->struck_by[digit][cell]] = net->struck_by[digit][cell] < own;
  }
  for (int index = own - 1; index >= 0; index--) {
    if (!kept[index]) continue;
    kept[index] = false;
    kept[index] = !follows_from(net, inference, kept);
    flags[index] |= kept[index];
  }
}

// Flags the inferences that struck the candidates which stood against this one.
static void flag_premises(const Net *net, const Inference *inference, bool flags[MAX_INFERENCES]) {
  if (rests_on_constraint(inference)) {
    flag_constraint_premises(net, inference, flags);
    return;
  }
  if (inference->basis == BASIS_HOUSE) {
    Digit digit = lowest_bit(inference->digits);
    CellSet kept = inference->kind == FACT_IS ? inference->cells : NO_BITS;
    EACH_CELL(cell, places_in(net->start, inference->house, digit) & ~kept) flags[net->struck_by[digit][cell]] = true;
    return;
  }
  EACH_CELL(cell, inference->cells) {
    EACH_DIGIT(digit, net->start->candidates[cell] & ~inference->digits) flags[net->struck_by[digit][cell]] = true;
  }
}

// Walks back from the contradiction, and returns how many inferences it needs.
static int mark_needed(const Net *net, bool needed[MAX_INFERENCES]) {
  int total = 0;
  needed[net->count - 1] = true;
  for (int index = net->count - 1; index > 0; index--) {
    if (!needed[index]) continue;
    total++;
    flag_premises(net, &net->inferences[index], needed);
  }
  return total + 1;
}

static void prove_net(Step *step, const Net *net, const bool needed[MAX_INFERENCES]) {
  add_mark(step, ROLE_PIVOT, net->inferences[0].cells, 0);
  for (int index = 0; index < net->count; index++) {
    const Inference *inference = &net->inferences[index];
    if (!needed[index]) continue;
    step->head.digits |= inference->digits;
    add_cells(step, inference->cells);
    Fact *fact = add_fact(step, inference->kind, inference->basis, inference->cells, inference->digits);
    fact->ground = in_house(inference->house);
    if (rests_on_constraint(inference)) ground_in_constraint(step, net->start, fact, inference->constraint);
    if (index == 0) continue;
    if (index < net->count - 1 && inference->kind != FACT_NOT)
      add_mark(step, ROLE_LINK, inference->cells, inference->digits);
    bool is_premise[MAX_INFERENCES] = {false};
    flag_premises(net, inference, is_premise);
    for (int earlier = 0, turn = 0; earlier < index; turn += needed[earlier++]) {
      if (is_premise[earlier]) fact->premises[fact->premise_count++] = (uint8_t)turn;
    }
  }
}

static bool report_net(Search *search, const Net *net, bool deep) {
  bool needed[MAX_INFERENCES] = {true};
  const Inference *target = &net->inferences[0];
  Step *step = begin_step(search, FORCING_NET);
  add_removals(step, target->cells, lowest_bit(target->digits));
  step->head.effort = mark_needed(net, needed);
  step->head.difficulty += length_difficulty(step->head.effort) + (deep ? DEEP_EXTRA_DIFFICULTY : 0);
  if (step->head.effort > MOST_LINES) return false;
  if (needs_proof(search)) prove_net(step, net, needed);
  report_step(search);
  return true;
}

// Returns whether one of the cell's candidates led to a contradiction. What follows from a harmless one is harmless
// too.
static bool try_cell(Search *search, Net *net, Cell cell, bool deep, CellSet harmless[DIGITS]) {
  bool found = false;
  EACH_DIGIT(digit, search->board->candidates[cell]) {
    if (has(harmless[digit], cell)) continue;
    suppose(net, search->board, cell, digit, deep);
    if (net->broken) found |= report_net(search, net, deep);
    for (Digit other = 0; other < DIGITS && !net->broken; other++)
      harmless[other] |= net->board.holding[other] & net->settled;
  }
  return found;
}

static bool try_every_cell(Search *search, Net *net, bool deep) {
  const Board *board = search->board;
  CellSet harmless[DIGITS] = {0};
  bool found = false;
  net->work = 0;
  if (!constraint_count(board)) {
    EACH_CELL(cell, board->open) found |= try_cell(search, net, cell, deep, harmless);
    return found;
  }
  // Clues make nets dear and many, so a hint keeps to the narrowest cells that have one, where a removal does most.
  for (int width = 1; width <= DIGITS; width++) {
    EACH_CELL(cell, board->open) {
      if (bit_count(board->candidates[cell]) != width) continue;
      found |= try_cell(search, net, cell, deep, harmless);
      if (found && !search->listing && net->work > ENOUGH_WORK) return found;
    }
    if (found && !search->listing) return found;
  }
  return found;
}

// Locked candidates and subsets join in only when singles alone refute nothing, and joined sums last of all.
void find_forcing_nets(Search *search, Technique technique) {
  (void)technique;
  Net net;
  net.joined_count = 0;
  if (try_every_cell(search, &net, false) || try_every_cell(search, &net, true) || is_classic(search->board)) return;
  const JoinedSums *joined = joined_sums_of(search);
  net.joined = joined->list;
  net.joined_count = joined->count;
  if (joined->count) try_every_cell(search, &net, true);
}
