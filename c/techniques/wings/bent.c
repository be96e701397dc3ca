// What makes a given set of cells a wing.
#include "techniques/wings/bent.h"

#include "grid/subsets.h"
#include "techniques/finders.h"

DigitSet unrestricted_digits(const Board *board, CellSet cells) {
  DigitSet unrestricted = 0;
  EACH_CELL(cell, cells)
    unrestricted |= board->candidates[cell] & digits_in(board, cells & ~peers_of(board, cell) & ~only(cell));
  return unrestricted;
}

CellSet padded_core(const Board *board, CellSet cells) {
  Cell members[LARGEST_WING];
  DigitSet masks[LARGEST_WING];
  int size = 0;
  EACH_CELL(cell, cells) {
    members[size] = cell;
    masks[size++] = board->candidates[cell];
  }
  CellSet core = NO_BITS;
  EACH_BIT(index, tight_part(masks, bit(size) - 1)) core |= only(members[index]);
  return core;
}

static bool triple_reaches_outside(const Board *board, CellSet cells, HouseSet houses) {
  EACH_DIGIT(digit, digits_in(board, cells)) {
    if (!within(targets_of(board, cells, digit), cells_of_houses(board, houses))) return true;
  }
  return false;
}

Technique wing_of_size(int size) {
  static const Technique WINGS[] = {XYZ_WING,     WXYZ_WING,     VWXYZ_WING,    UVWXYZ_WING,
                                    TUVWXYZ_WING, STUVWXYZ_WING, RSTUVWXYZ_WING};
  return WINGS[size - SMALLEST_WING];
}

Technique bent_set_technique(const Board *board, CellSet cells) {
  int size = count(cells);
  HouseSet houses = houses_holding(board, cells);
  if (houses) return size == 3 && triple_reaches_outside(board, cells, houses) ? NAKED_TRIPLE : NO_TECHNIQUE;
  return size == SMALLEST_WING && within(cells, two_candidate_cells(board)) ? XY_WING : wing_of_size(size);
}

Technique name_of_set(const Board *board, CellSet cells) {
  static const Technique NAKED[] = {NAKED_SINGLE, NAKED_PAIR, NAKED_TRIPLE, NAKED_QUAD};
  int size = count(cells);
  if (bit_count(digits_in(board, cells)) != size) return NO_TECHNIQUE;
  if (houses_holding(board, cells) || (size < SMALLEST_WING && all_see_each_other(board, cells)))
    return size <= COUNT_OF(NAKED) ? NAKED[size - 1] : NO_TECHNIQUE;
  if (size < SMALLEST_WING || several_bits(unrestricted_digits(board, cells))) return NO_TECHNIQUE;
  return bent_set_technique(board, cells);
}

static void mark_ring(Step *step, const Board *board, CellSet cells) {
  step->head.digits = digits_in(board, cells);
  add_cells(step, cells);
  add_mark(step, ROLE_PATTERN, cells, 0);
  EACH_DIGIT(digit, step->head.digits) {
    if (any(step->head.removals[digit])) add_mark(step, ROLE_Z, cells & board->holding[digit], bit(digit));
  }
}

bool report_bent_set(Search *search, Technique technique, CellSet cells) {
  if (technique == NAKED_TRIPLE) return report_naked_subset(search, technique, cells);
  const Board *board = search->board;
  DigitSet digits = digits_in(board, cells), z = unrestricted_digits(board, cells);
  Step *step = begin_step(search, technique);
  EACH_DIGIT(digit, z ? z : digits) add_removals(step, targets_of(board, cells, digit), digit);
  if (!count_removals(step)) return false;
  step->head.ring = !z;
  EACH_CELL(cell, cells) step->head.effort += bit_count(board->candidates[cell]);
  if (needs_proof(search)) {
    if (z) {
      prove_wing(step, board, cells, lowest_bit(z));
      add_mark(step, ROLE_Z, cells & holding_any(board, z), z);
    } else {
      mark_ring(step, board, cells);
    }
  }
  report_step(search);
  return true;
}
