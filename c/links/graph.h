// The link graph that every chain is found in. A node claims that one of some cells is a digit.
#pragma once

#include "links/clash.h"
#include "links/targets.h"

// What a board has beyond these bounds is left out, which loses chains but never makes a wrong one.
enum {
  MAX_NODES = 2560,
  MAX_STRONG_LINKS = 2048,
  MAX_ENDS = 8192,
  MAX_WEAK_LINKS = 131072,
  NODE_SLOTS = 1024,
  NO_INDEX = 0xffff
};
enum { MAX_BATCHES = (CELLS * DIGITS + BATCH_SIZE - 1) / BATCH_SIZE };

// Kinds of strong link, in the order in which the graph takes them in.
enum { IN_CELL = 1, IN_HOUSE = 2, GROUPED = 4, IN_SET = 8, IN_BENT_SET = 16, STRONG_KINDS = 5 };
enum { IN_ANY_SET = IN_SET | IN_BENT_SET, EVERY_STRONG_KIND = (1 << STRONG_KINDS) - 1 };
// Kinds of weak link. TWINS is sight of a cell that has both of this one's two candidates. Only a chain that
// may use both sight and cells may go ACROSS_RULE, and at a chain's ends the three always go together.
enum { BY_SIGHT = 1, SAME_CELL = 2, TWINS = 4, ACROSS_RULE = 8 };

typedef uint16_t NodeId;

typedef struct {
  CellSet cells;
  CellSet seers; // the candidates of the digit that see all of `cells`
  uint8_t digit;
  uint8_t cell; // NO_CELL for a group
  uint16_t first_end, last_end;
  NodeId next_in_slot;
} Node;

// A strong link, or for a set a bundle of them: at most one of a strong link's nodes is false.
typedef struct {
  Ground ground;
  uint16_t first_end, end_count;
  uint8_t kind;
} StrongLink;

// One node's part in one strong link.
typedef struct {
  NodeId node;
  uint16_t link, next_of_node;
} End;

// Where a node's weak links are in the graph's list: within its cell, to twins, the rest by sight, across rules.
typedef struct {
  int same_cell, twins, others, across, end;
} WeakLinks;

typedef struct {
  uint8_t cell, digit;
} Candidate;

typedef struct {
  const Board *board;
  int kinds_built, node_count, link_count, end_count, candidate_count;
  int first_link[STRONG_KINDS + 1]; // in order of kind, and sets in order of size
  int nodes_up_to[STRONG_KINDS];    // how many nodes the links up to each kind use
  Node nodes[MAX_NODES];
  StrongLink links[MAX_STRONG_LINKS];
  End ends[MAX_ENDS];
  CellSet with_node[DIGITS]; // the candidates that are nodes by themselves
  NodeId node_of[DIGITS][CELLS];
  NodeId slots[NODE_SLOTS]; // of the groups, by their hash
  WeakLinks weak_of[MAX_NODES];
  NodeId weak[MAX_WEAK_LINKS];

  Candidate candidates[CELLS * DIGITS];
  // By batch, the candidates of each digit, in each cell, and in each cell's peers.
  Targets of_digit[MAX_BATCHES][DIGITS], in_cell[MAX_BATCHES][CELLS], in_sight[MAX_BATCHES][CELLS];
  // By batch and node, the candidates that can't be true together with the node: by sight, in its cell, and at all.
  Targets seeing[MAX_BATCHES][MAX_NODES], sharing_cell[MAX_BATCHES][MAX_NODES], excluded[MAX_BATCHES][MAX_NODES];
} Graph;

static inline void graph_clear(Graph *graph, const Board *board) {
  graph->board = board;
  graph->kinds_built = 0;
}

static inline const StrongLink *first_link_of(const Graph *graph, Mask kind) {
  return &graph->links[graph->first_link[lowest_bit(kind)]];
}

static inline Claim claim_of(const Node *node) { return (Claim){node->cells, node->digit}; }

// A node outside the graph, without the cells that lack the digit.
static inline Node node_claiming(const Board *board, CellSet cells, Digit digit) {
  cells &= board->holding[digit];
  uint8_t cell = count(cells) == 1 ? (uint8_t)first(cells) : NO_CELL;
  return (Node){.cells = cells, .seers = targets_of(board, cells, digit), .digit = (uint8_t)digit, .cell = cell};
}

// The nodes that these kinds of weak link lead to, up to `stop`.
static inline const NodeId *weak_neighbours(const Graph *graph, int node, Mask kinds, const NodeId **stop) {
  const WeakLinks *links = &graph->weak_of[node];
  *stop = &graph->weak[kinds & ACROSS_RULE ? links->end
                       : kinds & BY_SIGHT  ? links->across
                       : kinds & TWINS     ? links->others
                                           : links->twins];
  return &graph->weak[kinds & SAME_CELL ? links->same_cell : links->twins];
}

// For each node, the candidates of a batch that it excludes by these kinds of weak link.
static inline const Targets *excluded_targets(const Graph *graph, int batch, Mask kinds) {
  return (kinds == SAME_CELL ? graph->sharing_cell : kinds & SAME_CELL ? graph->excluded : graph->seeing)[batch];
}

// The kind of weak link between two nodes that needs no rule, or 0.
static inline Mask weak_kind(const Node *a, const Node *b) {
  if (a->digit != b->digit) return a->cell == b->cell && a->cell != NO_CELL ? SAME_CELL : 0;
  return within(b->cells, a->seers) ? BY_SIGHT : 0;
}

// The kind of weak link between two nodes, or 0.
static inline Mask any_weak_kind(const Board *board, const Node *a, const Node *b) {
  CellSet ruled_out[DIGITS];
  Mask kind = weak_kind(a, b);
  if (kind || is_classic(board) || none(a->cells & board->geometry->paired)) return kind;
  find_ruled_out(board, claim_of(a), ruled_out);
  return within(b->cells, ruled_out[b->digit]) ? ACROSS_RULE : 0;
}

// The candidates of a digit that are false if the node is true.
static inline CellSet excluded_by(const Board *board, const Node *node, Digit digit) {
  if (digit == node->digit) return node->seers;
  return node->cell == NO_CELL ? NO_BITS : node->cells & board->holding[digit];
}

// Makes sure that the graph has these kinds of strong link, and the weak links between their nodes.
// `places` are the board's, by house.
void graph_grow(Graph *graph, const Places *places, Mask kinds);

// Adds every strong link of one kind, and makes its nodes. The graph must have the kinds before it.
void add_strong_links(Graph *graph, const Places *places, Mask kind);
