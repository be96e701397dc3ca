// Uses the public header as a program would, and prints what library.test.js holds against the JavaScript library.
#include "sudoku_wings.h"

#include <stdio.h>

// The core has a function of this name, which must not clash.
int judge(void) { return 0; }

static void print_step(const sw_step *step, void *label) {
  printf("%s %s %.1f", (const char *)label, step->technique, step->difficulty);
  for (int i = 0; i < step->elimination_count; i++)
    printf(" -%d@%d", step->eliminations[i].digit, step->eliminations[i].cell);
  if (step->placement_count) printf(" +%d@%d", step->placements[0].digit, step->placements[0].cell);
  printf("\n");
}

// usage: library PUZZLE classic|knight
int main(int argc, char **argv) {
  sw_position position;
  if (argc != 3 || !sw_parse(argv[1], &position)) return 2;
  sw_engine *engine = sw_engine_new();
  sw_group too_small = {SW_CAGE, 2, 2, {0, 1}};
  if (!sw_set_rules(engine, argv[2][0] == 'k' ? SW_ANTI_KNIGHT : 0, NULL, 0)) return 3;
  if (sw_set_rules(engine, 0, &too_small, 1)) return 4;

  const uint8_t apart[] = {0, 80}, too_far[] = {9};
  if (sw_add_clue(engine, "fog", apart, 2, NULL, 0) || sw_add_clue(engine, "whispers", apart, 2, too_far, 1)) return 4;

  uint8_t solution[81];
  if (sw_solve(engine, &position, solution) != SW_ONE_SOLUTION) return 5;
  printf("solution ");
  for (int cell = 0; cell < 81; cell++) printf("%d", solution[cell]);
  printf("\n");

  char wing[] = "wing", listed[] = "step", hint[] = "hint";
  sw_wings(engine, &position, 5, print_step, wing);
  // A size below three leaves just the W-Wings.
  if (sw_wings(engine, &position, -16777207, NULL, NULL) != sw_wings(engine, &position, 2, NULL, NULL)) return 1;
  sw_steps(engine, &position, print_step, listed);
  for (sw_step step; sw_hint(engine, &position, &step); sw_apply(engine, &position, &step)) print_step(&step, hint);

  // The full grid keeps one of two opposite clues.
  uint8_t falling[] = {solution[0]<solution[1], solution[0]> solution[1]}, rising[] = {falling[1], falling[0]};
  if (!sw_add_clue(engine, "greater", falling, 2, NULL, 0) || sw_solve(engine, &position, NULL) != SW_ONE_SOLUTION)
    return 6;
  if (!sw_add_clue(engine, "greater", rising, 2, NULL, 0) || sw_solve(engine, &position, NULL) != SW_NO_SOLUTION)
    return 7;
  sw_engine_free(engine);
  return judge();
}
