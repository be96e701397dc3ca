#include "judge/written_chain.h"

#include "links/sets.h"
#include "techniques/wings/bent.h"

static bool fail(ChainFault *fault, Word code, CellSet cells, DigitSet digits) {
  *fault = (ChainFault){cells, digits, code, NO_HOUSE};
  return false;
}

bool check_weak_link(const Board *board, const Node *from, const Node *to, ChainFault *fault) {
  if (any_weak_kind(board, from, to)) return true;
  if (from->digit != to->digit) return fail(fault, CHAIN_FAULT_UNRELATED, NO_BITS, 0);
  Cell unseen = first(to->cells & ~from->seers);
  return fail(fault, CHAIN_FAULT_UNSEEN, only(unseen) | only(first(from->cells & ~peers_of(board, unseen))), 0);
}

// The two ends are all of the digit's places in some house. If not, the house that comes nearest is blamed.
static bool check_in_house(const Board *board, const Node *from, const Node *to, StrongLink *link, ChainFault *fault) {
  CellSet ends = from->cells | to->cells;
  fail(fault, CHAIN_FAULT_NO_HOUSE, ALL_CELLS, bit(from->digit));
  EACH_HOUSE(house, houses_holding(board, ends)) {
    CellSet others = places_in(board, house, from->digit) & ~ends;
    if (count(others) < count(fault->cells))
      *fault = (ChainFault){others, fault->digits, CHAIN_FAULT_OTHER_PLACES, house};
  }
  *link = (StrongLink){.ground = in_house(fault->house),
                       .kind = from->cell != NO_CELL && to->cell != NO_CELL ? IN_HOUSE : GROUPED};
  if (fault->house == NO_HOUSE) return fail(fault, CHAIN_FAULT_NO_HOUSE, ends, fault->digits);
  return none(fault->cells);
}

// Without the linked digits, the set's cells would have to share too few others.
static bool check_in_set(const Board *board, CellSet set, DigitSet linked, StrongLink *link, ChainFault *fault) {
  DigitSet digits = digits_in(board, set), unrestricted = unrestricted_digits(board, set);
  int size = count(set);
  *link = (StrongLink){.ground = in_set(set)};
  if (size == 1 && (digits & ~linked)) return fail(fault, CHAIN_FAULT_OTHER_CANDIDATES, set, digits & ~linked);
  if (bit_count(digits) != size + 1) {
    fail(fault, CHAIN_FAULT_NOT_ALMOST_LOCKED, set, digits);
  } else if (unrestricted) {
    fail(fault, CHAIN_FAULT_UNRESTRICTED, set, unrestricted);
  } else {
    link->kind = size == 1 ? IN_CELL : houses_holding(board, set) ? IN_SET : IN_BENT_SET;
  }
  return bit_count(digits & ~linked) < size && !(unrestricted & ~linked);
}

static bool has_just(const Board *board, CellSet set, const Node *node) {
  return same(set & board->holding[node->digit], node->cells);
}

bool check_strong_link(const Board *board, const WrittenNode *written, const Node *from, const Node *to,
                       StrongLink *link, ChainFault *fault) {
  if (from->digit == to->digit) return check_in_house(board, from, to, link, fault);
  DigitSet linked = written[0].digits | written[1].digits;
  CellSet named = (written[0].cells | written[1].cells) & board->open;
  bool whole = has_just(board, named, from) && has_just(board, named, to);
  if (whole && check_in_set(board, named, linked, link, fault)) return true;
  if (same(written[0].cells, written[1].cells)) return false;

  // A link that is drawn, or written end by end, leaves its set unsaid.
  AlmostLockedSet sets[MAX_SETS];
  int set_count = find_almost_locked_sets(board, sets);
  for (const AlmostLockedSet *set = sets; set < sets + set_count; set++) {
    CellSet cells = cells_at(board, set->house, set->places);
    if (has_just(board, cells, from) && has_just(board, cells, to))
      return check_in_set(board, cells, linked, link, fault);
  }
  return fail(fault, CHAIN_FAULT_NO_SET, from->cells | to->cells, linked);
}
