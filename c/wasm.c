// The WebAssembly module: one core in static memory, and its entry points under the names that JavaScript calls.
#include "api.h"

#define EXPORT(name) __attribute__((export_name(#name), used)) exported_##name

__attribute__((import_module("env"), import_name("drain"))) void host_drain(int length);

static Core core;

static void drain(const uint8_t *reply, int length) {
  (void)reply;
  host_drain(length);
}

void EXPORT(init)(void) { api_init(&core, drain); }
Request *EXPORT(request)(void) { return &core.request; }
uint8_t *EXPORT(reply)(void) { return core.reply; }

void EXPORT(wings)(int largest, int limit, bool every_kind, bool smallest_first) {
  api_wings(&core, largest, limit, every_kind, smallest_first);
}
void EXPORT(steps)(void) { api_steps(&core); }
void EXPORT(hint)(void) { api_hint(&core); }
bool EXPORT(path)(int goal) { return api_path(&core, goal); }
bool EXPORT(judge)(void) { return api_judge(&core); }
bool EXPORT(judgeChain)(int node_count) { return api_judge_chain(&core, node_count); }
void EXPORT(apply)(void) { api_apply(&core); }
void EXPORT(unlocks)(void) { api_unlocks(&core); }
void EXPORT(rate)(void) { api_rate(&core); }
int EXPORT(solve)(void) { return api_solve(&core); }
int EXPORT(solveSlice)(bool begin) { return api_solve_slice(&core, begin); }
void EXPORT(check)(void) { api_check(&core); }

bool EXPORT(generate)(uint32_t seed, int technique, int level, int difficulty, uint32_t from, uint32_t to) {
  return api_generate(&core, seed, technique, level, difficulty, from, to);
}
