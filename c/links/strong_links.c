#include "links/graph.h"

#include "links/sets.h"

// A node to be.
typedef struct {
  CellSet cells, seers;
  Digit digit;
} Draft;

static Draft draft_node(const Board *board, House house, Mask places, Digit digit) {
  return (Draft){cells_at(board, house, places), board->holding[digit] & seeing_places(board, house, places), digit};
}

static NodeId add_node(Graph *graph, const Draft *draft, Cell cell, NodeId next_in_slot) {
  graph->nodes[graph->node_count] =
      (Node){draft->cells, draft->seers, (uint8_t)draft->digit, (uint8_t)cell, NO_INDEX, NO_INDEX, next_in_slot};
  return (NodeId)graph->node_count++;
}

static NodeId candidate_node(Graph *graph, Cell cell, Digit digit) {
  if (!has(graph->with_node[digit], cell)) {
    Draft draft = {only(cell), graph->board->holding[digit] & peers_of(graph->board, cell), digit};
    graph->with_node[digit] |= only(cell);
    graph->node_of[digit][cell] = add_node(graph, &draft, cell, NO_INDEX);
  }
  return graph->node_of[digit][cell];
}

static NodeId node_for(Graph *graph, const Draft *draft) {
  CellSet cells = draft->cells;
  if (count(cells) == 1) return candidate_node(graph, first(cells), draft->digit);
  uint64_t last_cells_and_digit = cells[1] * DIGITS + (unsigned)draft->digit;
  NodeId *slot = &graph->slots[hash_pair(cells[0], last_cells_and_digit) % NODE_SLOTS];
  for (NodeId id = *slot; id != NO_INDEX; id = graph->nodes[id].next_in_slot) {
    if (graph->nodes[id].digit == draft->digit && same(graph->nodes[id].cells, cells)) return id;
  }
  return *slot = add_node(graph, draft, NO_CELL, *slot);
}

static bool begin_link(Graph *graph, Mask kind, Ground ground, int size) {
  if (graph->link_count == MAX_STRONG_LINKS || graph->end_count + size > MAX_ENDS ||
      graph->node_count + size > MAX_NODES)
    return false;
  graph->links[graph->link_count++] = (StrongLink){ground, (uint16_t)graph->end_count, (uint16_t)size, (uint8_t)kind};
  return true;
}

static void add_end(Graph *graph, NodeId id) {
  Node *node = &graph->nodes[id];
  uint16_t end = (uint16_t)graph->end_count++;
  graph->ends[end] = (End){id, (uint16_t)(graph->link_count - 1), NO_INDEX};
  *(node->first_end == NO_INDEX ? &node->first_end : &graph->ends[node->last_end].next_of_node) = end;
  node->last_end = end;
}

static void add_link(Graph *graph, Mask kind, Ground ground, const Draft *drafts, int size) {
  if (!begin_link(graph, kind, ground, size)) return;
  for (const Draft *draft = drafts; draft < drafts + size; draft++) add_end(graph, node_for(graph, draft));
}

static void add_cell_link(Graph *graph, Cell cell) {
  if (!begin_link(graph, IN_CELL, in_set(only(cell)), 2)) return;
  EACH_DIGIT(digit, graph->board->candidates[cell]) add_end(graph, candidate_node(graph, cell, digit));
}

// No chain could go on from a set's digit that nothing sees.
static void add_set_link(Graph *graph, const Places *places, const AlmostLockedSet *set) {
  Draft drafts[DIGITS];
  int size = 0;
  EACH_DIGIT(digit, set->digits) {
    drafts[size] = draft_node(graph->board, set->house, set->places & places[set->house][digit], digit);
    size += any(drafts[size].seers);
  }
  if (size >= 2) add_link(graph, IN_SET, in_set(cells_at(graph->board, set->house, set->places)), drafts, size);
}

static void add_bent_set_link(Graph *graph, CellSet cells, DigitSet digits) {
  const Board *board = graph->board;
  Draft drafts[DIGITS];
  int size = 0;
  EACH_DIGIT(digit, digits) {
    drafts[size] = (Draft){cells & board->holding[digit], targets_of(board, cells, digit), digit};
    size += any(drafts[size].seers);
  }
  if (size >= 2) add_link(graph, IN_BENT_SET, in_set(cells), drafts, size);
}

// A set is still almost locked with a cell from outside its house, if the cell brings one new digit and sees the set's
// cells for each of its others. With just one other, that would be an ordinary weak link.
static void add_bent_set_links(Graph *graph, const StrongLink *set) {
  const Board *board = graph->board;
  const End *ends = &graph->ends[set->first_end];
  DigitSet digits = digits_in(board, set->ground.set);
  CellSet unseen[DIGITS], seeing_a_digit = NO_BITS; // `unseen` candidates don't see all of their digit in the set
  __builtin_memcpy(unseen, board->holding, sizeof unseen);
  for (int i = 0; i < set->end_count; i++) {
    const Node *node = &graph->nodes[ends[i].node];
    unseen[node->digit] &= ~node->seers;
    seeing_a_digit |= node->seers;
  }
  CellSet with_new_digit = NO_BITS, with_two_new = NO_BITS, with_unseen_digit = NO_BITS;
  EACH_DIGIT(digit, digits) with_unseen_digit |= unseen[digit];
  EACH_DIGIT(digit, ALL_DIGITS & ~digits) {
    with_two_new |= with_new_digit & unseen[digit];
    with_new_digit |= unseen[digit];
  }
  CellSet unfit = with_two_new | with_unseen_digit | two_candidate_cells(board) | seeing_all(board, set->ground.set);
  EACH_CELL(cell, with_new_digit & seeing_a_digit & ~unfit) {
    // The digits that the cell shares with the set already have their links.
    add_bent_set_link(graph, set->ground.set | only(cell), digits ^ board->candidates[cell]);
  }
}

// A pair that is alone in two houses is linked once, in the first.
static void add_pair_links(Graph *graph, const Places *places, Digit digit) {
  const Board *board = graph->board;
  HouseSet with_pair = houses_with_pair(board, places, digit);
  EACH_HOUSE(house, with_pair) {
    Cell a = cell_in_house(board, house, lowest_bit(places[house][digit]));
    Cell b = cell_in_house(board, house, highest_bit(places[house][digit]));
    if (first_house(houses_of(board, a) & houses_of(board, b) & with_pair) != house) continue;
    if (!begin_link(graph, IN_HOUSE, in_house(house), 2)) return;
    add_end(graph, candidate_node(graph, a, digit));
    add_end(graph, candidate_node(graph, b, digit));
  }
}

// The house's crossings, as bits, that split the places so that the rest is one cell or lies in a crossing too.
static uint64_t splitting_crossings(const HouseShape *shape, Mask places) {
  uint64_t splitting = 0;
  for (int i = 0; i < shape->crossing_count; i++) {
    Mask some = places & shape->crossings[i], rest = places & ~some;
    splitting |= (uint64_t)((some != 0) & has_places(shape->groups, rest)) << i;
  }
  return splitting;
}

static void add_group_links(Graph *graph, House house, Digit digit, Mask places) {
  const Board *board = graph->board;
  const HouseShape *shape = shape_of_house(board, house);
  Mask splits[MAX_HOUSES];
  int split_count = 0;
  EACH_HOUSE(crossing, splitting_crossings(shape, places)) {
    Mask some = places & shape->crossings[crossing], rest = places & ~some;
    bool is_new = true;
    for (int earlier = 0; earlier < split_count; earlier++)
      is_new &= splits[earlier] != some && splits[earlier] != rest;
    if (!is_new) continue;
    splits[split_count++] = some;
    Draft drafts[] = {draft_node(board, house, some, digit), draft_node(board, house, rest, digit)};
    add_link(graph, GROUPED, in_house(house), drafts, 2);
  }
}

void add_strong_links(Graph *graph, const Places *places, Mask kind) {
  const Board *board = graph->board;
  if (kind == IN_CELL) {
    EACH_CELL(cell, two_candidate_cells(board)) add_cell_link(graph, cell);
  } else if (kind == IN_HOUSE) {
    for (Digit digit = 0; digit < DIGITS; digit++) add_pair_links(graph, places, digit);
  } else if (kind == GROUPED) {
    __builtin_memset(graph->slots, 0xff, sizeof graph->slots);
    for (Digit digit = 0; digit < DIGITS; digit++) {
      HouseSet with_more = 0;
      EACH_HOUSE(house, all_houses(board)) with_more |= (HouseSet)(bit_count(places[house][digit]) > 2) << house;
      EACH_HOUSE(house, with_more) add_group_links(graph, house, digit, places[house][digit]);
    }
  } else if (kind == IN_SET) {
    AlmostLockedSet sets[MAX_SETS];
    int set_count = find_almost_locked_sets(board, sets);
    for (int i = 0; i < set_count; i++) add_set_link(graph, places, &sets[i]);
  } else {
    for (const StrongLink *set = first_link_of(graph, IN_SET); set < first_link_of(graph, IN_BENT_SET); set++)
      add_bent_set_links(graph, set);
  }
}
