#include "scan/variant/survey.h"

// Turns a colour into the paper's, with its blurred edges.
static void wash_out(Tile *tile, Pixel paint, Pixel paper) {
  float depth = colour_distance(paint, paper);
  for (int y = 0; y < PATCH; y++)
    for (int x = 0; x < PATCH; x++) {
      Pixel *pixel = &tile->pixels[y][x];
      float detour = colour_distance(*pixel, paper) + colour_distance(*pixel, paint) - depth;
      *pixel = mixed(paper, *pixel, (uint32_t)limited(256 * (detour - 12) / (depth + 20), 0, 256));
    }
  tile->paper = paper;
}

static void wipe_margin(Tile *tile, int margin) {
  for (int y = 0; y < PATCH; y++)
    for (int x = 0; x < PATCH; x++)
      if (lesser(lesser(x, y), PATCH - 1 - greater(x, y)) < margin) tile->pixels[y][x] = tile->paper;
}

static bool is_inked(const Tile *tile, int x, int y) {
  return colour_distance(tile->pixels[y][x], tile->paper) > 0.25F * tile->contrast + 4;
}

// The sum ends at the first clear row of pixels. One that touches a digit stays.
static void wipe_sum(Tile *tile, int margin, int sum, float shift) {
  int widest = rounded(PATCH * ((sum < 10 ? 0.3F : 0.48F) + 1.5F * higher(shift, 0))),
      lowest = rounded(PATCH * (0.38F + shift));
  for (int y = greater(margin, 3), inked_rows = 0; y <= lowest; y++) {
    bool is_clear = true;
    for (int x = greater(margin, 3); x < widest - 4; x++) is_clear &= !is_inked(tile, x, y);
    inked_rows += !is_clear;
    if (!is_clear || inked_rows < 2) continue;
    for (int row = 0; row <= y; row++)
      for (int x = 0; x < widest; x++) tile->pixels[row][x] = tile->paper;
    return;
  }
}

CellSet wash_tiles(Tiles *tiles, const Variant *variant, const Traces *traces) {
  const LinesSeen *lines = &traces->lines;
  CellSet washed = caged_cells(variant);
  float ink = 0;
  for (Cell cell = 0; cell < CELLS; cell++) ink = higher(ink, tiles->at[cell].contrast);
  EACH_CELL(cell, lines->painted) {
    // A line that is as dark as the digits would take them with it.
    if (colour_distance(lines->paints[cell], lines->papers[cell]) > higher(0.7F * ink, 110)) continue;
    wash_out(&tiles->at[cell], lines->paints[cell], lines->papers[cell]);
    washed |= only(cell);
  }
  EACH_CELL(cell, caged_cells(variant)) {
    int margin = rounded(PATCH * traces->corners.inset) + 2;
    wipe_margin(&tiles->at[cell], margin);
    if (variant->sums[cell]) wipe_sum(&tiles->at[cell], margin, variant->sums[cell], traces->corners.shift);
  }
  EACH_CELL(cell, washed) measure_ink(&tiles->at[cell]);
  return washed;
}
