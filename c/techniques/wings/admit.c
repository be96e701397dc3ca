#include "techniques/wings/admit.h"

#include "links/walk.h"
#include "techniques/wings/bent.h"

// The draft's removals that no simpler step has accounted for yet.
typedef struct {
  const Search *search;
  CellSet left[DIGITS];
} Account;

static void credit_locked_candidates(Account *account, CellSet cells) {
  const Board *board = account->search->board;
  EACH_HOUSE(house, all_houses(board)) {
    if (!has(account->search->wanted, is_line(house) ? CLAIMING : POINTING)) continue;
    for (Digit digit = 0; digit < DIGITS; digit++) {
      CellSet places = places_in(board, house, digit);
      if (any(places) && within(places, cells)) account->left[digit] &= ~seeing_all(board, places);
    }
  }
}

static void credit_bent_set(Hunt *hunt, CellSet cells) {
  Account *account = hunt->context;
  const Board *board = account->search->board;
  Technique technique = name_of_set(board, cells);
  if (technique != NO_TECHNIQUE && has(account->search->wanted, (int)technique) && none(padded_core(board, cells)))
    account->left[hunt->z] &= ~targets_of(board, cells, hunt->z);
}

static void credit_two_sets(void *context, Chain *chain) {
  const Node *start = chain->nodes[0], *end = chain->nodes[3];
  if (start->digit == end->digit) ((Account *)context)->left[start->digit] &= ~(start->seers & end->seers);
}

static bool restates_simpler_steps(Search *search, CellSet cells) {
  const StepHead *draft = &search->draft->head;
  Account account = {.search = search};
  DigitSet digits = 0;
  for (Digit digit = 0; digit < DIGITS; digit++) {
    account.left[digit] = draft->removals[digit];
    if (any(draft->removals[digit])) digits |= bit(digit);
  }
  credit_locked_candidates(&account, cells);
  Hunt hunt = new_hunt(search, 2, LARGEST_WING, credit_bent_set, &account);
  hunt_bent_sets(&hunt, cells, digits);
  if (draft->technique > ALS_XZ && has(search->wanted, ALS_XZ))
    walk_chains(&search->graph, &(Tour){&RUNGS[ALS_XZ].chain, cells, false, credit_two_sets, &account});
  EACH_DIGIT(digit, digits) {
    if (any(account.left[digit])) return false;
  }
  return true;
}

bool admits_wing(Search *search, CellSet cells) {
  if (search->judging && !same(cells, search->scope)) return false;
  if (!count_removals(search->draft)) return search->judging && !search->listing;
  // A hint needs no such care, since it meets the simpler step first.
  if (!search->listing && !search->judging) return true;
  return is_new_or_shorter(search) && !restates_simpler_steps(search, cells);
}
