// One deduction and its proof. docs/techniques.md says what each technique puts in it.
#pragma once

#include "grid/board.h"
#include "step/vocabulary.h"

// The longest proofs are forcing steps, which check their bounds against this.
enum { STEP_CAPACITY = 384, NO_CELL = 255 };

// A fact is about nine cells at most, and each premise strikes one of their candidates.
enum { MOST_PREMISES = 9 * DIGITS };

// A step notes a sum or a clue for each of a net's facts at most, and a byte numbers them.
enum { MOST_NOTED = 255, NOT_NOTED = 255 };
enum { MOST_BOUNDS = 32, MOST_WAYS = DIGITS * (DIGITS - 1) };

// The claim that one of these cells is this digit.
typedef struct {
  CellSet cells;
  Digit digit;
} Claim;

typedef struct {
  CellSet cells;
  DigitSet digits;
  Word role;
} Mark;

typedef struct {
  House house;
  Word role;
} HouseMark;

// Why a link is strong: a house with no other place, or an almost locked set.
typedef struct {
  CellSet set;
  House house;
} Ground;

#define NO_GROUND ((Ground){NO_BITS, NO_HOUSE})

typedef struct {
  Claim from, to;
  Ground ground;
  bool strong;
} Link;

// An assumed fact opens a new case.
typedef struct {
  CellSet cells;
  Ground ground;
  DigitSet digits, shared;
  Word kind, basis;
  uint8_t source;                                 // which of the step's sums or clues it rests on, if that is its basis
  uint8_t premise_count, premises[MOST_PREMISES]; // in a forcing net, the turns of the facts that this one rests on
} Fact;

// Two candidates that one of the step's clues keeps from both being true.
typedef struct {
  uint8_t cell, digit, other_cell, other_digit, clue;
} Clash;

// The least or the most that some cells of a sum can add up to, and if they all weigh one, with which digits.
typedef struct {
  CellSet cells;
  int total;
  bool most;
  uint8_t digit_count, digits[DIGITS];
} Bound;

// A sum with the step's numbers for what it comes from: its clue, or the sums that it was made of.
typedef struct {
  const Constraint *sum;
  uint8_t clue, part_count, parts[MOST_PARTS];
} NotedSum;

typedef struct {
  CellSet removals[DIGITS];
  CellSet cell_set;
  Technique technique;
  Cell placed_cell;
  Digit placed_digit;
  DigitSet digits;
  int difficulty; // in tenths
  int effort;     // how much there is to follow; it orders steps of one difficulty
  int variant;
  bool ring;
  uint8_t sum_count, clue_count, combination_count, bound_count, way_count, way_size;
  int cell_count, mark_count, house_count, link_count, fact_count, clash_count;
} StepHead;

typedef struct {
  StepHead head;
  uint8_t cells[CELLS];
  HouseMark houses[MAX_HOUSES];
  Mark marks[STEP_CAPACITY];
  Link links[STEP_CAPACITY];
  Fact facts[STEP_CAPACITY];
  Clash clashes[STEP_CAPACITY];
  NotedSum sums[MOST_NOTED];
  const Clue *clues[MOST_NOTED];
  Bound bounds[MOST_BOUNDS];
  uint8_t ways[MOST_WAYS][DIGITS]; // 1-9 or 0, for each of the pattern's open cells
  uint16_t combinations[MAX_COMBINATIONS];
} Step;

static inline Claim candidate_claim(Cell cell, Digit digit) { return (Claim){only(cell), digit}; }
static inline Ground in_house(House house) { return (Ground){NO_BITS, house}; }
static inline Ground in_set(CellSet set) { return (Ground){set, NO_HOUSE}; }

static inline void add_removals(Step *step, CellSet cells, Digit digit) { step->head.removals[digit] |= cells; }
static inline void remove_digits(Step *step, Cell cell, DigitSet digits) {
  EACH_DIGIT(digit, digits) add_removals(step, only(cell), digit);
}
int count_removals(const Step *step);
void apply_effect(Board *board, const StepHead *head);
static inline void apply_step(Board *board, const Step *step) { apply_effect(board, &step->head); }

// Appends the cells that the pattern doesn't have yet.
void add_cells(Step *step, CellSet cells);
void add_mark(Step *step, Word role, CellSet cells, DigitSet digits);
// Marks both the cells and their candidates, and makes them part of the pattern.
void add_pattern(Step *step, Word role, CellSet cells, DigitSet digits);
void add_houses(Step *step, Word role, HouseSet houses);
void add_strong_link(Step *step, Claim from, Claim to, Ground ground);
void add_weak_link(Step *step, Claim from, Claim to);
Fact *add_fact(Step *step, Word kind, Word basis, CellSet cells, DigitSet digits);
// Each notes what the proof rests on, unless it is noted already, and returns its number in the step.
uint8_t add_sum(Step *step, const Board *board, const Constraint *sum);
uint8_t add_clue(Step *step, const Clue *clue);
// Says that the fact holds in every way to fill the constraint's cells.
void ground_in_constraint(Step *step, const Board *board, Fact *fact, const Constraint *constraint);

static inline Fact *add_claim(Step *step, Word kind, Word basis, Claim claim) {
  return add_fact(step, kind, basis, claim.cells, bit(claim.digit));
}
