// Of three cells with three digits, at most one of them unrestricted, some hub sees both of the others.
#include "techniques/wings/bent.h"

static void visit_trio(Hunt *hunt, Cell hub, Cell a, Cell b) {
  const Board *board = hunt->search->board;
  DigitSet of_a = board->candidates[a], of_b = board->candidates[b];
  EACH_DIGIT(z, sees(board, a, b) ? of_a | of_b : of_a & of_b) {
    CellSet targets = board->holding[z];
    targets &= board->candidates[hub] & bit(z) ? peers_of(board, hub) : ALL_CELLS;
    targets &= of_a & bit(z) ? peers_of(board, a) : ALL_CELLS;
    targets &= of_b & bit(z) ? peers_of(board, b) : ALL_CELLS;
    hunt->z = z;
    if (any(targets)) hunt->visit(hunt, only(hub) | only(a) | only(b));
  }
}

// The hub is xy, and the others are xz and yz.
static void try_pair_as_hub(Hunt *hunt, Cell hub, CellSet pairs) {
  const Board *board = hunt->search->board;
  Digit x = lowest_bit(board->candidates[hub]), y = highest_bit(board->candidates[hub]);
  CellSet near = pairs & peers_of(board, hub), with_y = near & board->holding[y] & ~board->holding[x];
  EACH_CELL(a, any(with_y) ? near & board->holding[x] & ~board->holding[y] : NO_BITS) {
    EACH_CELL(b, with_y & board->holding[lowest_bit(board->candidates[a] & ~bit(x))]) {
      // In a ring each cell is a hub.
      if (!sees(board, a, b) || (hub < a && hub < b)) visit_trio(hunt, hub, a, b);
    }
  }
}

static void visit_each(Hunt *hunt, Cell hub, CellSet some, CellSet others) {
  EACH_CELL(a, any(others) ? some : NO_BITS) {
    EACH_CELL(b, others) visit_trio(hunt, hub, a, b);
  }
}

// A cell that is xyz shares two digits with each of the others, so it is a hub. If another is xyz, all see each other.
static void try_triple_as_hub(Hunt *hunt, Cell hub, CellSet pairs, CellSet later_triples) {
  const Board *board = hunt->search->board;
  DigitSet own = board->candidates[hub];
  CellSet x = board->holding[lowest_bit(own)] & peers_of(board, hub), z = board->holding[highest_bit(own)];
  CellSet y = board->holding[lowest_bit(own & (own - 1))] & peers_of(board, hub);
  CellSet xy = pairs & x & y, xz = pairs & x & z, yz = pairs & y & z, xyz = later_triples & x & y & z;
  if (count(xy | xz | yz | xyz) < 2) return;
  visit_each(hunt, hub, xy, xz | yz);
  visit_each(hunt, hub, xz, yz);
  EACH_CELL(a, xyz) {
    xyz &= ~only(a);
    visit_each(hunt, hub, only(a), (xy | xz | yz | xyz) & peers_of(board, a));
  }
}

void hunt_trios(Hunt *hunt) {
  const Board *board = hunt->search->board;
  CellSet pairs = two_candidate_cells(board), triples = cells_with_up_to(board, 3) & ~cells_with_up_to(board, 2);
  EACH_CELL(hub, pairs) try_pair_as_hub(hunt, hub, pairs);
  EACH_CELL(hub, triples) {
    triples &= ~only(hub);
    try_triple_as_hub(hunt, hub, pairs, triples);
  }
}
