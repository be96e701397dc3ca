#include "scan/variant/survey.h"

#include "scan/variant/sides.h"

void see_variant(Variant *variant, Traces *traces, const Straightened *grid, const Tiles *tiles, Network *network) {
  *variant = (Variant){0};
  Sides sides;
  Tints tints;
  measure_tints(&tints, grid, tiles);
  measure_sides(&sides, &tints);
  find_cages(variant, &traces->corners, &sides, grid, tiles, network);
  find_regions(variant, &sides);
  traces->odd_shades = find_shading(variant, &tints);
  traces->lines = find_lines(variant, &tints);
  traces->dots = traces->borders = 0;
  traces->outlined = NO_BITS;
  float least_dot = 1.2F * tints.least + 0.06F * tiles->contrast;
  for (int side = 0; side < SIDES; side++) {
    if (variant->cages[first_cell(side)] != variant->cages[second_cell(side)]) continue;
    traces->dots += sides.dots[side] > least_dot && !has(traces->lines.crossed[side >= SIDES / 2], first_cell(side));
    float extra_ink = sides.walls[EXTRA_INK][side];
    traces->borders +=
        !parts_boxes(side) && extra_ink > 0.6F * sides.walls[BOLDNESS][side] && extra_ink > 20 * tints.least;
    if (sides.walls[OUTLINE][side] > tints.least && sides.walls[DASHES][side] > 1.5F * tints.least)
      traces->outlined |=
          only(sides.outlines[side][0] > sides.outlines[side][1] ? first_cell(side) : second_cell(side));
  }
}

static int count_clashes(const Reading *reading, Referee *referee) {
  adopt_rules(referee, &reading->variant);
  int clashing = 0;
  for (Cell cell = 0; cell < CELLS; cell++) clashing += clashes(referee, reading->values, cell, reading->values[cell]);
  return clashing;
}

// A player's mistake makes one pair of digits clash, and a rule that isn't there makes several.
static void drop_if_broken(bool *rule, Reading *reading, Referee *referee) {
  if (!*rule) return;
  int with_it = count_clashes(reading, referee);
  *rule = false;
  *rule = with_it - count_clashes(reading, referee) <= 4;
}

void mend_variant(Reading *reading, const Traces *traces, Referee *referee) {
  Variant *variant = &reading->variant;
  drop_if_broken(&variant->has_windows, reading, referee);
  for (int way = 0; way < 2; way++) drop_if_broken(&variant->diagonals[way], reading, referee);
  mend_sums(reading, &traces->corners, referee);
  adopt_rules(referee, variant);
}

static bool has_one_solution(const Reading *reading, Referee *referee) {
  int solutions = solutions_of(referee, reading->values, given_cells(reading), NULL);
  // A killer may have no givens, and then every digit could be a mistake.
  if (!solutions && has_cages(&reading->variant)) solutions = solutions_of(referee, reading->values, NO_BITS, NULL);
  return solutions == 1;
}

// Ink that lines over a line, or a program's own arrows, can pass for a few faint marks. Those count only where the
// puzzle is seen to lack something.
static bool looks_like_more(const Reading *reading, const Traces *traces, bool is_lacking) {
  LinesSeen lines = traces->lines;
  bool has_groups = has_cages(&reading->variant) || reading->variant.regions[0];
  // Pencil marks near a side look like dashes too.
  CellSet outlined = traces->outlined;
  EACH_CELL(cell, traces->outlined) {
    if (reading->marks[cell]) outlined &= ~only(cell);
  }
  if (lines.broad >= 6 || traces->dots >= 10 || reading->variant.lacks_boxes) return true;
  return is_lacking && (lines.broad + lines.thin >= 2 || traces->dots >= 3 || count(outlined) >= 5 ||
                        ((traces->odd_shades >= 7 || traces->borders >= 16) && !has_groups));
}

// Sums of two digits, which pencil marks seldom look like, in cells that no cage was found for.
static CellSet stray_sums(const Variant *variant, const Corners *corners) {
  CellSet strays = NO_BITS;
  EACH_CELL(cell, has_cages(variant) ? ALL_CELLS & ~caged_cells(variant) : NO_BITS) {
    float chance = 0;
    for (int sum = 10; sum <= LARGEST_SUM; sum++) chance += corners->at[cell][sum];
    if (chance > 0.9F) strays |= only(cell);
  }
  return strays;
}

void judge_variant(Reading *reading, const Traces *traces, Referee *referee) {
  const float SURE_OF_SUM = 0.9F;
  Variant *variant = &reading->variant;
  variant->is_proven = has_one_solution(reading, referee);
  bool is_lacking = !variant->is_proven && solutions_of(referee, reading->values, given_cells(reading), NULL) > 1;
  CellSet strays = stray_sums(variant, &traces->corners);
  variant->has_unread = any(strays) || looks_like_more(reading, traces, is_lacking);
  EACH_CELL(cell, strays) reading->doubtful[cell] = true;
  for (Cell head = 0; head < CELLS && !variant->is_proven; head++)
    if (variant->cages[head] == head + 1)
      reading->doubtful[head] |= traces->corners.at[head][variant->sums[head]] < SURE_OF_SUM;
}
