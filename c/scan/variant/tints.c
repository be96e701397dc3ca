#include "scan/variant/tints.h"

enum { RIM_POINTS = 32 };

// The rim's colour that is among the farthest from the ink's.
static Pixel paper_at_rim(const Straightened *grid, Cell cell, bool is_dark) {
  const float REACH = 0.39F;
  Pixel sorted[RIM_POINTS];
  for (int index = 0; index < RIM_POINTS; index++) {
    int quarter = index / 4;
    float along = REACH * ((float)quarter - 3.5F) / 4, aside = index % 2 ? REACH : -REACH;
    Pixel pixel =
        grid_pixel(grid, plus(middle_of(cell), index % 4 < 2 ? (Point){along, aside} : (Point){aside, along}));
    int place = index;
    for (; place > 0 && (brightness(sorted[place - 1]) > brightness(pixel)) == is_dark; place--)
      sorted[place] = sorted[place - 1];
    sorted[place] = pixel;
  }
  return sorted[RIM_POINTS / 5];
}

void measure_tints(Tints *tints, const Straightened *grid, const Tiles *tiles) {
  float polarity = 0, grains[CELLS];
  for (Cell cell = 0; cell < CELLS; cell++)
    polarity +=
        tiles->at[cell].polarity * tiles->at[cell].contrast + (float)(128 - brightness(tiles->at[cell].paper)) / 8;
  tints->grid = grid;
  for (Cell cell = 0; cell < CELLS; cell++) {
    tints->papers[cell] = paper_at_rim(grid, cell, polarity > 0);
    grains[cell] = colour_distance(tints->papers[cell], tiles->at[cell].paper);
  }
  tints->least = 9 + 2.5F * quantile(grains, CELLS, 0.4F);
}

float tint_at(const Tints *tints, Point place) {
  Cell cell = clamped((int)place.y, 0, SIDE - 1) * SIDE + clamped((int)place.x, 0, SIDE - 1);
  return colour_distance(grid_pixel(tints->grid, place), tints->papers[cell]);
}

// The share of the shape's border at which its cells differ from their neighbours, all in the same way.
// Light falls unevenly on paper, and a highlight covers some cells, so only neighbours are compared.
static float shaded_share(const Tints *tints, CellSet shape, CellSet ignored) {
  Floats steps[4 * CELLS], usual = {0};
  int count = 0, alike = 0;
  for (Cell cell = 0; cell < CELLS; cell++)
    for (int stride = 1; stride <= SIDE; stride += SIDE - 1) {
      Cell next = cell + stride;
      if (next >= CELLS || (stride == 1 && next % SIDE == 0) || has(shape, cell) == has(shape, next)) continue;
      if (has(ignored & ~shape, cell) || has(ignored & ~shape, next)) continue;
      Floats step = colour_of(tints->papers[cell]) - colour_of(tints->papers[next]);
      steps[count++] = has(shape, cell) ? step : -step;
    }
  for (int index = 0; index < 3; index++) {
    float levels[4 * CELLS];
    for (int at = 0; at < count; at++) levels[at] = steps[at][index];
    usual[index] = median(levels, count);
  }
  float size = colour_size(usual);
  for (int at = 0; at < count; at++) alike += colour_size(steps[at] - usual) < 0.7F * size;
  return size > 5 ? (float)alike / (float)count : 0;
}

// The cells that are unlike most others, unless they are whole boxes or lie where a selected cell lights up its houses.
static int count_odd_shades(const Tints *tints, CellSet explained) {
  CellSet shaded = ALL_CELLS;
  for (Cell model = 0; model < CELLS; model++) {
    CellSet unlike = NO_BITS;
    for (Cell cell = 0; cell < CELLS; cell++)
      if (colour_distance(tints->papers[cell], tints->papers[model]) > tints->least + 4) unlike |= only(cell);
    if (count(unlike) < count(shaded)) shaded = unlike;
  }
  int in_box[DIGITS] = {0}, fewest = CELLS;
  EACH_CELL(cell, shaded) in_box[classic_box_of(cell) - FIRST_BOX]++;
  for (Cell selected = 0; selected < CELLS; selected++) {
    int others = 0;
    EACH_CELL(cell, shaded & ~explained) {
      others += row_of(cell) != row_of(selected) && column_of(cell) != column_of(selected) &&
                in_box[classic_box_of(cell) - FIRST_BOX] < DIGITS;
    }
    fewest = lesser(fewest, others);
  }
  return fewest;
}

int find_shading(Variant *variant, const Tints *tints) {
  const float MOSTLY = 0.7F;
  CellSet windows = window_cells(), diagonals[2] = {diagonal_cells(0), diagonal_cells(1)}, explained = NO_BITS;
  variant->has_windows = shaded_share(tints, windows, NO_BITS) > MOSTLY;
  if (variant->has_windows) explained = windows;
  for (int way = 0; way < 2; way++) {
    if (shaded_share(tints, diagonals[way], diagonals[!way]) <= MOSTLY) continue;
    variant->diagonals[way] = true;
    explained |= diagonals[way];
  }
  return count_odd_shades(tints, explained);
}
