// Finds a route to a goal, where the usual path takes the easiest step each time.
#pragma once

#include "search/moves.h"

typedef enum {
  GOAL_NONE,
  GOAL_SHORTEST, // the fewest steps beyond the basics that solve the puzzle
  GOAL_DIGIT,    // the fewest steps that fill a cell, none of them harder than the usual path's
} Goal;

// A puzzle whose usual path has more moves than a route holds keeps that path.
enum { MAX_ROUTE = 255, MAX_STOPS = 384 };

// Of two routes the better has fewer moves, then an easier hardest move, then easier moves in all.
typedef struct {
  int length, hardest, total;
} Cost;

typedef struct {
  Move moves[MAX_ROUTE];
  Cost cost;
} Route;

// A board on the way, and how it was reached.
typedef struct Stop {
  Board board;
  Move move;
  const struct Stop *previous;
  Cost cost;
  int distance; // a guess at how far the goal still is
} Stop;

// Room to work in. The caller owns it.
typedef struct {
  Search *search;
  Goal goal;
  TechniqueSet free, counted, last_resorts; // a route's moves are those that aren't free
  int work_left;
  MoveList options;
  Stop stops[MAX_STOPS];
  Route best, trial;
} Planner;

static inline bool is_the_digit(const Planner *planner, const StepHead *step) {
  return planner->goal == GOAL_DIGIT && step->placed_cell != NO_CELL;
}

// Leaves the route in `best`. Returns false if the usual path doesn't reach the goal.
bool plan_route(Planner *planner, const Board *board);
