// The search for bent sets of every size and shape, under any rules.
//
// For each Z, a set grows from its first Z cell, and three facts keep the tree small:
// - A new cell must see every member with which it shares a digit other than Z.
// - Some target must still see all of the set's Zs.
// - With no padding each digit is in two cells or more, and the digits other than Z connect the set. So a digit
//   that only one member holds names the few cells that can come next.
#include "techniques/wings/bent.h"

// The ladder's bounds, in sets tried; the complete list has none.
enum { HINT_WORK = 60000, LISTING_WORK = 600000 };

typedef struct {
  CellSet cells, allowed, targets;
  DigitSet digits, repeated;
  int size;
} Growth;

typedef struct {
  CellSet cells;
  int count;
} Options;

static inline Options fewer(Options options, CellSet cells) {
  int cell_count = count(cells);
  return cell_count < options.count ? (Options){cells, cell_count} : options;
}

// Every completion of the set has one of these cells.
static inline CellSet next_cells(const Hunt *hunt, const Growth *set) {
  Options fewest = {set->allowed & hunt->holding_any[set->digits & ~bit(hunt->z)], CELLS};
  EACH_DIGIT(digit, set->digits & ~set->repeated) {
    fewest = fewer(fewest, set->allowed & hunt->holding_any[bit(digit)]);
    if (!fewest.count) break;
  }
  return fewest.cells;
}

// Tries each option as the next cell. One that has been tried is left out from then on, so no set comes twice.
static void grow(Hunt *hunt, const Growth *set, CellSet options) {
  const CellSet *holding_any = hunt->holding_any, *peers = hunt->peers;
  DigitSet z = bit(hunt->z);
  CellSet allowed = set->allowed;
  EACH_CELL(cell, options) {
    allowed &= ~only(cell);
    DigitSet own = hunt->candidates[cell];
    Growth next = {set->cells | only(cell),
                   allowed,
                   set->targets,
                   set->digits | own,
                   set->repeated | (set->digits & own),
                   set->size + 1};
    int digit_count = bit_count(next.digits);
    if (digit_count > hunt->largest) continue;
    if (hunt->work_left-- <= 0) return;

    if (digit_count == next.size) {
      if (next.size >= hunt->smallest && next.repeated == next.digits) hunt->visit(hunt, next.cells);
      continue;
    }
    next.allowed &= peers[cell] | ~holding_any[own & ~z];
    if (digit_count == hunt->largest) next.allowed &= ~holding_any[ALL_DIGITS & ~next.digits];
    if (count(next.allowed) < digit_count - next.size) continue;
    if (own & z && !hunt->needs_no_target) {
      CellSet in_sight = ~holding_any[z];
      next.targets &= peers[cell];
      EACH_CELL(target, next.targets) in_sight |= peers[target];
      next.allowed &= in_sight;
    }
    CellSet further = next_cells(hunt, &next);
    if (any(further)) grow(hunt, &next, further);
  }
}

Hunt new_hunt(Search *search, int smallest, int largest, BentSetVisitor *visit, void *context) {
  const Board *board = search->board;
  return (Hunt){.search = search,
                .visit = visit,
                .context = context,
                .smallest = smallest,
                .largest = largest,
                .work_left = search->listing ? LISTING_WORK : HINT_WORK,
                .candidates = board->candidates,
                .peers = board->geometry->peers};
}

void hunt_bent_sets(Hunt *hunt, CellSet scope, DigitSet zs) {
  const Board *board = hunt->search->board;
  if (!zs) return;
  hunt->holding_any = unions_of(hunt->search);
  CellSet usable = scope & cells_with_up_to(board, hunt->largest) & ~cells_with_up_to(board, 1);
  EACH_DIGIT(z, zs) {
    hunt->z = z;
    Growth empty = {.allowed = usable, .targets = board->holding[z]};
    grow(hunt, &empty, usable & board->holding[z]);
  }
}
