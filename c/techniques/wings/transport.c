// A wing whose Z meets a strong link on Z, with the ends P and Q. The wing need remove nothing by itself.
//
// Transport: P sees some of the wing's Zs. If one of those is Z, P isn't and Q is. So Q can stand in for them.
// XYZ-Ring: P sees one pincer of an XYZ-Wing and Q the other, so the pincers aren't both Z. Then no digit can be used
// twice, so each is used once. And Z is in P, or else in Q, which leaves it to P's pincer and the pivot.
#include "techniques/finders.h"
#include "techniques/wings/admit.h"
#include "techniques/wings/bent.h"

enum { LARGEST_TRANSPORTED = 4, EXTRA_FOR_FOUR_CELLS = 3 };

typedef struct {
  CellSet wing, zs;
  Digit z;
  Cell p, q;
  House house;
} Carrier;

static void add_carrier(Step *step, const Carrier *carrier) {
  add_cells(step, carrier->wing);
  add_cells(step, only(carrier->p));
  add_cells(step, only(carrier->q));
  add_houses(step, HOUSE_ROLE_BASE, house_bit(carrier->house));
  add_strong_link(step, candidate_claim(carrier->p, carrier->z), candidate_claim(carrier->q, carrier->z),
                  in_house(carrier->house));
}

static void report_transport(Search *search, const Carrier *carrier) {
  const Board *board = search->board;
  Digit z = carrier->z;
  CellSet carried = carrier->zs & peers_of(board, carrier->p), ends = (carrier->zs & ~carried) | only(carrier->q);
  if (none(carried) || same(carried, carrier->zs)) return;
  CellSet targets = targets_of(board, ends, z);
  // The wing alone is a simpler step.
  if (any(targets) ? within(targets, seeing_all(board, carrier->zs)) : !search->judging) return;
  Step *step = begin_step(search, TRANSPORTED_WING);
  add_removals(step, targets, z);
  step->head.effort = count(carrier->wing);
  if (step->head.effort == LARGEST_TRANSPORTED) step->head.difficulty += EXTRA_FOR_FOUR_CELLS;
  if (!admits_wing(search, carrier->wing | only(carrier->p) | only(carrier->q))) return;
  if (needs_proof(search)) {
    Claim p = candidate_claim(carrier->p, z);
    prove_wing(step, board, carrier->wing, z);
    add_mark(step, ROLE_LINK, carried | p.cells, bit(z));
    add_mark(step, ROLE_Z, ends, bit(z));
    EACH_CELL(cell, carried) add_weak_link(step, candidate_claim(cell, z), p);
    add_carrier(step, carrier);
    add_fact(step, FACT_IS, BASIS_ASSUMED, carried, bit(z));
    add_claim(step, FACT_NOT, BASIS_SEES, p);
    add_claim(step, FACT_IS, BASIS_HOUSE, candidate_claim(carrier->q, z))->ground = in_house(carrier->house);
  }
  report_step(search);
}

// One half of an XYZ-Ring: a pincer, its digit other than Z, and the end of the link that it sees.
typedef struct {
  Cell pincer, end;
  Digit digit;
} Half;

static void prove_half(Step *step, const Board *board, const Carrier *carrier, Cell pivot, Half half) {
  Digit z = carrier->z;
  CellSet pair = only(pivot) | only(half.pincer), others = carrier->wing & ~only(half.pincer);
  if (any(targets_of(board, pair, half.digit))) add_mark(step, ROLE_Z, pair, bit(half.digit));
  if (any(targets_of(board, pair | only(half.end), z))) add_mark(step, ROLE_Z, pair | only(half.end), bit(z));
  add_weak_link(step, candidate_claim(half.end, z), candidate_claim(half.pincer, z));
  add_weak_link(step, candidate_claim(half.pincer, half.digit), candidate_claim(pivot, half.digit));
  add_claim(step, FACT_IS, BASIS_ASSUMED, candidate_claim(half.end, z));
  add_claim(step, FACT_IS, BASIS_CELL, candidate_claim(half.pincer, half.digit));
  add_fact(step, FACT_LOCKED, BASIS_SET, others, board->candidates[pivot] & ~bit(half.digit));
}

static void report_ring(Search *search, const Carrier *carrier) {
  const Board *board = search->board;
  Digit z = carrier->z;
  CellSet pincers = carrier->wing & two_candidate_cells(board);
  if (count(pincers) != 2) return;
  Cell pivot = first(carrier->wing & ~pincers);
  Half halves[] = {{first(pincers), carrier->p, 0}, {first(pincers & ~only(first(pincers))), carrier->q, 0}};
  if (!sees(board, halves[0].pincer, carrier->p) || !sees(board, halves[1].pincer, carrier->q)) return;
  Step *step = begin_step(search, XYZ_RING);
  for (Half *half = halves; half < halves + 2; half++) {
    CellSet pair = only(pivot) | only(half->pincer);
    half->digit = lowest_bit(board->candidates[half->pincer] & ~bit(z));
    add_removals(step, targets_of(board, pair, half->digit), half->digit);
    add_removals(step, targets_of(board, pair | only(half->end), z), z);
  }
  step->head.ring = true;
  if (!admits_wing(search, carrier->wing | only(carrier->p) | only(carrier->q))) return;
  if (needs_proof(search)) {
    step->head.digits = board->candidates[pivot];
    add_mark(step, ROLE_PIVOT, only(pivot), 0);
    add_mark(step, ROLE_PINCER, pincers, 0);
    add_mark(step, ROLE_LINK, only(carrier->p) | only(carrier->q), bit(z));
    add_carrier(step, carrier);
    for (int i = 0; i < 2; i++) prove_half(step, board, carrier, pivot, halves[i]);
  }
  report_step(search);
}

static void try_links(Hunt *hunt, CellSet wing) {
  Search *search = hunt->search;
  const Board *board = search->board;
  CellSet zs = wing & board->holding[hunt->z];
  if (all_see_each_other(board, zs) || any(padded_core(board, wing))) return;
  CellSet seers = seeing_any(board, zs);
  EACH_HOUSE(house, all_houses(board)) {
    CellSet ends = places_in(board, house, hunt->z);
    if (none(ends & seers) || any(ends & wing) || count(ends) != 2) continue;
    EACH_CELL(p, ends & seers) {
      Carrier carrier = {wing, zs, hunt->z, p, first(ends & ~only(p)), house};
      (*(Technique *)hunt->context == XYZ_RING ? report_ring : report_transport)(search, &carrier);
    }
  }
}

void find_transports(Search *search, Technique technique) {
  forget_listed_removals(search);
  // Smaller wings come first, so that a larger one is listed only for what they don't remove.
  for (int size = SMALLEST_WING; size <= RUNGS[technique].size; size++) {
    Hunt hunt = new_hunt(search, size, size, try_links, &technique);
    hunt.needs_no_target = true;
    hunt_bent_sets(&hunt, search->scope, ALL_DIGITS);
    if (!could_use(search, base_difficulty(technique) + EXTRA_FOR_FOUR_CELLS)) return;
  }
}
