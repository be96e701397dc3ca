// Who sees whom, and which houses there are. Techniques learn that from a board's geometry alone.
#pragma once

#include "grid/rules.h"
#include "grid/sums.h"

// A bit for each set of a house's places.
typedef uint32_t PlaceSets[512 / 32];

static inline bool has_places(const PlaceSets sets, Mask places) { return sets[places / 32] >> places % 32 & 1; }

// A set of cells for each set of places, in two halves that are looked up apart.
enum { LOW_PLACES = 5 };
typedef struct {
  CellSet low[1 << LOW_PLACES], high[1 << (9 - LOW_PLACES)];
} ByPlaces;

// A house's cells are numbered 0-8 in reading order. These are its places.
typedef struct {
  CellSet cells;
  ByPlaces cells_at, seers_of; // the seers see all of those cells
  uint8_t cell_at[9], place_of[CELLS];
  // The places that it shares with each house that it meets in two cells or more, in the order of those houses.
  uint8_t crossing_count, earlier_crossings;
  uint16_t crossings[MAX_HOUSES];
  PlaceSets seen_together; // by some cell outside
  PlaceSets groups;        // single places, and those that lie in one crossing
} HouseShape;

typedef struct {
  CellSet cells;
  uint8_t length, from_bulb[9];
} Thermo;

typedef struct {
  CellSet peers[CELLS];
  HouseSet houses_of[CELLS];
  HouseSet houses;
  bool classic; // it has rows, columns and boxes, and no other rule
  bool partial; // the puzzle has rules that aren't known, so it may have fewer solutions than it seems to
  int thermo_count;
  HouseShape shapes[MAX_HOUSES];
  Thermo thermos[MAX_THERMOS];
  Sums sums;
} Geometry;

// The rules may be any bytes. Returns false if it had to leave out a group that is malformed.
bool geometry_init(Geometry *geometry, const Rules *rules);

// The places of those of the cells that are in the house.
static inline Mask places_of_cells(const HouseShape *shape, CellSet cells) {
  Mask places = 0;
  EACH_CELL(cell, cells & shape->cells) places |= bit(shape->place_of[cell]);
  return places;
}
