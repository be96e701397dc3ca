#include "scan/variant/sides.h"

#include <string.h>

enum { MOST_MISFITS = 6, BOX_SIDES = 36 };

static int size_of_group(const Groups groups, Cell cell) { return count(cells_in_group(groups, groups[cell])); }

// Opens the faintest sides first, but lets no region grow too large. Tells whether nine whole ones come of it.
static bool grow_regions(Groups groups, const float walls[SIDES], float least_step) {
  uint8_t order[SIDES];
  sort_sides(order, walls);
  begin_groups(groups);
  int left = CELLS;
  for (int rank = 0; rank < SIDES; rank++) {
    Cell one = first_cell(order[rank]), another = second_cell(order[rank]);
    if (groups[one] == groups[another] || size_of_group(groups, one) + size_of_group(groups, another) > DIGITS)
      continue;
    open_side(groups, order[rank]);
    left--;
  }
  WallContrast contrast = contrast_of(groups, walls, order);
  return left == DIGITS && contrast.misfits <= MOST_MISFITS && contrast.wall > 1.25F * contrast.open + least_step;
}

static bool are_boxes(const Groups groups) {
  for (int side = 0; side < SIDES; side++)
    if (parts_boxes(side) != (groups[first_cell(side)] != groups[second_cell(side)])) return false;
  return true;
}

// Many sides are far bolder than the rest, and they keep neither to the boxes nor to whole lines, as blurred ones do.
static bool has_stray_borders(const float boldness[SIDES]) {
  uint8_t order[SIDES];
  sort_sides(order, boldness);
  float thin = boldness[order[SIDES / 3]], bold = boldness[order[SIDES - BOX_SIDES]];
  int plain_box_sides = 0, strays = 0;
  for (int side = 0; side < SIDES; side++) {
    bool is_bold = boldness[side] > (thin + bold) / 2;
    plain_box_sides += parts_boxes(side) && !is_bold;
    strays += !parts_boxes(side) && is_bold;
  }
  return bold > 2 * thin + 100 && plain_box_sides >= 8 && strays >= 16;
}

void find_regions(Variant *variant, const Sides *sides) {
  Groups groups;
  if (!grow_regions(groups, sides->walls[BOLDNESS], 20) && !grow_regions(groups, sides->walls[COLOUR_CHANGE], 6))
    variant->lacks_boxes = !has_cages(variant) && has_stray_borders(sides->walls[BOLDNESS]);
  else if (!are_boxes(groups))
    memcpy(variant->regions, groups, sizeof groups);
}
