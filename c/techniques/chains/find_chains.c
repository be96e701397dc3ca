// Every kind of chain is a rule, in its row of the ladder, on the links that the one search may use.
#include "links/walk.h"
#include "techniques/chains/chain.h"
#include "techniques/finders.h"
#include "techniques/wings/w_wing.h"

static bool is_named(const Board *board, const Chain *chain, int technique) {
  return name_chain(board, chain) == (Technique)technique;
}

static bool ends_see_each_other(const Chain *chain) { return weak_kind(chain->nodes[0], last_node(chain)) == BY_SIGHT; }

static bool is_left_to_m_ring(const Search *search, Technique technique, const Chain *chain) {
  return technique == M_WING && has(search->wanted, M_RING) && ends_see_each_other(chain);
}

static bool closes(const Board *board, Technique technique, const Chain *chain) {
  const ChainRule *rule = &RUNGS[technique].chain;
  if (technique == REMOTE_PAIR || (rule->length && technique != ALS_XZ)) return false;
  return any_weak_kind(board, chain->nodes[0], last_node(chain)) & rule->weak[0];
}

static bool reaches_across_a_rule(const Sweep *sweep, const Chain *chain, int target) {
  Candidate aim = sweep->graph->candidates[sweep->batch * BATCH_SIZE + target];
  const Board *board = sweep->graph->board;
  return !has(excluded_by(board, chain->nodes[0], aim.digit) & excluded_by(board, last_node(chain), aim.digit),
              aim.cell);
}

// Of the chains that end in each of the nodes that exclude the target, reports the one with least to read.
static void report_target(Search *search, Technique technique, int target) {
  const Sweep *sweep = &search->sweep;
  const ChainRule *rule = sweep->rule;
  ChainQuery query = {target, sweep->depth, rule->length ? is_named : 0, (int)technique};
  const Targets *excluded = excluded_targets(sweep->graph, sweep->batch, weak_kinds_at(rule, sweep->depth));
  Chain chains[2], *best = 0, *chain = &chains[0];
  for (int node = 0; node < sweep->node_count; node++) {
    if (!has_target(&excluded[node], target)) continue;
    if (!sweep_trace(sweep, &query, node, chain) || (best && chain_effort(chain) >= chain_effort(best))) continue;
    best = chain;
    chain = &chains[best == &chains[0]];
  }
  if (!best || is_left_to_m_ring(search, technique, best)) return;
  best->ring = closes(search->board, technique, best);
  // A chain with a more specific name is left to that technique, if it runs too.
  Technique name = reaches_across_a_rule(sweep, best, target) ? plain_name(best) : name_chain(search->board, best);
  if (name == technique || !search->listing || !has(search->wanted, (int)name)) report_chain(search, technique, best);
}

typedef struct {
  Search *search;
  Technique technique;
  bool ring;
} Quarry;

static void report_if_named(void *context, Chain *chain) {
  const Quarry *quarry = context;
  chain->ring = quarry->ring;
  if (chain->ring ? !ends_see_each_other(chain) : is_left_to_m_ring(quarry->search, quarry->technique, chain)) return;
  if (name_chain(quarry->search->board, chain) == quarry->technique)
    report_chain(quarry->search, quarry->technique, chain);
}

static Tour begin_tour(Quarry *quarry) {
  Search *search = quarry->search;
  const ChainRule *rule = &RUNGS[quarry->technique].chain;
  require_links(search, all_strong_kinds(rule));
  forget_listed_removals(search);
  return (Tour){rule, search->scope, search->judging, report_if_named, quarry};
}

// A ring removes candidates across each of its weak links, so no one sweep would meet them all. It reads the same in
// both directions, so it is walked in one, from its first two-candidate cell.
void find_rings(Search *search, Technique technique) {
  Quarry quarry = {search, technique, true};
  Tour tour = begin_tour(&quarry);
  const Graph *graph = &search->graph;
  CellSet later = two_candidate_cells(search->board);
  for (const StrongLink *cell = first_link_of(graph, IN_CELL); cell < first_link_of(graph, IN_HOUSE); cell++) {
    later &= ~cell->ground.set;
    if (technique != W_RING || any(w_partners(search->board, first(cell->ground.set), later)))
      walk_chains_from(graph, &tour, cell->first_end);
  }
}

void find_chains(Search *search, Technique technique) {
  if (search->judging) {
    Quarry quarry = {search, technique, false};
    Tour tour = begin_tour(&quarry);
    walk_chains(&search->graph, &tour);
    return;
  }
  const ChainRule *rule = &RUNGS[technique].chain;
  Graph *graph = &search->graph;
  Sweep *sweep = &search->sweep;
  require_links(search, all_strong_kinds(rule));
  forget_listed_removals(search);
  int longest = rule->length ? rule->length : MAX_CHAIN;
  for (int batch = 0; batch * BATCH_SIZE < graph->candidate_count; batch++) {
    sweep_start(sweep, graph, rule, batch);
    for (Targets targets = ALL_TARGETS; any_target(targets) && sweep->depth < longest;) {
      if (!could_use(search, base_difficulty(technique) + length_difficulty(2 * sweep->depth + 2))) break;
      targets = sweep_advance(sweep, targets);
      // Neighbouring twins are a naked pair, and not remote.
      if (technique == REMOTE_PAIR && sweep->depth == 2) continue;
      targets = without(targets, sweep->refuted);
      // One link alone is a pointing or claiming pair.
      if (sweep->depth == 1) continue;
      for (Targets refuted = sweep->refuted; any_target(refuted);)
        report_target(search, technique, take_target(&refuted));
      if (search->easiest && search->easiest->head.technique == technique && any_target(sweep->refuted))
        longest = sweep->depth;
    }
  }
}
