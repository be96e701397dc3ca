#include "drivers/ladder.h"

#include "techniques/chains/chain.h"
#include "techniques/finders.h"
#include "techniques/wings/bent.h"

// Found beyond a limit, so that the caller can choose the simplest of the last size.
enum { SPARE_WINGS = 4000 };

static Finder *const FINDERS[] = {
#define TECHNIQUE(constant, id, name, family, difficulty, finder, ...) finder,
#include "step/ladder.def"
#undef TECHNIQUE
};

// A core for classic boards is linked without the finders that this skips.
static void run_finder(Search *search, Technique technique) {
  if (!RUNGS[technique].needs_clues || !is_classic(search->board)) FINDERS[technique](search, technique);
}

TechniqueSet all_techniques(void) {
  TechniqueSet all = NO_BITS;
  for (int technique = 0; technique < TECHNIQUE_COUNT; technique++) all |= only(technique);
  return all;
}

TechniqueSet all_singles(void) {
  TechniqueSet singles = NO_BITS;
  EACH_MEMBER(technique, all_techniques()) singles |= RUNGS[technique].single ? only(technique) : NO_BITS;
  return singles;
}

TechniqueSet family_members(const char *family) {
  static const char *const FAMILIES[] = {
#define TECHNIQUE(constant, id, name, family, ...) family,
#include "step/ladder.def"
#undef TECHNIQUE
  };
  TechniqueSet members = NO_BITS;
  for (int technique = 0; technique < TECHNIQUE_COUNT; technique++) {
    if (!__builtin_strcmp(FAMILIES[technique], family)) members |= only(technique);
  }
  return members;
}

void list_technique(Search *search, Technique technique, StepSink sink) {
  StepSink own = search->sink;
  search->sink = sink;
  run_finder(search, technique);
  search->sink = own;
}

void run_chain_wings(Search *search, CellSet scope, Technique hardest) {
  search->wanted = all_techniques();
  search->scope = scope;
  search->judging = !same(scope, ALL_CELLS);
  for (Technique technique = 0; technique <= hardest; technique++) {
    if (RUNGS[technique].chain_wing) run_finder(search, technique);
  }
}

static void list_all_but_bent_sets(Search *search, const Board *board, bool every_kind) {
  search_open(search, board, true, true);
  if (every_kind) run_chain_wings(search, ALL_CELLS, GUESS);
  // Those don't count toward the limit, as most of them sort after the bent sets.
  search->listed = 0;
  find_w_wings(search, NO_TECHNIQUE);
}

void list_all_wings(Search *search, const Board *board, int largest, bool every_kind, int room) {
  list_all_but_bent_sets(search, board, every_kind);
  if (largest >= SMALLEST_WING) find_all_bent_sets(search, SMALLEST_WING, largest, room);
}

void list_wings(Search *search, const Board *board, int largest, int limit, bool every_kind) {
  if (limit > INT32_MAX - SPARE_WINGS) limit = INT32_MAX - SPARE_WINGS;
  list_all_but_bent_sets(search, board, every_kind);
  for (int size = SMALLEST_WING; size <= largest && (size == SMALLEST_WING || search->listed < limit); size++) {
    find_all_bent_sets(search, size, size, size == SMALLEST_WING ? INT32_MAX : limit - search->listed + SPARE_WINGS);
  }
}

void list_steps(Search *search, const Board *board) {
  search_open(search, board, true, true);
  EACH_MEMBER(technique, search->wanted) run_finder(search, (Technique)technique);
}

// A long chain can be harder than a later rung's simplest form, so the climb goes on until none could be easier.
const Step *easiest_step(Search *search) {
  if (none(search->board->open)) return 0;
  EACH_MEMBER(technique, search->wanted) {
    if (!could_use(search, base_difficulty((Technique)technique) + 1)) break;
    if (has(search->barren, technique) || !passes_precheck(search, RUNGS[technique].precheck)) continue;
    run_finder(search, (Technique)technique);
  }
  return search->easiest;
}

const Step *take_step(Search *search, Board *board) {
  const Step *step = easiest_step(search);
  if (!step) return 0;
  apply_step(board, step);
  search_refresh(search);
  return step;
}

void list_path(Search *search, Board *board) {
  search_open(search, board, false, true);
  for (const Step *step; (step = take_step(search, board));) send_to(search->sink, step);
}

int fill_singles(Search *search, Board *board) {
  int filled = 0;
  search->wanted = only(HIDDEN_SINGLE) | only(NAKED_SINGLE);
  search_open(search, board, false, false);
  while (take_step(search, board)) filled++;
  return filled;
}
