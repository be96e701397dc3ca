// The parameters that stand in each row of the ladder.
#pragma once

#include "links/sweep.h"

typedef enum { FINLESS, FINNED, SASHIMI } Fins;

// See chains/precheck.c. They look for all that a turbot fish, an AIC, or an AIC with sets can remove.
typedef enum { NO_PRECHECK, TURBOTS, CHAINS, SET_CHAINS, PRECHECK_COUNT } Precheck;

enum { LONGEST_BRANCH = 12 };

typedef struct {
  HouseSet bases;     // the houses that locked candidates start from
  ChainRule chain;    // the links that a chain, or a branch of a forcing chain, may use
  uint8_t difficulty; // in tenths
  uint8_t size;       // the cells of a subset or a bent set, the lines of a fish, or the most links in a branch
  uint8_t fins, precheck;
  bool single, needs_clues; // the second has no step on a classic board
  bool chain_wing;          // a wing that is neither a bent set nor a W-Wing
} Rung;

extern const Rung RUNGS[TECHNIQUE_COUNT];

static inline int base_difficulty(Technique technique) { return RUNGS[technique].difficulty; }
