#include "judge/judge_chain.h"

#include "drivers/moves.h"
#include "techniques/chains/chain.h"
#include "techniques/wings/bent.h"

// For a chain that isn't quite the pattern that it is named for, such as a skyscraper that closes into a loop.
static Technique general_name(const Chain *chain) {
  Mask kinds = kinds_of_links(chain);
  if (kinds & (IN_ANY_SET | GROUPED)) return plain_name(chain);
  return one_bit(digits_of_chain(chain)) ? X_CHAIN : kinds == IN_CELL ? XY_CHAIN : AIC;
}

// Patterns of a set length are open chains, but for two sets, which may be doubly linked.
static bool may_close(Technique technique) {
  return technique == ALS_XZ || (technique != REMOTE_PAIR && !RUNGS[technique].chain.length);
}

// A pattern such as an XY-Wing has a picture and a proof of its own, which its finder gives.
static bool send_as_pattern(Search *search, Technique technique, const Chain *chain) {
  Step *step = draft_chain(search, AIC, chain);
  add_chain_links(step, search->board, chain);
  StepHead model = step->head;
  model.technique = technique;
  model.difficulty = base_difficulty(GUESS);
  return count_removals(step) && send_step_like(search, search->board, &model);
}

// Forums write an XYZ-Wing or a larger one as a chain of sets.
static bool send_as_bent_set(Search *search, const Chain *chain) {
  Mask kinds = kinds_of_links(chain);
  if (!(kinds & IN_ANY_SET) || (kinds & (IN_HOUSE | GROUPED))) return false;
  Technique wing = name_of_set(search->board, cells_of_chain(chain));
  return wing != NO_TECHNIQUE && send_as_pattern(search, wing, chain);
}

static void send_named(Search *search, Technique name, const Chain *chain) {
  Step *step = draft_chain(search, name, chain);
  const Node *end = chain->nodes[0];
  if (end == last_node(chain) && end->cell != NO_CELL) {
    step->head.placed_cell = end->cell;
    step->head.placed_digit = end->digit;
  } else if (!count_removals(step)) {
    return;
  }
  prove_chain(step, search->board, chain);
  report_step(search);
}

static bool rests_on_a_rule(Search *search, const Chain *chain) {
  if (none(search->board->geometry->paired)) return false;
  // An X-Chain's draft has just what the chain removes with no rule's help.
  int plain = count_removals(draft_chain(search, X_CHAIN, chain));
  return crosses_a_rule(chain) || count_removals(draft_chain(search, AIC, chain)) > plain;
}

void send_chain(Search *search, const Chain *chain) {
  if (rests_on_a_rule(search, chain)) {
    if (chain->length != SMALLEST_WING || !send_as_pattern(search, RULE_WING, chain))
      send_named(search, plain_name(chain), chain);
    return;
  }
  // An empty rectangle is told from its box.
  Chain backward = reversed(chain);
  if (name_chain(search->board, &backward) == EMPTY_RECTANGLE) chain = &backward;
  Technique name = name_chain(search->board, chain);
  bool is_pattern = !RUNGS[name].chain.strong[0];
  if (is_pattern ? send_as_pattern(search, name, chain) : send_as_bent_set(search, chain)) return;
  if (chain->length == 1 && (send_as_pattern(search, POINTING, chain) || send_as_pattern(search, CLAIMING, chain)))
    return;
  if (is_pattern || chain->length == 1 || (chain->ring && !may_close(name))) name = general_name(chain);
  send_named(search, name, chain);
}
