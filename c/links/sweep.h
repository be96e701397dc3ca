// The one shortest-chain search. It supposes that a target is true and follows weak and strong links in turn, breadth
// first. If that makes a node true which excludes the target, the target is false.
// Each node holds a set of targets, so a whole batch of them is swept at once.
#pragma once

#include "links/graph.h"

enum { MAX_CHAIN = 24, LONGEST_PATTERN = 4 }; // in strong links

// The links that a kind of chain may use. A pattern has a set length, and kinds for each link: the first weak link
// comes from the target, and the last goes back to it. Otherwise `length` is 0, and the first kinds hold throughout.
typedef struct {
  uint8_t length;
  uint8_t strong[LONGEST_PATTERN];
  uint8_t weak[LONGEST_PATTERN + 1];
} ChainRule;

static inline Mask strong_kinds_at(const ChainRule *rule, int index) { return rule->strong[rule->length ? index : 0]; }
static inline Mask weak_kinds_at(const ChainRule *rule, int index) { return rule->weak[rule->length ? index : 0]; }

// Strong link i joins nodes 2i and 2i+1. If the first node is false, the last is true.
typedef struct {
  int length;
  bool ring; // the last node has a weak link to the first
  const Node *nodes[2 * MAX_CHAIN];
  const StrongLink *links[MAX_CHAIN];
} Chain;

static inline const Node *last_node(const Chain *chain) { return chain->nodes[2 * chain->length - 1]; }

static inline Mask kinds_of_links(const Chain *chain) {
  Mask kinds = 0;
  for (int i = 0; i < chain->length; i++) kinds |= chain->links[i]->kind;
  return kinds;
}

static inline DigitSet digits_of_chain(const Chain *chain) {
  DigitSet digits = 0;
  for (int i = 0; i < 2 * chain->length; i++) digits |= bit(chain->nodes[i]->digit);
  return digits;
}

static inline CellSet cells_of_chain(const Chain *chain) {
  CellSet cells = NO_BITS;
  for (int i = 0; i < 2 * chain->length; i++) cells |= chain->nodes[i]->cells | chain->links[i / 2]->ground.set;
  return cells;
}

typedef struct {
  const Graph *graph;
  const ChainRule *rule;
  int batch, depth;
  int node_count; // the graph's first nodes are all that the rule can use
  // The targets that make each node false before the next strong link, and true by it.
  const Targets *made_false[MAX_CHAIN];
  Targets made_true[MAX_CHAIN][MAX_NODES], ever_true[MAX_NODES];
  Targets refuted; // the targets that the latest links have proved false
  Targets false_rows[MAX_CHAIN][MAX_NODES];
} Sweep;

static inline Mask all_strong_kinds(const ChainRule *rule) {
  Mask kinds = 0;
  for (int index = 0; index < LONGEST_PATTERN; index++) kinds |= rule->strong[index];
  return kinds;
}

void sweep_start(Sweep *sweep, const Graph *graph, const ChainRule *rule, int batch);

// Goes one strong link further for these targets, and returns those that reached anything new.
Targets sweep_advance(Sweep *sweep, Targets targets);

typedef bool ChainFilter(const Board *board, const Chain *chain, int argument);

typedef struct {
  int target, length;
  ChainFilter *filter; // null takes any chain
  int filter_argument;
} ChainQuery;

// Traces how the target made this node true, preferring small sets. Returns whether a chain passed the filter.
bool sweep_trace(const Sweep *sweep, const ChainQuery *query, int last, Chain *chain);

// How much of a chain there is to read: links count for most, and then the cells in groups and sets.
int chain_effort(const Chain *chain);
