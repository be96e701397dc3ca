// The two small convolutional networks: one reads a cell, and one a cage's sum. c/scan/train has their twins.
#pragma once

#include "scan/read/patch.h"

// The classes. 1 to 9 are the digits.
enum { NOTHING = 0, FOREIGN = 10 };
// It looks for a pencil mark at this many spots across and down the cell.
enum { SPOTS = 12 };
enum { LARGEST_SUM = 45 };

typedef struct {
  // The chances for what has the middle of the cell to itself. FOREIGN is a letter, a turned digit and the like.
  float lone[FOREIGN + 1];
  // That digit's height and the width of its strokes, as shares of the cell, and the log odds that a hand wrote it.
  float height, stroke, by_hand;
  float spots[SPOTS][SPOTS][DIGITS + 1];
} Glance;

// The chance of each number in a cell's corner, where 0 is none.
typedef float SumChances[LARGEST_SUM + 1];

enum { WEIGHT_COUNT = 90112 + 38656, OUTPUT_COUNT = 272 + 144, WEIGHT_BYTES = WEIGHT_COUNT + 2 * 4 * OUTPUT_COUNT };
// The largest layer's outputs, with their rim of zeros.
enum { FEATURES = 26 * 26 * 16 };

typedef struct {
  float weights[WEIGHT_COUNT], biases[OUTPUT_COUNT];
  float features[2][FEATURES];
} Network;

// From the bytes of weights.bin.
void load_network(Network *network, const uint8_t packed[WEIGHT_BYTES]);
void glance_at_patch(Glance *glance, Network *network, const Patch *patch);
void read_sum(SumChances chances, Network *network, const Patch *patch);

// These run the network over a board.
void glance_at(Glance *glance, const Tiles *tiles, Cell cell, Network *network);
// How often the mesh must be turned() for the digits to stand upright.
int turns_needed(const Glance glances[CELLS], const Tiles *tiles, Network *network);

static inline float chance_of_digit(const Glance *glance) { return 1 - glance->lone[NOTHING] - glance->lone[FOREIGN]; }
