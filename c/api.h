// The core's entry points. A host fills in the request, calls one, and reads the reply: steps as they are drained,
// and whatever else the call answers from the start of `reply`. web/engine/core/ is the other side.
#pragma once

#include "count/general_search.h"
#include "drivers/planner.h"
#include "judge/written_chain.h"
#include "step/wire.h"

typedef struct {
#define FIELD(type, name, length) type name[length];
#include "request.def"
#undef FIELD
  Rules rules;
} Request;

// Reads `length` bytes of whole steps from the start of the reply.
typedef void Drain(const uint8_t *reply, int length);

enum { REPLY_BATCH = 64 * 1024 };

typedef struct {
  Request request;
  Drain *drain;
  int pending; // bytes of steps that are not yet drained
  uint8_t reply[REPLY_BATCH + WIRE_RECORD_LIMIT];
  Rules rules; // those that the geometry was made from
  Geometry geometry;
  Board board;
  Search search;
  Planner planner;
  // A count that goes on over several calls, between which there may be others.
  bool counting;
  Rules counted_rules;
  Count count;
} Core;

void api_init(Core *core, Drain *drain);

// These drain steps. Wings stop soon after `limit`. Finding the smallest first is slower, if all are to be found.
void api_wings(Core *core, int largest, int limit, bool every_kind, bool smallest_first);
void api_steps(Core *core);
void api_hint(Core *core);
// Returns whether the path solves the puzzle. `goal` is a Goal.
bool api_path(Core *core, int goal);
// Returns whether the cells are a wing. If not, replies: code, cells, digits, core, technique, house.
bool api_judge(Core *core);
// Returns whether the chain's first `node_count` nodes prove its conclusion. If not, the steps are to be dropped, and
// it replies: code, link, nodes (cells, digit), cells, digits, house.
bool api_judge_chain(Core *core, int node_count);

// Replaces the request's position.
void api_apply(Core *core);
// Replies: cells filled, solved.
void api_unlocks(Core *core);
// Replies: difficulty, level, hardest, techniques, solved.
void api_rate(Core *core);
// Returns how many solutions there are, up to 2, or UNDECIDED, and replies with the 81 values of the first.
int api_solve(Core *core);
// The same, a slice of some milliseconds at a time. It goes on from the last slice, unless it is to `begin` the
// request.
int api_solve_slice(Core *core, bool begin);
// Replies: status, mistakes (kind, cell, digit), ambiguous cells.
void api_check(Core *core);

// Runs the attempts `from` up to `to`. If one succeeds, it returns true with the position in the request.
// Its path has the wanted techniques alone. It has the request's rules, or if those have no boxes is a jigsaw,
// whose rules replace them.
// `difficulty` is in tenths, or 0. `technique` and `level` are 255 for none.
bool api_generate(Core *core, uint32_t seed, int technique, int level, int difficulty, uint32_t from, uint32_t to);
