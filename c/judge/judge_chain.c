// Links take turns: if one node is false a strong link makes the next true, and a weak link makes the one after it
// false. A link that is written strong may serve as a weak one, if it is that too.
#include "judge/judge_chain.h"

#include "drivers/ladder.h"
#include "judge/judge.h"
#include "judge/written_chain.h"

typedef struct {
  Search *search;
  const Board *board;
  const WrittenChain *written;
  ChainRejection *rejection;
  Node *nodes;
  StrongLink links[MAX_WRITTEN_NODES]; // by the link's index
  int start, end;                      // the nodes at the outer ends of the first and last strong links
  int counted_link;                    // the first whose set isn't almost locked, or NO_LINK
  ChainFault counting_fault;
  StepSink sink;
  Board after; // with the steps that were sent
} Trial;

static bool reject(Trial *trial, int link, Word code, CellSet cells, DigitSet digits) {
  trial->rejection->fault = (ChainFault){cells, digits, code, NO_HOUSE};
  trial->rejection->link = link;
  return false;
}

static bool serves_as_strong(const Trial *trial, int link) { return (link - trial->start) % 2 == 0; }

// The first link that is written weak tells which links must be strong.
static void find_ends(Trial *trial) {
  const WrittenChain *written = trial->written;
  int last = written->count - 1, weak = 0;
  while (weak < last && written->nodes[weak].strong) weak++;
  trial->start = weak < last && weak % 2 == 0;
  trial->end = serves_as_strong(trial, last - 1) ? last : last - 1;
}

// The digits that a node may stand for. Those on both sides of a set, as in (12=13), link nothing.
static DigitSet options_of(const Trial *trial, int index) {
  const WrittenNode *node = &trial->written->nodes[index];
  DigitSet held = node->digits & digits_in(trial->board, node->cells);
  if (index < trial->start || index > trial->end) return held;
  DigitSet own = held & ~node[serves_as_strong(trial, index) ? 1 : -1].digits;
  return own ? own : held;
}

static void choose(Trial *trial, int index, Digit digit) {
  trial->nodes[index] = node_claiming(trial->board, trial->written->nodes[index].cells, digit);
}

// Returns whether some digits of the two nodes make a weak link. If none do, it leaves a digit that both have.
static bool choose_weak(Trial *trial, int from, int to) {
  DigitSet from_digits = options_of(trial, from), to_digits = options_of(trial, to), shared = from_digits & to_digits;
  EACH_DIGIT(from_digit, from_digits) {
    EACH_DIGIT(to_digit, to_digits) {
      choose(trial, from, from_digit);
      choose(trial, to, to_digit);
      if (any_weak_kind(trial->board, &trial->nodes[from], &trial->nodes[to])) return true;
    }
  }
  if (!shared) return false;
  choose(trial, from, lowest_bit(shared));
  choose(trial, to, lowest_bit(shared));
  return false;
}

static bool check_link(Trial *trial, int link) {
  const WrittenNode *written = &trial->written->nodes[link];
  const Node *from = &trial->nodes[link], *to = from + 1;
  ChainFault *fault = &trial->rejection->fault;
  bool strong = serves_as_strong(trial, link);
  trial->rejection->link = link;
  for (int side = 0; side < 2; side++) {
    if (none(from[side].cells))
      return reject(trial, link, CHAIN_FAULT_NO_CANDIDATE, written[side].cells, written[side].digits);
  }
  if (strong && !written->strong) return reject(trial, link, CHAIN_FAULT_NOT_ALTERNATING, NO_BITS, 0);
  if (written->strong && !check_strong_link(trial->board, written, from, to, &trial->links[link], fault)) return false;
  if (!strong) return check_weak_link(trial->board, from, to, fault);
  if (!trial->links[link].kind && trial->counted_link == NO_LINK) {
    trial->counted_link = link;
    trial->counting_fault = *fault;
  }
  return true;
}

static bool check_links(Trial *trial) {
  int last = trial->written->count - 1;
  for (int index = 0; index <= last; index++) {
    DigitSet options = options_of(trial, index);
    choose(trial, index, lowest_bit(options ? options : trial->written->nodes[index].digits));
  }
  for (int link = !trial->start; link < last; link += 2) choose_weak(trial, link, link + 1);
  for (int link = 0; link < last; link++) {
    if (!check_link(trial, link)) return false;
  }
  return true;
}

static void pass_on(void *context, const Step *step) {
  Trial *trial = context;
  // What a placed digit rules out across a rule is gone too.
  for (Digit digit = 0; digit < DIGITS; digit++) board_remove(&trial->after, step->head.removals[digit], digit);
  apply_step(&trial->after, step);
  send_to(trial->sink, step);
}

// Naming a chain tells by their addresses whether it uses a node twice.
static const Node *first_equal(const Node *nodes, const Node *node) {
  while (nodes->digit != node->digit || !same(nodes->cells, node->cells)) nodes++;
  return nodes;
}

static Chain chain_of(const Trial *trial) {
  Chain chain = {.length = (trial->end - trial->start + 1) / 2};
  for (int i = 0; i < 2 * chain.length; i++) {
    chain.nodes[i] = first_equal(trial->nodes, &trial->nodes[trial->start + i]);
    if (i % 2 == 0) chain.links[i / 2] = &trial->links[trial->start + i];
  }
  chain.ring = any_weak_kind(trial->board, &trial->nodes[trial->start], &trial->nodes[trial->end]);
  return chain;
}

// An end such as (6=12) proves something of each of its digits, unless one of them closes a loop, which proves it all.
static void send_chains(Trial *trial) {
  bool closes = choose_weak(trial, trial->start, trial->end);
  EACH_DIGIT(first_digit, closes ? bit(trial->nodes[trial->start].digit) : options_of(trial, trial->start)) {
    EACH_DIGIT(last_digit, closes ? bit(trial->nodes[trial->end].digit) : options_of(trial, trial->end)) {
      choose(trial, trial->start, first_digit);
      choose(trial, trial->end, last_digit);
      bool holds = check_link(trial, trial->start) && check_link(trial, trial->end - 1);
      if (!holds || trial->counted_link != NO_LINK) continue;
      Chain chain = chain_of(trial);
      send_chain(trial->search, &chain);
    }
  }
}

// Forums write a wing as two sets, as in (8=15)r1c12 - (1|5=8)r2c3,r1c7. It is then the wing's own proof that holds.
static bool send_as_wing(Trial *trial) {
  CellSet cells = NO_BITS;
  for (int index = trial->start; index <= trial->end; index++) cells |= trial->written->nodes[index].cells;
  Rejection not_a_wing;
  if (judge(trial->search, trial->board, cells, &not_a_wing)) return true;
  trial->rejection->fault = trial->counting_fault;
  trial->rejection->link = trial->counted_link;
  return false;
}

static bool check_conclusion(Trial *trial, Conclusion conclusion) {
  Board *after = &trial->after;
  if (none(changed_since(after, trial->board->holding)))
    return reject(trial, NO_LINK, CHAIN_FAULT_NO_TARGET, NO_BITS, 0);
  EACH_CELL(cell, ALL_CELLS) {
    DigitSet left = possible_digits(after, cell) & conclusion.removals[cell];
    if (left) return reject(trial, NO_LINK, CHAIN_FAULT_UNPROVED_REMOVAL, only(cell), left);
  }
  // Authors often go on to the digit that a removal leaves.
  fill_singles(trial->search, after);
  EACH_CELL(cell, ALL_CELLS) {
    int value = conclusion.placements[cell];
    if (value && value <= DIGITS && after->values[cell] != value)
      return reject(trial, NO_LINK, CHAIN_FAULT_UNPROVED_PLACEMENT, only(cell), bit(value - 1));
  }
  return true;
}

bool judge_chain(Search *search, const Board *board, const WrittenChain *written, Conclusion conclusion,
                 ChainRejection *rejection) {
  WrittenChain plain = *written;
  Trial trial = {.search = search,
                 .board = board,
                 .written = &plain,
                 .rejection = rejection,
                 .nodes = rejection->nodes,
                 .counted_link = NO_LINK,
                 .sink = search->sink,
                 .after = *board};
  if (written->count > MAX_WRITTEN_NODES) return reject(&trial, NO_LINK, CHAIN_FAULT_TOO_LONG, NO_BITS, 0);
  if (written->count < 2) return reject(&trial, NO_LINK, CHAIN_FAULT_NO_TARGET, NO_BITS, 0);
  rewrite_hidden_sets(board, &plain);
  find_ends(&trial);
  if (trial.end - trial.start >= 2 * MAX_CHAIN) return reject(&trial, NO_LINK, CHAIN_FAULT_TOO_LONG, NO_BITS, 0);
  if (!check_links(&trial)) return false;
  if (trial.end <= trial.start) return reject(&trial, 0, CHAIN_FAULT_NOT_ALTERNATING, NO_BITS, 0);

  search->sink = (StepSink){pass_on, &trial};
  search_open(search, board, true, true);
  bool holds = true;
  if (trial.counted_link == NO_LINK)
    send_chains(&trial);
  else
    holds = send_as_wing(&trial);
  search->sink = trial.sink;
  return holds && check_conclusion(&trial, conclusion);
}
