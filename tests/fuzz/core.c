// libFuzzer's target: any bytes, as a call to any entry point of the core.
// Beyond what the sanitizers catch, it aborts if a step loses a solution that the board has.
#include "../native/call.h"
#include "count/count.h"

#include <stdlib.h>
#include <string.h>

static Core core;
static void (*send_step)(void *context, const Step *step);
static Solution kept[2];
static int kept_count;

static void drain(const uint8_t *reply, int length) {
  if (reply != core.reply || length <= 0 || (size_t)length > sizeof core.reply) abort();
}

static bool loses(const StepHead *step, const Solution *solution) {
  for (Cell cell = 0; cell < CELLS; cell++) {
    if (has(step->removals[solution->values[cell] - 1], cell)) return true;
  }
  return step->placed_cell != NO_CELL && solution->values[step->placed_cell] != step->placed_digit + 1;
}

static void check_step(void *context, const Step *step) {
  // A guess may choose another solution, and a path then goes on from there.
  if (step->head.technique == GUESS) kept_count = 0;
  for (int i = 0; i < kept_count; i++) {
    if (loses(&step->head, &kept[i])) abort();
  }
  send_step(context, step);
}

static void keep_solutions(Call call) {
  call.entry = CALL_SOLVE;
  perform(&core, &call);
  kept_count = count_solutions(&core.board, 2, kept);
  if (kept_count == UNDECIDED) kept_count = 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  if (!send_step) {
    api_init(&core, drain);
    send_step = core.search.sink.take;
    core.search.sink.take = check_step;
  }
  Call call = {0};
  memcpy(&call, bytes, length < sizeof call ? length : sizeof call);
  call.entry %= ENTRY_COUNT;
  keep_solutions(call);
  core.counting = false; // so that one input alone shows a fault
  if (call.entry == CALL_GENERATE) {
    // The number of attempts is the caller's own bound on the work.
    call.arguments[5] = (int32_t)((uint32_t)call.arguments[4] + 1);
    kept_count = 0;
  }
  perform(&core, &call);
  return 0;
}
