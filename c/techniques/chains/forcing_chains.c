// Forcing chains: one of a cell's candidates, or of a house's places for a digit, is true. If a chain leads from each
// of them to a node that excludes the target, the target is false.
// A death blossom is the kind whose stem is a cell and whose branches are one almost locked set each.
#include "techniques/chains/chain.h"
#include "techniques/finders.h"

enum { MOST_BRANCHES = 9, STEM_WORK = 3000 };
_Static_assert(MOST_BRANCHES *(3 * LONGEST_BRANCH + 1) + 2 <= STEP_CAPACITY, "a step holds the longest forcing chain");

// The options are these cells' candidates among these digits. There is one cell, or one digit.
typedef struct {
  CellSet cells;
  DigitSet digits;
  House house;
} Stem;

typedef struct {
  Node option;
  Chain chain; // from the target's side; empty if the option itself excludes the target
} Branch;

typedef struct {
  Search *search;
  Technique technique;
  Mask weak;
  int work_left;
  Targets (*ruling_out)[CELLS]; // by digit, the targets that make each candidate false
} Forcing;

static Node target_node(const Search *search, int target) {
  Candidate candidate = search->graph.candidates[search->sweep.batch * BATCH_SIZE + target];
  return node_claiming(search->board, only(candidate.cell), candidate.digit);
}

static void rule_out(Forcing *forcing, const Node *node, Targets targets) {
  EACH_CELL(cell, node->seers) add_targets(&forcing->ruling_out[node->digit][cell], targets);
  CellSet across[DIGITS];
  if (forcing->weak & ACROSS_RULE && find_ruled_out_across(forcing->search->board, claim_of(node), across)) {
    for (Digit digit = 0; digit < DIGITS; digit++) {
      EACH_CELL(cell, across[digit]) add_targets(&forcing->ruling_out[digit][cell], targets);
    }
  }
  if (node->cell == NO_CELL || !(forcing->weak & SAME_CELL)) return;
  EACH_DIGIT(digit, forcing->search->board->candidates[node->cell] & ~bit(node->digit)) {
    add_targets(&forcing->ruling_out[digit][node->cell], targets);
  }
}

static bool trace_branch(const Forcing *forcing, int target, Branch *branch) {
  const Search *search = forcing->search;
  const Graph *graph = &search->graph;
  Node aim = target_node(search, target);
  branch->chain.length = 0;
  if (any_weak_kind(search->board, &branch->option, &aim) & forcing->weak) return true;
  ChainQuery best = {.target = target, .length = search->sweep.depth + 1};
  int best_node = -1;
  for (int node = 0; node < search->sweep.node_count; node++) {
    if (!has_target(&search->sweep.ever_true[node], target)) continue;
    if (!(any_weak_kind(search->board, &branch->option, &graph->nodes[node]) & forcing->weak)) continue;
    for (int length = 1; length < best.length; length++) {
      if (!has_target(&search->sweep.made_true[length - 1][node], target)) continue;
      best.length = length;
      best_node = node;
    }
  }
  return best_node >= 0 && sweep_trace(&search->sweep, &best, best_node, &branch->chain);
}

static const Node *tip_of(const Branch *branch) {
  return branch->chain.length ? branch->chain.nodes[0] : &branch->option;
}

static void prove_branch(Step *step, const Board *board, const Branch *branch) {
  add_claim(step, FACT_IS, BASIS_ASSUMED, claim_of(&branch->option));
  add_mark(step, ROLE_Z, tip_of(branch)->cells, bit(tip_of(branch)->digit));
  add_clashes_with_targets(step, board, claim_of(tip_of(branch)));
  if (!branch->chain.length) return;
  Chain outward = reversed(&branch->chain);
  const Node *root = outward.nodes[0];
  add_weak_link(step, claim_of(&branch->option), claim_of(root));
  add_clashes(step, board, claim_of(&branch->option), claim_of(root));
  add_mark(step, ROLE_LINK, root->cells, bit(root->digit));
  add_chain_links(step, board, &outward);
  add_claim(step, FACT_NOT, BASIS_SEES, claim_of(root));
  add_chain_facts(step, board, &outward);
}

static void report_stem(Forcing *forcing, Stem stem, int target) {
  Search *search = forcing->search;
  Branch branches[MOST_BRANCHES];
  const Node *tips[MOST_BRANCHES];
  int branch_count = 0, nodes = 0, effort = 0;
  EACH_CELL(cell, stem.cells) {
    EACH_DIGIT(digit, stem.digits) {
      Branch *branch = &branches[branch_count];
      branch->option = node_claiming(search->board, only(cell), digit);
      if (!trace_branch(forcing, target, branch)) return;
      tips[branch_count++] = tip_of(branch);
      nodes += 1 + 2 * branch->chain.length;
      effort += 1 + chain_effort(&branch->chain);
    }
  }
  // With no chain at all, these are locked candidates.
  if (nodes == branch_count) return;
  Step *step = begin_step(search, forcing->technique);
  remove_excluded_by_all(step, search->board, tips, branch_count);
  step->head.effort = effort;
  if (forcing->technique == FORCING_CHAIN) step->head.difficulty += length_difficulty(nodes);
  if (!is_new_or_shorter(search)) return;
  if (needs_proof(search)) {
    step->head.digits = stem.digits;
    add_cells(step, stem.cells);
    add_mark(step, stem.house == NO_HOUSE ? ROLE_PIVOT : ROLE_PATTERN, stem.cells,
             stem.house == NO_HOUSE ? 0 : stem.digits);
    if (stem.house != NO_HOUSE) add_houses(step, HOUSE_ROLE_BASE, house_bit(stem.house));
    for (int i = 0; i < branch_count; i++) prove_branch(step, search->board, &branches[i]);
  }
  report_step(search);
}

// Reports the targets that leave the stem with no option, and returns the rest.
static Targets try_stem(Forcing *forcing, Stem stem, Targets all) {
  Targets targets = all;
  EACH_CELL(cell, stem.cells) {
    EACH_DIGIT(digit, stem.digits) targets = both(targets, forcing->ruling_out[digit][cell]);
  }
  for (Targets left = targets; any_target(left) && forcing->work_left-- > 0;)
    report_stem(forcing, stem, take_target(&left));
  return without(all, targets);
}

// Stems with fewer options come first, and a target is settled by the first that works. Returns the unsettled.
static Targets try_stems(Forcing *forcing, Targets left) {
  const Board *board = forcing->search->board;
  const Places *places = places_of(forcing->search);
  for (int options = 2; options <= MOST_BRANCHES; options++) {
    EACH_CELL(cell, board->open) {
      if (bit_count(board->candidates[cell]) == options)
        left = try_stem(forcing, (Stem){only(cell), board->candidates[cell], NO_HOUSE}, left);
    }
    EACH_HOUSE(house, forcing->technique == FORCING_CHAIN ? all_houses(board) : 0) {
      for (Digit digit = 0; digit < DIGITS; digit++) {
        if (bit_count(places[house][digit]) != options) continue;
        left = try_stem(forcing, (Stem){places_in(board, house, digit), bit(digit), house}, left);
      }
    }
  }
  return left;
}

void find_forcing_chains(Search *search, Technique technique) {
  const ChainRule *rule = &RUNGS[technique].chain;
  int longest = RUNGS[technique].size;
  Graph *graph = &search->graph;
  Sweep *sweep = &search->sweep;
  Targets ruling_out[DIGITS][CELLS];
  Forcing forcing = {search, technique, rule->weak[0], STEM_WORK, ruling_out};
  require_links(search, rule->strong[0]);
  forget_listed_removals(search);
  for (int batch = 0; batch * BATCH_SIZE < graph->candidate_count; batch++) {
    sweep_start(sweep, graph, rule, batch);
    __builtin_memset(ruling_out, 0, sizeof ruling_out);
    for (int target = 0; target < BATCH_SIZE && batch * BATCH_SIZE + target < graph->candidate_count; target++) {
      Node node = target_node(search, target);
      Targets itself = NO_TARGETS;
      add_target(&itself, target);
      rule_out(&forcing, &node, itself);
    }
    for (Targets targets = ALL_TARGETS; any_target(targets) && sweep->depth < longest;) {
      targets = sweep_advance(sweep, targets);
      const Targets *made_true = sweep->made_true[sweep->depth - 1];
      for (int node = 0; node < sweep->node_count; node++) {
        if (any_target(made_true[node])) rule_out(&forcing, &graph->nodes[node], made_true[node]);
      }
      targets = try_stems(&forcing, targets);
      if (search->easiest && search->easiest->head.technique == technique && sweep->depth < longest)
        longest = sweep->depth;
    }
  }
}
