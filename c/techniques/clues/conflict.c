// Suppose a candidate, and ask each clue that it touches what that leaves. If those answers already empty a cell or a
// house, it is false. Unlike in a forcing net, no answer is fed to another clue, so the proof is one sentence.
#include "techniques/clues/clue_step.h"
#include "techniques/finders.h"

enum { MAX_ANSWERS = 64, MOST_ANSWERS_USED = 3, MOST_CASES = 3, LARGEST_CROWD = 4, SUPPOSED = MAX_ANSWERS };

// What one clue leaves of one cell.
typedef struct {
  const Constraint *constraint;
  Cell cell;
  DigitSet kept;
  DigitSet used; // the lost candidates that the contradiction needs gone
  bool placed;   // it needs this cell's one digit gone from its peers
} Narrowing;

typedef struct {
  const Board *start;
  Board board;
  Cell cell;
  Digit digit;
  int count, used;
  Narrowing answers[MAX_ANSWERS];
  uint8_t struck_by[DIGITS][CELLS];
  // The contradiction.
  Word kind;
  CellSet cells;
  DigitSet digits;
  House house;
  const Constraint *broken;
} Trial;

static void strike(Trial *trial, CellSet cells, Digit digit, int cause) {
  EACH_CELL(cell, cells & trial->board.holding[digit]) trial->struck_by[digit][cell] = (uint8_t)cause;
  board_remove(&trial->board, cells, digit);
}

// Notes the answers that struck these candidates, and returns whether they are few enough.
static bool settle_for(Trial *trial, Word kind, CellSet cells, DigitSet digits, DigitSet gone) {
  for (int i = 0; i < trial->count; i++) trial->answers[i].used = trial->answers[i].placed = false;
  trial->used = 0;
  EACH_CELL(cell, cells) {
    EACH_DIGIT(digit, trial->start->candidates[cell] & gone) {
      if (trial->struck_by[digit][cell] == SUPPOSED) continue;
      Narrowing *answer = &trial->answers[trial->struck_by[digit][cell]];
      trial->used += !answer->used && !answer->placed;
      if (answer->cell == cell)
        answer->used |= bit(digit);
      else
        answer->placed = true;
    }
  }
  trial->kind = kind;
  trial->cells = cells;
  trial->digits = digits;
  return trial->used && trial->used <= MOST_ANSWERS_USED;
}

// Cells that see each other, and have fewer digits left than they are many.
static bool finds_crowd(Trial *trial, CellSet changed) {
  const Board *board = &trial->board;
  for (int size = 0; size < LARGEST_CROWD; size++) {
    EACH_CELL(cell, changed) {
      DigitSet digits = board->candidates[cell];
      if (bit_count(digits) != size) continue;
      CellSet crowd = only(cell),
              seers = peers_of(board, cell) & board->open & ~holding_any(board, ALL_DIGITS & ~digits);
      for (; any(seers) && count(crowd) <= size; seers &= peers_of(board, first(seers))) crowd |= only(first(seers));
      if (count(crowd) > size && settle_for(trial, FACT_CROWDED, crowd, digits, ~digits)) return true;
    }
  }
  return false;
}

static bool finds_homeless_digit(Trial *trial, const Board *before) {
  for (Digit digit = 0; digit < DIGITS; digit++) {
    EACH_HOUSE(house, houses_meeting(before, before->holding[digit] & ~trial->board.holding[digit])) {
      trial->house = house;
      if (none(places_in(&trial->board, house, digit)) &&
          settle_for(trial, FACT_HOMELESS, places_in(trial->start, house, digit), bit(digit), bit(digit)))
        return true;
    }
  }
  return false;
}

static bool finds_contradiction(Trial *trial, const Board *before) {
  return finds_crowd(trial, changed_since(&trial->board, before->holding)) || finds_homeless_digit(trial, before);
}

// Returns false if the clue can't be kept at all.
static bool ask(Trial *trial, const Board *supposed, const Constraint *constraint) {
  Fit fit;
  fit_of(supposed, constraint, &fit);
  for (int i = 0; i < fit.size && fit.possible && trial->count < MAX_ANSWERS; i++) {
    DigitSet lost = trial->board.candidates[fit.cells[i]] & ~fit.kept[i];
    if (!lost) continue;
    EACH_DIGIT(digit, lost) strike(trial, only(fit.cells[i]), digit, trial->count);
    trial->answers[trial->count++] = (Narrowing){constraint, fit.cells[i], fit.kept[i], 0, false};
  }
  return fit.possible;
}

static bool fails(Trial *trial, Cell cell, Digit digit) {
  const Board *start = trial->start;
  CellSet seen = peers_of(start, cell) & start->holding[digit];
  trial->board = *start;
  trial->cell = cell;
  trial->digit = digit;
  trial->count = trial->used = 0;
  EACH_DIGIT(other, start->candidates[cell] & ~bit(digit)) strike(trial, only(cell), other, SUPPOSED);
  strike(trial, seen, digit, SUPPOSED);
  Board supposed = trial->board;
  EACH_CLUE_CONSTRAINT(constraint, start) {
    if (none(constraint->cells & (is_everywhere(constraint) ? only(cell) : only(cell) | seen))) continue;
    if (ask(trial, &supposed, constraint)) continue;
    trial->kind = FACT_BROKEN;
    trial->broken = constraint;
    return true;
  }
  if (!trial->count) return false;
  if (finds_contradiction(trial, &supposed)) return true;
  for (int i = 0; i < trial->count; i++) {
    const Narrowing *answer = &trial->answers[i];
    if (one_bit(answer->kept)) strike(trial, peers_of(start, answer->cell), lowest_bit(answer->kept), i);
  }
  return finds_contradiction(trial, &supposed);
}

// Of the clues that the proof asks, those that don't hold the supposed cell learn of it only by sight.
static CellSet cells_of_distant_clues(const Trial *trial) {
  CellSet cells = NO_BITS;
  if (trial->kind == FACT_BROKEN) return has(trial->broken->cells, trial->cell) ? cells : trial->broken->cells;
  for (const Narrowing *answer = trial->answers; answer < trial->answers + trial->count; answer++) {
    if ((answer->used || answer->placed) && !has(answer->constraint->cells, trial->cell))
      cells |= answer->constraint->cells;
  }
  return cells;
}

static void prove_failure(Step *step, const Trial *trial) {
  step->head.digits |= bit(trial->digit);
  add_claim(step, FACT_IS, BASIS_ASSUMED, candidate_claim(trial->cell, trial->digit));
  CellSet cells = trial->kind == FACT_BROKEN ? trial->broken->cells : trial->cells;
  CellSet seen = cells_of_distant_clues(trial) & targets_of(trial->start, only(trial->cell), trial->digit);
  if (any(seen)) add_fact(step, FACT_NOT, BASIS_SEES, seen, bit(trial->digit));
  for (const Narrowing *answer = trial->answers; trial->used && answer < trial->answers + trial->count; answer++) {
    if (!answer->used && !answer->placed) continue;
    bool settled = one_bit(answer->kept);
    Fact *fact = add_fact(step, settled ? FACT_IS : FACT_NOT, BASIS_CLUE, only(answer->cell),
                          settled ? answer->kept : answer->used);
    ground_in_constraint(step, trial->start, fact, answer->constraint);
    cells |= only(answer->cell);
  }
  if (trial->kind == FACT_BROKEN)
    ground_in_constraint(step, trial->start, add_fact(step, FACT_BROKEN, BASIS_CLUE, cells, 0), trial->broken);
  else if (trial->kind == FACT_HOMELESS)
    add_fact(step, FACT_HOMELESS, BASIS_HOUSE, trial->cells, trial->digits)->ground = in_house(trial->house);
  else
    add_fact(step, FACT_CROWDED, trial->digits ? BASIS_SET : BASIS_CELL, trial->cells, trial->digits);
  add_cells(step, cells);
  add_mark(step, ROLE_PATTERN, cells & ~only(trial->cell), 0);
}

void find_clue_conflicts(Search *search, Technique technique) {
  const Board *board = search->board;
  if (!constraint_count(board)) return;
  // What one clue rules out by itself is left to the simpler steps.
  Board fitting = *board;
  EACH_CLUE_CONSTRAINT(constraint, board) {
    Fit fit;
    fit_of(board, constraint, &fit);
    if (!fit.possible) return;
    for (int i = 0; i < fit.size; i++) {
      EACH_DIGIT(digit, board->candidates[fit.cells[i]] & ~fit.kept[i])
        board_remove(&fitting, only(fit.cells[i]), digit);
    }
  }
  Trial trial = {.start = board};
  EACH_CELL(cell, board->open) {
    Step *step = begin_step(search, technique);
    add_cells(step, only(cell));
    add_mark(step, ROLE_PIVOT, only(cell), 0);
    int most_used = 0;
    EACH_DIGIT(digit, fitting.candidates[cell]) {
      if (count_removals(step) == MOST_CASES || !fails(&trial, cell, digit)) continue;
      add_removals(step, only(cell), digit);
      prove_failure(step, &trial);
      if (trial.used > most_used) most_used = trial.used;
    }
    step->head.difficulty += most_used;
    if (count_removals(step)) report_step(search);
  }
}
