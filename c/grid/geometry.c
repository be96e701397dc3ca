#include "grid/geometry.h"

_Static_assert(FIRST_EXTRA_REGION + MAX_EXTRA_REGIONS == MAX_HOUSES, "each extra region has a house's number");

static void make_peers(Geometry *geometry, CellSet cells) {
  EACH_CELL(cell, cells) geometry->peers[cell] |= cells & ~only(cell);
}

static void add_house(Geometry *geometry, House house, CellSet cells) {
  HouseShape *shape = &geometry->shapes[house];
  uint8_t place = 0;
  geometry->houses |= house_bit(house);
  shape->cells = cells;
  make_peers(geometry, cells);
  EACH_CELL(cell, cells) {
    geometry->houses_of[cell] |= house_bit(house);
    shape->cell_at[place] = (uint8_t)cell;
    shape->place_of[cell] = place++;
  }
}

static void add_every_part(PlaceSets sets, Mask places) {
  for (Mask part = next_subset(0, places); part; part = next_subset(part, places)) sets[part / 32] |= 1U << part % 32;
}

static void tabulate(const Geometry *geometry, const uint8_t *cell_at, int place_count, CellSet *cells,
                     CellSet *seers) {
  cells[0] = NO_BITS;
  seers[0] = ALL_CELLS;
  for (Mask places = 1; places < bit(place_count); places++) {
    Cell cell = cell_at[lowest_bit(places)];
    cells[places] = cells[places & (places - 1)] | only(cell);
    seers[places] = seers[places & (places - 1)] & geometry->peers[cell];
  }
}

static void relate_house(Geometry *geometry, House house) {
  HouseShape *shape = &geometry->shapes[house];
  tabulate(geometry, shape->cell_at, LOW_PLACES, shape->cells_at.low, shape->seers_of.low);
  tabulate(geometry, shape->cell_at + LOW_PLACES, 9 - LOW_PLACES, shape->cells_at.high, shape->seers_of.high);
  EACH_HOUSE(other, geometry->houses & ~house_bit(house)) {
    Mask shared = places_of_cells(shape, geometry->shapes[other].cells);
    if (!several_bits(shared)) continue;
    shape->crossings[shape->crossing_count++] = (uint16_t)shared;
    shape->earlier_crossings += other < house;
    add_every_part(shape->groups, shared);
  }
  for (int place = 0; place < 9; place++) add_every_part(shape->groups, bit(place));
  EACH_CELL(cell, ALL_CELLS & ~shape->cells)
    add_every_part(shape->seen_together, places_of_cells(shape, geometry->peers[cell]));
}

// The houses that are in the same place on every board that has them.
static HouseSet fixed_houses_of(Cell cell, Mask flags) {
  int row = cell / 9, column = cell % 9;
  HouseSet houses = house_bit(row_of(cell)) | house_bit(column_of(cell));
  if (!(flags & NO_BOXES)) houses |= house_bit(classic_box_of(cell));
  if (flags & DOWN_DIAGONAL && row == column) houses |= house_bit(FIRST_DIAGONAL);
  if (flags & UP_DIAGONAL && row + column == 8) houses |= house_bit(FIRST_DIAGONAL + 1);
  // Every fourth line runs between the windows.
  if (flags & WINDOKU && row % 4 && column % 4) houses |= house_bit(FIRST_WINDOW + row / 4 * 2 + column / 4);
  if (flags & DISJOINT_GROUPS) houses |= house_bit(FIRST_DISJOINT_GROUP + row % 3 * 3 + column % 3);
  return houses;
}

static void add_chess_moves(Geometry *geometry, Mask flags) {
  for (Cell a = 0; a < CELLS; a++) {
    for (Cell b = 0; b < CELLS; b++) {
      // A knight moves two by one. A king's diagonal step is one by one, and its other steps stay in a line.
      int area = __builtin_abs((a / 9 - b / 9) * (a % 9 - b % 9));
      if ((flags & ANTI_KNIGHT && area == 2) || (flags & ANTI_KING && area == 1)) geometry->peers[a] |= only(b);
    }
  }
}

// Empty if the group is malformed.
static CellSet cells_of_group(const Group *group) {
  CellSet cells = NO_BITS;
  for (int i = 0; i < group->size && i < 9; i++) cells |= group->cells[i] < CELLS ? only(group->cells[i]) : NO_BITS;
  return count(cells) == group->size ? cells : NO_BITS;
}

// `index` counts the groups of its kind. Returns whether the group is well formed.
static bool add_group(Geometry *geometry, CellSet houses[MAX_HOUSES], const Group *group, int index) {
  static const uint8_t MOST[GROUP_KINDS] = {MAX_REGIONS, MAX_EXTRA_REGIONS, MAX_CAGES, MAX_THERMOS};
  CellSet cells = cells_of_group(group);
  if (none(cells) || index >= MOST[group->kind]) return false;
  if (group->kind == REGION) {
    for (House other = FIRST_BOX; other < CLASSIC_HOUSES; other++) cells &= ~houses[other];
    if (count(cells) < 9) return false;
    houses[FIRST_BOX + index] = cells;
  } else if (group->kind == EXTRA_REGION && group->size == 9) {
    houses[FIRST_EXTRA_REGION + index] = cells;
  } else if (group->kind == CAGE && group->sum) {
    int least = group->size * (group->size + 1) / 2, most = 10 * group->size - least;
    if (group->sum < least || group->sum > most) return false;
    geometry->sums.list[geometry->sums.count++] = (Sum){.cells = cells, .total = group->sum};
  } else if (group->kind == THERMO && group->size > 1) {
    Thermo *thermo = &geometry->thermos[geometry->thermo_count++];
    *thermo = (Thermo){.cells = cells, .length = group->size};
    __builtin_memcpy(thermo->from_bulb, group->cells, sizeof thermo->from_bulb);
  }
  make_peers(geometry, cells);
  return true;
}

bool geometry_init(Geometry *geometry, const Rules *rules) {
  __builtin_memset(geometry, 0, sizeof *geometry);
  geometry->classic = !(rules->flags & ~UNREAD_RULES) && !rules->group_count;
  geometry->partial = rules->flags & UNREAD_RULES;
  CellSet houses[MAX_HOUSES] = {0};
  for (Cell cell = 0; cell < CELLS; cell++) {
    EACH_HOUSE(house, fixed_houses_of(cell, rules->flags)) houses[house] |= only(cell);
  }
  if (rules->flags & (ANTI_KNIGHT | ANTI_KING)) add_chess_moves(geometry, rules->flags);

  bool well_formed = rules->group_count <= MAX_GROUPS;
  int counts[GROUP_KINDS] = {0};
  for (int i = 0; i < rules->group_count && i < MAX_GROUPS; i++) {
    const Group *group = &rules->groups[i];
    well_formed &= group->kind < GROUP_KINDS && add_group(geometry, houses, group, counts[group->kind]++);
  }

  for (House house = 0; house < MAX_HOUSES; house++) {
    if (any(houses[house])) add_house(geometry, house, houses[house]);
  }
  EACH_HOUSE(house, geometry->houses) relate_house(geometry, house);
  geometry->sums.cage_count = geometry->sums.count;
  derive_sums(&geometry->sums, houses);
  return well_formed;
}
