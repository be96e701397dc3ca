#include "links/graph.h"

static int batch_count(const Graph *graph) { return (graph->candidate_count + BATCH_SIZE - 1) / BATCH_SIZE; }

static void find_candidates_in_sight(const Board *board, const Targets in_cell[CELLS], Targets in_sight[CELLS]) {
  Targets in_house[MAX_HOUSES];
  EACH_HOUSE(house, all_houses(board)) {
    Targets all = NO_TARGETS;
    for (int place = 0; place < 9; place++) all = either(all, in_cell[cell_in_house(board, house, place)]);
    in_house[house] = all;
  }
  EACH_CELL(cell, board->open) {
    Targets all = NO_TARGETS;
    CellSet other_peers = peers_of(board, cell);
    EACH_HOUSE(house, houses_of(board, cell)) {
      all = either(all, in_house[house]);
      other_peers &= ~house_cells(board, house);
    }
    EACH_CELL(peer, other_peers) all = either(all, in_cell[peer]);
    in_sight[cell] = without(all, in_cell[cell]);
  }
}

static void start(Graph *graph) {
  const Board *board = graph->board;
  graph->node_count = graph->link_count = graph->end_count = graph->first_link[0] = 0;
  graph->candidate_count = count_candidates(board);
  int batches = batch_count(graph);
  __builtin_memset(graph->with_node, 0, sizeof graph->with_node);
  __builtin_memset(graph->of_digit, 0, sizeof graph->of_digit);
  __builtin_memset(graph->in_cell, 0, (unsigned)batches * sizeof graph->in_cell[0]);
  unsigned number = 0;
  for (Digit digit = 0; digit < DIGITS; digit++) {
    EACH_CELL(cell, board->holding[digit]) {
      add_target(&graph->of_digit[number / BATCH_SIZE][digit], (int)(number % BATCH_SIZE));
      add_target(&graph->in_cell[number / BATCH_SIZE][cell], (int)(number % BATCH_SIZE));
      graph->candidates[number++] = (Candidate){(uint8_t)cell, (uint8_t)digit};
    }
  }
  for (int batch = 0; batch < batches; batch++)
    find_candidates_in_sight(board, graph->in_cell[batch], graph->in_sight[batch]);
}

static void find_excluded_candidates(Graph *graph, int batch, int id) {
  const Node *node = &graph->nodes[id];
  Targets of_digit = graph->of_digit[batch][node->digit], seeing = of_digit, sharing_cell = NO_TARGETS;
  if (node->cell == NO_CELL) {
    EACH_CELL(cell, node->cells) seeing = both(seeing, graph->in_sight[batch][cell]);
  } else {
    seeing = both(seeing, graph->in_sight[batch][node->cell]);
    sharing_cell = without(graph->in_cell[batch][node->cell], of_digit);
  }
  graph->seeing[batch][id] = seeing;
  graph->sharing_cell[batch][id] = sharing_cell;
  graph->excluded[batch][id] = either(seeing, sharing_cell);
}

static void exclude_across_rules(Graph *graph, int id) {
  CellSet ruled_out[DIGITS];
  if (!find_ruled_out_across(graph->board, claim_of(&graph->nodes[id]), ruled_out)) return;
  for (int batch = 0; batch < batch_count(graph); batch++) {
    for (Digit digit = 0; digit < DIGITS; digit++) {
      EACH_CELL(cell, ruled_out[digit])
        add_targets(&graph->excluded[batch][id], both(graph->in_cell[batch][cell], graph->of_digit[batch][digit]));
    }
  }
}

// The groups, digit by digit.
typedef struct {
  uint16_t group_start[DIGITS + 1];
  NodeId groups[MAX_NODES];
  CellSet group_cells[MAX_NODES];
  uint16_t with_node[CELLS]; // the digits whose candidates are nodes
} Directory;

static void fill_directory(const Graph *graph, Directory *directory) {
  int next[DIGITS + 1] = {0};
  for (int id = 0; id < graph->node_count; id++) next[graph->nodes[id].digit + 1] += graph->nodes[id].cell == NO_CELL;
  for (Digit digit = 0; digit < DIGITS; digit++) next[digit + 1] += next[digit];
  for (Digit digit = 0; digit <= DIGITS; digit++) directory->group_start[digit] = (uint16_t)next[digit];
  __builtin_memset(directory->with_node, 0, sizeof directory->with_node);
  for (int id = 0; id < graph->node_count; id++) {
    const Node *node = &graph->nodes[id];
    if (node->cell == NO_CELL) {
      directory->group_cells[next[node->digit]] = node->cells;
      directory->groups[next[node->digit]++] = (NodeId)id;
    } else {
      directory->with_node[node->cell] |= (uint16_t)bit(node->digit);
    }
  }
}

static int list_links_across_rules(Graph *graph, const Directory *directory, const Node *node, int total) {
  CellSet ruled_out[DIGITS], across[DIGITS];
  if (!find_ruled_out_across(graph->board, claim_of(node), across)) return total;
  find_ruled_out(graph->board, claim_of(node), ruled_out);
  for (Digit digit = 0; digit < DIGITS; digit++) {
    if (none(across[digit])) continue;
    EACH_CELL(cell, across[digit] & graph->with_node[digit]) graph->weak[total++] = graph->node_of[digit][cell];
    for (int group = directory->group_start[digit]; group < directory->group_start[digit + 1]; group++) {
      CellSet cells = directory->group_cells[group];
      if (any(cells & across[digit]) && within(cells, ruled_out[digit]))
        graph->weak[total++] = directory->groups[group];
    }
  }
  return total;
}

static int list_weak_links(Graph *graph, const Directory *directory, int id, int total) {
  const Node *node = &graph->nodes[id];
  WeakLinks *links = &graph->weak_of[id];
  NodeId *weak = graph->weak;
  CellSet seen = node->seers & graph->with_node[node->digit], twins = NO_BITS;
  links->same_cell = total;
  if (node->cell != NO_CELL) {
    DigitSet others = graph->board->candidates[node->cell] & ~bit(node->digit);
    if (one_bit(others)) twins = seen & graph->board->holding[lowest_bit(others)];
    EACH_DIGIT(digit, others & directory->with_node[node->cell]) weak[total++] = graph->node_of[digit][node->cell];
  }
  links->twins = total;
  EACH_CELL(cell, twins) weak[total++] = graph->node_of[node->digit][cell];
  links->others = total;
  EACH_CELL(cell, seen & ~twins) weak[total++] = graph->node_of[node->digit][cell];
  CellSet seers = node->seers;
  int stop = count(seers) > 1 ? directory->group_start[node->digit + 1] : 0;
  for (int group = directory->group_start[node->digit]; group < stop; group++) {
    weak[total] = directory->groups[group];
    total += within(directory->group_cells[group], seers);
  }
  links->across = total;
  return links->end = any(node->cells & graph->board->geometry->paired)
                          ? list_links_across_rules(graph, directory, node, total)
                          : total;
}

static void find_weak_links(Graph *graph) {
  Directory directory;
  fill_directory(graph, &directory);
  int total = 0;
  for (int id = 0; id < graph->node_count; id++) {
    graph->weak_of[id] = (WeakLinks){0};
    if (total + graph->node_count < MAX_WEAK_LINKS) total = list_weak_links(graph, &directory, id, total);
  }
}

void graph_grow(Graph *graph, const Places *places, Mask kinds) {
  // Each growth finds the weak links anew, so kinds that are mostly wanted together are added together.
  kinds |= IN_CELL | IN_HOUSE | (kinds & IN_SET ? IN_BENT_SET : 0);
  if (kinds < bit(graph->kinds_built)) return;
  if (!graph->kinds_built) start(graph);
  int old_nodes = graph->node_count;
  while (kinds >= bit(graph->kinds_built)) {
    add_strong_links(graph, places, bit(graph->kinds_built));
    graph->nodes_up_to[graph->kinds_built] = graph->node_count;
    graph->first_link[++graph->kinds_built] = graph->link_count;
  }
  for (int batch = 0; batch < batch_count(graph); batch++) {
    for (int id = old_nodes; id < graph->node_count; id++) find_excluded_candidates(graph, batch, id);
  }
  for (int id = old_nodes; id < graph->node_count && any(graph->board->geometry->paired); id++)
    exclude_across_rules(graph, id);
  find_weak_links(graph);
}
