// Full grids, and jigsaws, for the generator to start from.
#pragma once

#include "grid/board.h"

// Chance that is the same on every machine.
typedef uint64_t Random;

// A 64-bit counter, scrambled by multiplying and folding.
static inline int random_below(Random *random, int bound) {
  uint64_t mixed = *random += 0x9e3779b97f4a7c15ULL;
  mixed = (mixed ^ (mixed >> 33)) * 0xff51afd7ed558ccdULL;
  mixed = (mixed ^ (mixed >> 33)) * 0xc4ceb9fe1a85ec53ULL;
  return (int)(((mixed >> 32) * (uint64_t)bound) >> 32);
}

static inline void shuffle(Random *random, uint8_t *items, int length) {
  for (int i = 0; i < length; i++) {
    int other = random_below(random, i + 1);
    items[i] = other == i ? 0 : items[other];
    items[other] = (uint8_t)i;
  }
}

// Under variant rules this can fail, and then returns false.
bool random_grid(Random *random, const Geometry *geometry, Board *grid);

// Makes the rules a jigsaw's, and the geometry theirs, with a grid that keeps them and breaks the boxes. It too can
// fail.
bool random_jigsaw(Random *random, Rules *rules, Geometry *geometry, Board *grid);
