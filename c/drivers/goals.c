// A path to a goal: the route that the planner finds, sent with its proofs.
#include "drivers/planner.h"

#include "drivers/ladder.h"

// Sends the usual path's steps with these techniques: all, or at most one. Returns whether the goal is a digit, and is
// met.
static bool send_hints(const Planner *planner, Board *board, TechniqueSet techniques, bool all) {
  Search *search = planner->search;
  search->wanted = techniques;
  search_open(search, board, false, true);
  for (const Step *step; (step = take_step(search, board));) {
    send_to(search->sink, step);
    if (is_the_digit(planner, &step->head)) return true;
    if (!all) break;
  }
  return false;
}

// Finds the best route's moves again, now with their proofs. Returns whether one of them is the digit that is sought.
static bool send_route(Planner *planner, Board *board) {
  TechniqueSet techniques = planner->counted | planner->last_resorts;
  for (Move *move = planner->best.moves; move < planner->best.moves + planner->best.cost.length; move++) {
    if (send_hints(planner, board, planner->free, true)) return true;
    if (move->is_hint) {
      if (send_hints(planner, board, techniques, false)) return true;
      continue;
    }
    planner->search->wanted = techniques;
    if (!send_step_like(planner->search, board, &move->head)) return false;
    apply_effect(board, &move->head);
    if (is_the_digit(planner, &move->head)) return true;
  }
  return false;
}

void list_path_to(Goal goal, Planner *planner, Search *search, Board *board) {
  TechniqueSet allowed = search->wanted;
  planner->search = search;
  planner->goal = goal;
  planner->free = allowed & (goal == GOAL_DIGIT ? all_singles() : family_members("basics"));
  // A player who needs a forcing step for a digit is spared the steps that only come before it, but never for a guess.
  planner->last_resorts = goal == GOAL_DIGIT ? NO_BITS : allowed & family_members("last-resort");
  planner->counted = allowed & ~planner->free & ~planner->last_resorts & ~only(GUESS);
  if (plan_route(planner, board) && send_route(planner, board)) return;
  send_hints(planner, board, allowed, true);
}
