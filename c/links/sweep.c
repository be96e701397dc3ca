#include "links/sweep.h"

// Chains tried against a filter in one trace.
enum { TRACE_WORK = 256, LINK_EFFORT = 64 };

static void clear(Targets *row, int node_count) { __builtin_memset(row, 0, (unsigned)node_count * sizeof(Targets)); }

void sweep_start(Sweep *sweep, const Graph *graph, const ChainRule *rule, int batch) {
  sweep->graph = graph;
  sweep->rule = rule;
  sweep->batch = batch;
  sweep->depth = 0;
  sweep->node_count = graph->nodes_up_to[highest_bit(all_strong_kinds(rule))];
  sweep->made_false[0] = excluded_targets(graph, batch, rule->weak[0]);
  clear(sweep->ever_true, sweep->node_count);
}

// Weak links go both ways, so each node gathers from its neighbours, which stores less than handing targets out.
static void cross_weak_links(const Graph *graph, int node_count, Mask kinds, const Targets *made_true,
                             Targets *made_false) {
  for (int node = 0; node < node_count; node++) {
    Targets targets = NO_TARGETS;
    const NodeId *stop, *other = weak_neighbours(graph, node, kinds, &stop);
    for (; other < stop; other++) add_targets(&targets, made_true[*other]);
    made_false[node] = targets;
  }
}

// A strong link makes each of its nodes true for the targets that make another of them false.
static void cross_links(const Graph *graph, Mask kinds, const Targets *made_false, Targets *made_true) {
  clear(made_true, graph->node_count);
  EACH_BIT(kind, kinds) {
    const StrongLink *stop = first_link_of(graph, bit(kind + 1));
    for (const StrongLink *link = first_link_of(graph, bit(kind)); link < stop; link++) {
      const End *ends = &graph->ends[link->first_end];
      int size = link->end_count;
      if (size == 2) {
        add_targets(&made_true[ends[0].node], made_false[ends[1].node]);
        add_targets(&made_true[ends[1].node], made_false[ends[0].node]);
        continue;
      }
      Targets once = NO_TARGETS, twice = NO_TARGETS;
      for (int i = 0; i < size; i++) {
        twice = either(twice, both(once, made_false[ends[i].node]));
        once = either(once, made_false[ends[i].node]);
      }
      if (!any_target(once)) continue;
      for (int i = 0; i < size; i++)
        add_targets(&made_true[ends[i].node], either(twice, without(once, made_false[ends[i].node])));
    }
  }
}

Targets sweep_advance(Sweep *sweep, Targets targets) {
  const Graph *graph = sweep->graph;
  const ChainRule *rule = sweep->rule;
  int depth = sweep->depth++, node_count = sweep->node_count;
  Targets *made_true = sweep->made_true[depth];
  if (depth > 0) {
    cross_weak_links(graph, node_count, weak_kinds_at(rule, depth), sweep->made_true[depth - 1],
                     sweep->false_rows[depth]);
    sweep->made_false[depth] = sweep->false_rows[depth];
  }
  cross_links(graph, strong_kinds_at(rule, depth), sweep->made_false[depth], made_true);
  sweep->refuted = NO_TARGETS;
  // A pattern may need a node that a shorter way also reaches, so only its last link is held against the targets.
  if (sweep->depth < rule->length) return targets;

  const Targets *excluded = excluded_targets(graph, sweep->batch, weak_kinds_at(rule, sweep->depth));
  Targets moved = NO_TARGETS, refuted = NO_TARGETS;
  for (int node = 0; node < node_count; node++) {
    Targets fresh = without(both(made_true[node], targets), sweep->ever_true[node]);
    made_true[node] = fresh;
    add_targets(&sweep->ever_true[node], fresh);
    moved = either(moved, fresh);
    refuted = either(refuted, both(fresh, excluded[node]));
  }
  sweep->refuted = refuted;
  return moved;
}

typedef struct {
  const Sweep *sweep;
  const ChainQuery *query;
  Chain *chain;
  int work_left;
} Trace;

static bool trace_link(Trace *trace, int index, int true_node);

static bool trace_weak_link(Trace *trace, int index, int false_node) {
  const Sweep *sweep = trace->sweep;
  const Graph *graph = sweep->graph;
  const ChainQuery *query = trace->query;
  if (index == 0) {
    trace->work_left--;
    return !query->filter || query->filter(graph->board, trace->chain, query->filter_argument);
  }
  // Older nodes come from smaller sets, so they are tried first.
  for (int tried = -1; trace->work_left > 0;) {
    int oldest = sweep->node_count;
    const NodeId *stop, *other = weak_neighbours(graph, false_node, weak_kinds_at(sweep->rule, index), &stop);
    for (; other < stop; other++) {
      if (*other > tried && *other < oldest && has_target(&sweep->made_true[index - 1][*other], query->target))
        oldest = *other;
    }
    if (oldest == sweep->node_count) break;
    if (trace_link(trace, index - 1, oldest)) return true;
    tried = oldest;
  }
  trace->work_left--;
  return false;
}

static bool trace_link(Trace *trace, int index, int true_node) {
  const Sweep *sweep = trace->sweep;
  const Graph *graph = sweep->graph;
  for (int own = graph->nodes[true_node].first_end; own != NO_INDEX; own = graph->ends[own].next_of_node) {
    const StrongLink *link = &graph->links[graph->ends[own].link];
    if (!(link->kind & strong_kinds_at(sweep->rule, index))) continue;
    for (int end = link->first_end; end < link->first_end + link->end_count && trace->work_left > 0; end++) {
      int false_node = graph->ends[end].node;
      if (end == own || !has_target(&sweep->made_false[index][false_node], trace->query->target)) continue;
      trace->chain->links[index] = link;
      trace->chain->nodes[2 * index] = &graph->nodes[false_node];
      trace->chain->nodes[2 * index + 1] = &graph->nodes[true_node];
      if (trace_weak_link(trace, index, false_node)) return true;
    }
  }
  return false;
}

bool sweep_trace(const Sweep *sweep, const ChainQuery *query, int last, Chain *chain) {
  if (!has_target(&sweep->made_true[query->length - 1][last], query->target)) return false;
  Trace trace = {sweep, query, chain, TRACE_WORK};
  chain->length = query->length;
  chain->ring = false;
  return trace_link(&trace, query->length - 1, last);
}

int chain_effort(const Chain *chain) {
  int extra_cells = 0;
  for (int i = 0; i < chain->length; i++) {
    const StrongLink *link = chain->links[i];
    if (link->kind & IN_ANY_SET) extra_cells += count(link->ground.set) - 1;
    if (link->kind == GROUPED) extra_cells += count(chain->nodes[2 * i]->cells | chain->nodes[2 * i + 1]->cells) - 2;
  }
  return chain->length * LINK_EFFORT + (extra_cells < LINK_EFFORT ? extra_cells : LINK_EFFORT - 1);
}
