// Checks a chain that a person wrote or drew, link by link.
#pragma once

#include "judge/written_chain.h"
#include "techniques/search.h"

typedef struct {
  ChainFault fault;
  int link;                      // the first that fails, or NO_LINK
  Node nodes[MAX_WRITTEN_NODES]; // as the board has them
} ChainRejection;

// What the chain's author says follows, for each cell.
typedef struct {
  const uint16_t *removals;  // a set of digits
  const uint8_t *placements; // 1-9, or 0
} Conclusion;

// Sends the steps that the chain is to the sink. Returns false, with the rejection filled in, if a link fails or the
// conclusion doesn't follow. Steps that were sent are then to be dropped.
bool judge_chain(Search *search, const Board *board, const WrittenChain *written, Conclusion conclusion,
                 ChainRejection *rejection);

// Sends a sound chain, which no finder found, as a step under its proper name, unless it proves nothing new.
// The search must be open, and listing.
void send_chain(Search *search, const Chain *chain);
