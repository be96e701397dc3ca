#include "scan/read/network.h"

#include <string.h>

enum { PROBES = 14 };
// c/scan/train/examples.py has the same number.
static const float TALLEST_SPOTTED = 0.4F;

// The longest run of rows with ink near the cell's middle, as a share of the cell.
static float height_of_ink(const Tile *tile, float guess) {
  int reach = clamped(rounded(0.45F * guess * PATCH), 3, PATCH / 3);
  float longest = 0, run = 0;
  for (int y = 3; y < PATCH - 3; y++) {
    float ink = 0;
    for (int x = PATCH / 2 - reach; x < PATCH / 2 + reach; x++)
      ink = higher(ink, colour_distance(tile->pixels[y][x], tile->paper));
    ink /= tile->contrast + 1;
    run = ink > 0.3F ? run + lower(1.5F * ink, 1) : 0;
    longest = higher(longest, run);
  }
  return longest / PATCH;
}

// A small digit is read as a mark too, and from nearer by.
static void second_opinion(Glance *glance) {
  float shares[DIGITS + 1], total = 1e-9F, any_digit = chance_of_digit(glance);
  for (int value = 1; value <= DIGITS; value++) {
    float spotted = 0;
    for (int row = SPOTS / 2 - 2; row < SPOTS / 2 + 2; row++)
      for (int column = SPOTS / 2 - 2; column < SPOTS / 2 + 2; column++)
        spotted = higher(spotted, glance->spots[row][column][value]);
    total += shares[value] = glance->lone[value] * (spotted + 0.02F);
  }
  for (int value = 1; value <= DIGITS; value++) glance->lone[value] = any_digit * shares[value] / total;
}

void glance_at(Glance *glance, const Tiles *tiles, Cell cell, Network *network) {
  // No ink is this faint, and most of the time goes to the network.
  if (tiles->at[cell].contrast < 0.03F * tiles->contrast + 1) {
    memset(glance, 0, sizeof *glance);
    glance->lone[NOTHING] = 1;
    return;
  }
  Patch patch;
  make_patch(&patch, &tiles->at[cell], tiles->contrast);
  glance_at_patch(glance, network, &patch);
  // The network's guess is rough, but isn't misled by what touches the digit.
  float height = height_of_ink(&tiles->at[cell], glance->height);
  // Blur breaks a larger digit's thin strokes.
  float least = glance->height < 0.3F ? 0.65F : 0.88F;
  if (height > least * glance->height && height < 1.5F * glance->height) glance->height = height;
  if (glance->height < TALLEST_SPOTTED) second_opinion(glance);
}

static void turn(Patch *patch) {
  Patch before = *patch;
  for (int y = 0; y < PATCH; y++)
    for (int x = 0; x < PATCH; x++) memcpy(patch->at[y][x], before.at[PATCH - 1 - x][y], sizeof patch->at[y][x]);
}

static bool looks_upright(const Glance glances[CELLS]) {
  float digits = 0, foreign = 0;
  for (Cell cell = 0; cell < CELLS; cell++) {
    digits += chance_of_digit(&glances[cell]);
    foreign += glances[cell].lone[FOREIGN];
  }
  return foreign <= 0.05F * digits;
}

int turns_needed(const Glance glances[CELLS], const Tiles *tiles, Network *network) {
  if (looks_upright(glances)) return 0;
  float votes[4] = {0};
  // A stride that shares no factor with 81 spreads the probes over the board.
  for (int step = 0, probes = 0; step < CELLS && probes < PROBES; step++) {
    Cell cell = step * 31 % CELLS;
    if (glances[cell].lone[NOTHING] > 0.5F) continue;
    probes++;
    votes[0] += chance_of_digit(&glances[cell]);
    Patch patch;
    make_patch(&patch, &tiles->at[cell], tiles->contrast);
    for (int turns = 1; turns < 4; turns++) {
      Glance glance;
      turn(&patch);
      glance_at_patch(&glance, network, &patch);
      votes[turns] += chance_of_digit(&glance);
    }
  }
  int best = 0;
  for (int turns = 1; turns < 4; turns++)
    if (votes[turns] > votes[best] + 0.5F) best = turns;
  return best;
}
