#include "api.h"

#include "drivers/check.h"
#include "drivers/generate.h"
#include "drivers/ladder.h"
#include "drivers/rate.h"
#include "grid/fit.h"
#include "judge/judge.h"
#include "judge/judge_chain.h"
#include "techniques/wings/bent.h"

#include <stddef.h>

_Static_assert(sizeof((Request *)0)->chain_strong == MAX_WRITTEN_NODES, "a request holds the longest chain");
_Static_assert(offsetof(Request, rules) == offsetof(Request, givens_known) + 1, "a host counts on no padding");

enum { NEAR_DIFFICULTY = 3, SLICE_WORK = COUNT_WORK / 50 };

static void drain_steps(Core *core) {
  if (core->pending) core->drain(core->reply, core->pending);
  core->pending = 0;
}

static void send_step(void *context, const Step *step) {
  Core *core = context;
  core->pending = (int)(put_step(core->reply + core->pending, step) - core->reply);
  if (core->pending >= REPLY_BATCH) drain_steps(core);
}

void api_init(Core *core, Drain *drain) {
  core->rules.length = 0;
  classic_geometry(&core->geometry);
  core->drain = drain;
  core->pending = 0;
  core->counting = false;
  core->search.sink = (StepSink){send_step, core};
}

static Bits flagged(const uint8_t *flags, int length) { return bytes_with_bit(flags, length, 0); }

// Calls mostly come in runs on one puzzle, so the geometry is kept until the rules change.
static const Geometry *use_rules(Core *core, const Rules *rules) {
  if (rules->length != core->rules.length ||
      __builtin_memcmp(rules->bytes, core->rules.bytes, rule_bytes(rules)) != 0) {
    core->rules = *rules;
    geometry_init(&core->geometry, &core->rules);
  }
  return &core->geometry;
}

static Board *read_cells(Core *core) {
  Request *request = &core->request;
  for (Cell cell = 0; cell < CELLS; cell++)
    request->values[cell] = request->values[cell] <= DIGITS ? request->values[cell] : 0;
  board_init(&core->board, use_rules(core, &request->rules), request->values, request->candidates);
  return &core->board;
}

// The cells, with the givens and the techniques that only some calls need.
static Board *read_request(Core *core) {
  Board *board = read_cells(core);
  board->givens_known = core->request.givens_known[0];
  if (board->givens_known) board->givens = flagged(core->request.givens, CELLS) & ~board->open;
  core->search.wanted = flagged(core->request.wanted, TECHNIQUE_COUNT);
  return board;
}

static void write_position(Core *core, const Board *board) {
  for (Cell cell = 0; cell < CELLS; cell++) {
    core->request.values[cell] = board->values[cell];
    core->request.candidates[cell] = board->candidates[cell];
    core->request.givens[cell] = has(board->givens, cell);
  }
}

void api_wings(Core *core, int largest, int limit, bool every_kind, bool smallest_first) {
  if (largest > LARGEST_WING) largest = LARGEST_WING;
  if (smallest_first)
    list_wings(&core->search, read_cells(core), largest, limit, every_kind);
  else
    list_all_wings(&core->search, read_cells(core), largest, every_kind, limit);
  drain_steps(core);
}

void api_steps(Core *core) {
  list_steps(&core->search, read_request(core));
  drain_steps(core);
}

void api_hint(Core *core) {
  search_open(&core->search, read_request(core), false, true);
  const Step *step = easiest_step(&core->search);
  if (step) send_step(core, step);
  drain_steps(core);
}

bool api_path(Core *core, int goal) {
  if (goal == GOAL_SHORTEST || goal == GOAL_DIGIT)
    list_path_to((Goal)goal, &core->planner, &core->search, read_request(core));
  else
    list_path(&core->search, read_request(core));
  drain_steps(core);
  return board_is_solved(&core->board);
}

bool api_judge(Core *core) {
  Rejection rejection;
  bool accepted = judge(&core->search, read_cells(core), flagged(core->request.selected, CELLS), &rejection);
  drain_steps(core);
  if (accepted) return true;
  uint8_t *out = core->reply;
  *out++ = (uint8_t)rejection.code;
  out = put_list(out, rejection.cells, rejection.cell_count);
  out = put_cells(put_digits(out, rejection.digits), rejection.core);
  *out++ = (uint8_t)rejection.technique;
  *out = (uint8_t)rejection.house;
  return false;
}

bool api_judge_chain(Core *core, int node_count) {
  const Request *request = &core->request;
  WrittenChain chain = {.count = node_count};
  for (int i = 0; i < MAX_WRITTEN_NODES; i++) {
    const uint32_t *words = &request->chain_cells[3 * (size_t)i];
    CellSet cells = {words[0] | (uint64_t)words[1] << 32, words[2]};
    DigitSet digits = request->chain_digits[i] & ALL_DIGITS;
    chain.nodes[i] = (WrittenNode){cells & ALL_CELLS, digits ? digits : ALL_DIGITS, request->chain_strong[i]};
  }
  ChainRejection rejection;
  Conclusion conclusion = {request->removals, request->placements};
  bool accepted = judge_chain(&core->search, read_cells(core), &chain, conclusion, &rejection);
  drain_steps(core);
  if (accepted) return true;
  uint8_t *out = core->reply;
  int shown = rejection.link == NO_LINK ? 0 : rejection.link + 2;
  *out++ = (uint8_t)rejection.fault.code;
  *out++ = (uint8_t)rejection.link;
  *out++ = (uint8_t)shown;
  for (int i = 0; i < shown; i++) out = put_claim(out, claim_of(&rejection.nodes[i]));
  *put_digits(put_cells(out, rejection.fault.cells), rejection.fault.digits) = (uint8_t)rejection.fault.house;
  return false;
}

static Board *read_and_apply(Core *core) {
  Board *board = read_request(core);
  EACH_CELL(cell, board->open) {
    int value = core->request.placements[cell];
    EACH_DIGIT(digit, core->request.removals[cell] & ALL_DIGITS) board_remove(board, only(cell), digit);
    if (value >= 1 && value <= DIGITS) board_place(board, cell, value - 1);
  }
  return board;
}

void api_apply(Core *core) { write_position(core, read_and_apply(core)); }

void api_unlocks(Core *core) {
  Board *board = read_and_apply(core);
  core->reply[0] = (uint8_t)fill_singles(&core->search, board);
  core->reply[1] = board_is_solved(board);
}

void api_rate(Core *core) {
  Rating rating = rate(&core->search, read_request(core));
  core->reply[0] = (uint8_t)rating.difficulty;
  core->reply[1] = (uint8_t)level_of(rating.difficulty);
  core->reply[2] = (uint8_t)rating.hardest;
  *put_cells(core->reply + 3, rating.used) = board_is_solved(&core->board);
}

int api_solve(Core *core) { return count_solutions(read_cells(core), 2, (Solution *)core->reply); }

int api_solve_slice(Core *core, bool begin) {
  if (begin || !core->counting) {
    const Board *board = read_cells(core);
    core->counting = !is_classic(board);
    if (is_classic(board)) return api_solve(core);
    core->counted_rules = core->rules;
    count_begin(&core->count, board, 2);
  }
  use_rules(core, &core->counted_rules);
  int work = SLICE_WORK;
  return count_on(&core->count, (Solution *)core->reply, &work);
}

void api_check(Core *core) {
  Checkup checkup;
  check_position(read_request(core), core->request.candidates, &checkup);
  uint8_t *out = core->reply;
  *out++ = (uint8_t)checkup.status;
  *out++ = (uint8_t)checkup.mistake_count;
  for (const Mistake *mistake = checkup.mistakes; mistake < checkup.mistakes + checkup.mistake_count; mistake++) {
    *out++ = (uint8_t)mistake->kind;
    *out++ = (uint8_t)mistake->cell;
    *out++ = (uint8_t)(mistake->digit + 1);
  }
  put_cells(out, checkup.ambiguous);
}

bool api_generate(Core *core, uint32_t seed, int technique, int level, int difficulty, uint32_t from, uint32_t to) {
  bool jigsaw = !(use_rules(core, &core->request.rules)->houses & BOXES);
  Order order = {flagged(core->request.wanted, TECHNIQUE_COUNT), seed, NO_TECHNIQUE, 0, base_difficulty(GUESS), jigsaw};
  if (technique >= 0 && technique < TECHNIQUE_COUNT) order.technique = (Technique)technique;
  if (level >= LEVEL_EASY && level <= LEVEL_EXTREME) {
    order.easiest = level_floor((Word)level);
    order.hardest = level_ceiling((Word)level);
  } else if (difficulty > 0 && difficulty <= order.hardest) {
    order.easiest = difficulty - NEAR_DIFFICULTY;
    if (difficulty + NEAR_DIFFICULTY < order.hardest) order.hardest = difficulty + NEAR_DIFFICULTY;
  }
  for (uint32_t attempt = from; attempt < to; attempt++) {
    if (!attempt_puzzle(&core->search, &core->rules, &core->geometry, &order, attempt, &core->board)) continue;
    write_position(core, &core->board);
    core->request.rules = core->rules;
    return true;
  }
  return false;
}
