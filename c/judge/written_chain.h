// A chain as a person wrote it, and the check of each of its links.
#pragma once

#include "links/sweep.h"

// The nodes of the longest chain, with one more at each end for a target or a loop's return.
enum { MAX_WRITTEN_NODES = 2 * MAX_CHAIN + 2, NO_LINK = 255 };

typedef struct {
  CellSet cells;
  DigitSet digits; // several stand for what is left of a set: the link beside it picks one
  bool strong;     // its link to the next node
} WrittenNode;

// A loop ends with its first node again.
typedef struct {
  WrittenNode nodes[MAX_WRITTEN_NODES];
  int count;
} WrittenChain;

// web/engine/chain.ts says what each code puts in the fields.
typedef struct {
  CellSet cells;
  DigitSet digits;
  Word code;
  House house;
} ChainFault;

// Each returns whether the link holds, and if not fills in the fault.
bool check_weak_link(const Board *board, const Node *from, const Node *to, ChainFault *fault);
// `written` is the pair of nodes that `from` and `to` come from. A link that holds only by counting, in a set that
// isn't almost locked, is a strong link of kind 0, with the fault filled in too.
bool check_strong_link(const Board *board, const WrittenNode *written, const Node *from, const Node *to,
                       StrongLink *link, ChainFault *fault);

// Reads each link such as (47)(r8c1=r8c79), if the board bears it out, as the almost locked set that the house's other
// cells are. The chain is checked afterwards, like any other.
void rewrite_hidden_sets(const Board *board, WrittenChain *chain);
