// Turns a chain into a step. If its first node is false its last is true, so whatever both exclude is false.
// In a ring that holds across every weak link, and each set misses one of its two linked digits and keeps the rest.
#include "techniques/chains/chain.h"

#include "techniques/wings/admit.h"

Chain reversed(const Chain *chain) {
  Chain backward = *chain;
  for (int i = 0; i < 2 * chain->length; i++) backward.nodes[i] = chain->nodes[2 * chain->length - 1 - i];
  for (int i = 0; i < chain->length; i++) backward.links[i] = chain->links[chain->length - 1 - i];
  return backward;
}

static void remove_clashing_with_all(Step *step, const Board *board, const Node *const *nodes, int node_count) {
  CellSet targets[DIGITS], ruled_out[DIGITS];
  find_ruled_out(board, claim_of(nodes[0]), targets);
  for (int i = 1; i < node_count; i++) {
    find_ruled_out(board, claim_of(nodes[i]), ruled_out);
    for (Digit digit = 0; digit < DIGITS; digit++) targets[digit] &= ruled_out[digit];
  }
  for (Digit digit = 0; digit < DIGITS; digit++) add_removals(step, targets[digit], digit);
}

void remove_excluded_by_all(Step *step, const Board *board, const Node *const *nodes, int node_count) {
  if (RUNGS[step->head.technique].chain.weak[0] & ACROSS_RULE && any(board->geometry->paired)) {
    remove_clashing_with_all(step, board, nodes, node_count);
    return;
  }
  for (Digit digit = 0; digit < DIGITS; digit++) {
    CellSet targets = ALL_CELLS;
    for (int i = 0; i < node_count; i++) targets &= excluded_by(board, nodes[i], digit);
    add_removals(step, targets, digit);
  }
}

void add_chain_facts(Step *step, const Board *board, const Chain *chain) {
  for (int i = 0; i < chain->length; i++) {
    const StrongLink *link = chain->links[i];
    const Node *from = chain->nodes[2 * i], *to = chain->nodes[2 * i + 1];
    if (i > 0) add_claim(step, FACT_NOT, BASIS_SEES, claim_of(from));
    Word basis = link->kind == IN_CELL ? BASIS_CELL : link->kind & IN_ANY_SET ? BASIS_SET : BASIS_HOUSE;
    Fact *fact = add_claim(step, FACT_IS, basis, claim_of(to));
    if (basis != BASIS_CELL) fact->ground = link->ground;
    if (basis == BASIS_SET) fact->shared = digits_in(board, link->ground.set) & ~bit(from->digit) & ~bit(to->digit);
  }
}

static void mark_set_once(Step *step, CellSet set) {
  for (const Mark *mark = step->marks; mark < step->marks + step->head.mark_count; mark++) {
    if (mark->role == ROLE_SET && same(mark->cells, set)) return;
  }
  add_mark(step, ROLE_SET, set, 0);
}

void add_chain_links(Step *step, const Board *board, const Chain *chain) {
  for (int i = 0; i < chain->length; i++) {
    const StrongLink *link = chain->links[i];
    const Node *from = chain->nodes[2 * i], *to = chain->nodes[2 * i + 1];
    step->head.digits |= bit(from->digit) | bit(to->digit);
    add_cells(step, from->cells);
    add_cells(step, link->ground.set);
    add_cells(step, to->cells);
    if (link->kind & IN_ANY_SET) mark_set_once(step, link->ground.set);
    if (i > 0) {
      const Node *previous = chain->nodes[2 * i - 1];
      add_mark(step, ROLE_LINK, previous->cells, bit(previous->digit));
      add_mark(step, ROLE_LINK, from->cells, bit(from->digit));
      add_weak_link(step, claim_of(previous), claim_of(from));
      add_clashes(step, board, claim_of(previous), claim_of(from));
    }
    add_strong_link(step, claim_of(from), claim_of(to), link->ground);
  }
}

// In a ring, each weak link's nodes are ends.
static void add_clashes_at_ends(Step *step, const Board *board, const Chain *chain) {
  int nodes = 2 * chain->length;
  for (int i = chain->ring ? 1 : nodes - 1; i < nodes && any(board->geometry->paired); i += 2) {
    Claim ends[] = {claim_of(chain->nodes[i]), claim_of(chain->nodes[(i + 1) % nodes])};
    for (int side = 0; side < 2; side++) {
      CellSet ruled_out[DIGITS];
      find_ruled_out(board, ends[!side], ruled_out);
      add_clashes_among(step, board, ends[side], ruled_out);
    }
  }
}

void prove_chain(Step *step, const Board *board, const Chain *chain) {
  const Node *ends[] = {chain->nodes[0], last_node(chain)};
  add_chain_links(step, board, chain);
  for (int i = 0; i < 2; i++) add_mark(step, chain->ring ? ROLE_LINK : ROLE_Z, ends[i]->cells, bit(ends[i]->digit));
  add_claim(step, FACT_IS, BASIS_ASSUMED, claim_of(ends[0]));
  if (chain->ring) {
    add_weak_link(step, claim_of(ends[1]), claim_of(ends[0]));
    add_clashes(step, board, claim_of(ends[1]), claim_of(ends[0]));
    add_claim(step, FACT_NOT, BASIS_SEES, claim_of(ends[1]));
    Chain backward = reversed(chain);
    add_chain_facts(step, board, &backward);
    // The way round ends where it began, which needs no saying.
    step->head.fact_count--;
  } else {
    add_mark(step, ROLE_PINCER, ends[0]->cells | ends[1]->cells, 0);
  }
  add_claim(step, FACT_NOT, BASIS_ASSUMED, claim_of(ends[0]));
  add_chain_facts(step, board, chain);
  if (RUNGS[step->head.technique].chain.weak[0] & ACROSS_RULE) add_clashes_at_ends(step, board, chain);
  if (step->head.technique == EMPTY_RECTANGLE)
    add_houses(step, HOUSE_ROLE_BASE, house_bit(chain->links[0]->ground.house));
  if (step->head.technique == ALS_W_WING) add_houses(step, HOUSE_ROLE_BASE, house_bit(chain->links[1]->ground.house));
}

static void remove_around_ring(Step *step, const Board *board, const Chain *chain) {
  for (int i = 0; i < chain->length; i++) {
    if (i > 0) remove_excluded_by_all(step, board, &chain->nodes[2 * i - 1], 2);
    CellSet set = chain->links[i]->ground.set;
    DigitSet linked = bit(chain->nodes[2 * i]->digit) | bit(chain->nodes[2 * i + 1]->digit);
    EACH_DIGIT(digit, digits_in(board, set) & ~linked) add_removals(step, targets_of(board, set, digit), digit);
  }
}

Step *draft_chain(Search *search, Technique technique, const Chain *chain) {
  const Board *board = search->board;
  const Node *ends[] = {chain->nodes[0], last_node(chain)};
  Step *step = begin_step(search, technique);
  remove_excluded_by_all(step, board, ends, 2);
  if (chain->ring) remove_around_ring(step, board, chain);
  if (technique == REMOTE_PAIR) {
    // The same chain holds with the two digits swapped.
    EACH_DIGIT(digit, board->candidates[ends[0]->cell])
      add_removals(step, targets_of(board, ends[0]->cells | ends[1]->cells, digit), digit);
  }
  step->head.ring = chain->ring;
  step->head.effort = chain_effort(chain);
  // A pattern's length is already in its rung's difficulty.
  if (!RUNGS[technique].chain.length) step->head.difficulty += length_difficulty(2 * chain->length);
  return step;
}

void report_chain(Search *search, Technique technique, const Chain *chain) {
  Step *step = draft_chain(search, technique, chain);
  if (!(RUNGS[technique].chain_wing ? admits_wing(search, cells_of_chain(chain)) : is_new_or_shorter(search))) return;
  if (needs_proof(search)) prove_chain(step, search->board, chain);
  report_step(search);
}
