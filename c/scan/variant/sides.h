// Measures how much each side between two cells looks like a wall, in each of the ways that walls are drawn.
#pragma once

#include "scan/variant/tints.h"

enum { SIDES = 2 * SIDE * (SIDE - 1) };

typedef enum {
  OUTLINES,      // a line inside each of the two cells
  OUTLINE,       // a line inside either
  DASHES,        // on the side or near it
  ANY_OUTLINE,   // lines or dashes, for a box's bold line can swallow the gap beside it
  BOLDNESS,      // the ink across the side
  EXTRA_INK,     // the same, beyond what such sides have anyway
  COLOUR_CHANGE, // from one cell to the other
  WALL_CUES
} WallCue;

typedef struct {
  float walls[WALL_CUES][SIDES]; // in levels of colour, but for BOLDNESS and EXTRA_INK, which are levels times pixels
  float outlines[SIDES][2];      // inside its first cell, and inside its second
  float insets[SIDES];           // of the stronger of those, in cells
  float dots[SIDES];             // how much its middle differs from its ends
} Sides;

// The first half of the sides have their cells side by side, and the second half one over the other.
static inline Cell first_cell(int side) { return side < SIDES / 2 ? side / 8 * SIDE + side % 8 : side - SIDES / 2; }
static inline Cell second_cell(int side) { return first_cell(side) + (side < SIDES / 2 ? 1 : SIDE); }
static inline bool parts_boxes(int side) {
  return classic_box_of(first_cell(side)) != classic_box_of(second_cell(side));
}

void measure_sides(Sides *sides, const Tints *tints);

// Cages' outlines lure the finder's lines aside, but lie evenly round the true ones. This moves the mesh that the grid
// was straightened by onto those, and tells whether that is far enough to matter.
bool recentre(Mesh *mesh, const Straightened *grid, const Tiles *tiles);

// Sides from the least like a wall to the most.
void sort_sides(uint8_t order[SIDES], const float walls[SIDES]);

// Groups grow as the sides between them are opened, from single cells. Each is named by its first cell.
void begin_groups(Groups groups);
void open_side(Groups groups, int side);

// How the sides between groups stand out from those within.
typedef struct {
  int misfits;      // on the wrong side of the level that tells them apart best
  float wall, open; // the usual ones
} WallContrast;

WallContrast contrast_of(const Groups groups, const float walls[SIDES], const uint8_t order[SIDES]);

// Fills in a jigsaw's `regions`, by their bold borders or their colours. Where the bold lines are no boxes and make no
// regions, it sets `lacks_boxes`.
void find_regions(Variant *variant, const Sides *sides);
