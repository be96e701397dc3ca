// Finds a route to a goal, where the usual path takes the easiest step each time.
#pragma once

#include "drivers/moves.h"

typedef enum {
  GOAL_NONE,
  GOAL_SHORTEST, // the fewest steps beyond the basics that solve the puzzle
  GOAL_DIGIT,    // the fewest steps that fill a cell, none of them harder than the usual path's
} Goal;

// A puzzle whose usual path has more moves than a route holds keeps that path.
enum { MAX_ROUTE = 255, MAX_WAYPOINTS = 384 };

// Of two routes the better has fewer moves, then an easier hardest move, then easier moves in all.
typedef struct {
  int length, hardest, total;
} Cost;

typedef struct {
  Move moves[MAX_ROUTE];
  Cost cost;
} Route;

// A board on the way, and how it was reached.
typedef struct Waypoint {
  Board board;
  Move move;
  const struct Waypoint *previous;
  Cost cost;
  int distance; // a guess at how far the goal still is
} Waypoint;

// Room to work in. The caller owns it.
typedef struct {
  Search *search;
  Goal goal;
  TechniqueSet free, counted, last_resorts; // a route's moves are those that aren't free
  int work_left;
  MoveList options;
  Waypoint waypoints[MAX_WAYPOINTS];
  Route best, trial;
} Planner;

static inline bool is_the_digit(const Planner *planner, const StepHead *step) {
  return planner->goal == GOAL_DIGIT && step->placed_cell != NO_CELL;
}

// Leaves the route in `best`. Returns false if the usual path doesn't reach the goal.
bool plan_route(Planner *planner, const Board *board);

// Sends each step of the path to the search's sink, and leaves the board where the path ends.
void list_path_to(Goal goal, Planner *planner, Search *search, Board *board);
