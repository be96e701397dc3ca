// Bent sets: N cells with N digits, of which all but one, Z, are restricted, which means that the cells holding
// the digit all see each other. The restricted digits fill N-1 cells at most, so one cell is Z.
// If Z is restricted too the set is a ring, and every digit is used exactly once.
#pragma once

#include "techniques/search.h"

enum { SMALLEST_WING = 3, LARGEST_WING = 9 };

typedef struct Hunt Hunt;
// It is handed N cells with N digits, all restricted but perhaps the hunt's Z. They may be padded.
typedef void BentSetVisitor(Hunt *hunt, CellSet cells);

struct Hunt {
  Search *search;
  BentSetVisitor *visit;
  void *context;
  int smallest, largest;
  int64_t work_left;
  bool needs_no_target;
  Digit z;
  // The board's tables, at hand for the inner loop.
  const uint16_t *candidates;
  const CellSet *peers, *holding_any;
};

// A hunt for sets that have a target, within the ladder's bounds on work.
Hunt new_hunt(Search *search, int smallest, int largest, BentSetVisitor *visit, void *context);
// Visits the sets in the scope, for each of these digits as Z.
void hunt_bent_sets(Hunt *hunt, CellSet scope, DigitSet zs);

// These two visit the same unpadded sets of the whole board far sooner, but in another order.

// For a hunt of three cells.
void hunt_trios(Hunt *hunt);
// For a classic board with few enough open cells, as any puzzle with one solution has.
enum { MOST_GUIDED_CELLS = 64 };
void hunt_guided(Hunt *hunt, const Solution *solution);

// Reports every wing and ring in this range of sizes, with the naked triples that reach outside their house.
// It stops when it has reported `room` of them.
void find_all_bent_sets(Search *search, int smallest, int largest, int room);

// Of the two wings of three cells, this gives the XYZ-Wing.
Technique wing_of_size(int size);

DigitSet unrestricted_digits(const Board *board, CellSet cells);

// The smallest group of at most nine cells, short of them all, that has no more digits than cells. Empty if none has.
CellSet padded_core(const Board *board, CellSet cells);

// What unpadded cells are on their own: a naked single or subset, a wing, a ring, or NO_TECHNIQUE.
Technique name_of_set(const Board *board, CellSet cells);

// The next two take N cells with N digits, at most one of them unrestricted, and no padding.

// NO_TECHNIQUE for a naked subset that isn't listed with the wings.
Technique bent_set_technique(const Board *board, CellSet cells);
// Returns whether the set removes anything.
bool report_bent_set(Search *search, Technique technique, CellSet cells);

// Adds all but the mark of the Zs, which a transport changes.
void prove_wing(Step *step, const Board *board, CellSet cells, Digit z);
