// A beam search. From each board it tries every move, and goes on from the few boards that seem nearest to the goal.
// The usual path is the route to beat, so running out of work can cost a shorter route, but never the answer.
#include "drivers/planner.h"

#include "drivers/ladder.h"

// A board's list of moves costs more than in proportion to its candidates. Work is counted in their square.
enum { SHORTEST_WORK = 3000000, DIGIT_WORK = 2000000, SHORTEST_WIDTH = 8, DIGIT_WIDTH = 40 };

static bool is_cheaper(Cost cost, Cost other) {
  if (cost.length != other.length) return cost.length < other.length;
  return cost.hardest != other.hardest ? cost.hardest < other.hardest : cost.total < other.total;
}

static Cost cost_after(Cost cost, const StepHead *step) {
  return (Cost){cost.length + 1, step->difficulty > cost.hardest ? step->difficulty : cost.hardest,
                cost.total + step->difficulty};
}

static void open_hints(Search *search, const Board *board, TechniqueSet techniques) {
  search->wanted = techniques;
  search_open(search, board, false, false);
}

// Plays the free steps, and returns whether that reaches the goal. On the way to a digit, only singles are free.
static bool settle(const Planner *planner, Board *board) {
  open_hints(planner->search, board, planner->free);
  if (planner->goal == GOAL_DIGIT) return easiest_step(planner->search);
  while (take_step(planner->search, board)) continue;
  return none(board->open);
}

static bool play(const Planner *planner, Board *board, const StepHead *step) {
  apply_effect(board, step);
  return is_the_digit(planner, step) || settle(planner, board);
}

static void spend_work(Planner *planner, const Board *board) {
  int candidates = count_candidates(board);
  planner->work_left -= candidates * candidates;
}

// Makes a route through the waypoint, with the usual hints from there if the goal isn't reached, and keeps the better.
static void offer_route(Planner *planner, const Waypoint *waypoint, bool reached) {
  Route *route = &planner->trial;
  route->cost = waypoint->cost;
  for (const Waypoint *at = waypoint; at->previous; at = at->previous) route->moves[at->cost.length - 1] = at->move;
  for (Board board = waypoint->board; !reached;) {
    // Under variant rules one hint can cost as much as a list of moves.
    if (!is_classic(&board)) {
      if (planner->work_left <= 0) return;
      spend_work(planner, &board);
    }
    open_hints(planner->search, &board, planner->counted | planner->last_resorts);
    const Step *step = easiest_step(planner->search);
    if (!step || route->cost.length >= planner->best.cost.length) return;
    Move *move = &route->moves[route->cost.length];
    *move = (Move){step->head, true};
    route->cost = cost_after(route->cost, &move->head);
    reached = play(planner, &board, &move->head);
  }
  if (is_cheaper(route->cost, planner->best.cost)) planner->best = *route;
}

// A last resort is tried only where nothing else has a step.
static void list_options(Planner *planner, const Board *board, int ceiling) {
  Search *search = planner->search;
  TechniqueSet resorts = planner->last_resorts;
  for (search->wanted = planner->counted;; resorts &= ~search->wanted) {
    spend_work(planner, board);
    list_moves(search, board, ceiling, &planner->options);
    if (planner->options.count || none(resorts)) return;
    search->wanted = only(first(resorts));
  }
}

static int distance_of(const Planner *planner, const Board *board) {
  int distance = count_candidates(board);
  // A cell with two candidates is one removal from its digit, and chains are made of such cells.
  return planner->goal == GOAL_DIGIT ? distance - count(two_candidate_cells(board)) : distance;
}

// The waypoints that routes of one length reach, nearest to the goal first.
typedef struct {
  Waypoint *waypoints;
  int count, width;
} Beam;

static void keep_if_near(Beam *beam, const Waypoint *waypoint) {
  int place = 0;
  for (; place < beam->count && beam->waypoints[place].distance <= waypoint->distance; place++) {
    if (any(changed_since(&waypoint->board, beam->waypoints[place].board.holding))) continue;
    if (is_cheaper(waypoint->cost, beam->waypoints[place].cost)) beam->waypoints[place] = *waypoint;
    return;
  }
  if (place == beam->width) return;
  if (beam->count < beam->width) beam->count++;
  for (int later = beam->count - 1; later > place; later--) beam->waypoints[later] = beam->waypoints[later - 1];
  beam->waypoints[place] = *waypoint;
}

static void try_moves(Planner *planner, const Waypoint *from, int ceiling, Beam *next) {
  const Cost *best = &planner->best.cost;
  if (from->cost.length + 1 == best->length && best->hardest < ceiling) ceiling = best->hardest;
  if (from->cost.hardest > ceiling) return;
  list_options(planner, &from->board, ceiling);
  for (const Move *move = planner->options.moves; move < planner->options.moves + planner->options.count; move++) {
    Waypoint waypoint = {from->board, *move, from, cost_after(from->cost, &move->head), 0};
    if (play(planner, &waypoint.board, &move->head)) {
      offer_route(planner, &waypoint, true);
      return;
    }
    waypoint.distance = distance_of(planner, &waypoint.board);
    keep_if_near(next, &waypoint);
  }
}

// Looks for a better route from the first waypoint, with no move harder than `ceiling`.
static void search_routes(Planner *planner, int ceiling) {
  int reserve = planner->work_left / 2, width = planner->goal == GOAL_DIGIT ? DIGIT_WIDTH : SHORTEST_WIDTH;
  for (Beam beam = {planner->waypoints, 1, 1}; beam.count && beam.waypoints->cost.length < planner->best.cost.length;) {
    Beam next = {beam.waypoints + beam.count, 0, width};
    if (planner->work_left <= 0 || next.waypoints + width > planner->waypoints + MAX_WAYPOINTS) {
      offer_route(planner, beam.waypoints, false);
      return;
    }
    // The second half of the work goes into depth alone.
    for (int i = 0; i < beam.count && (i == 0 || planner->work_left > reserve); i++)
      try_moves(planner, &beam.waypoints[i], ceiling, &next);
    beam = next;
  }
}

bool plan_route(Planner *planner, const Board *board) {
  const Cost *best = &planner->best.cost;
  planner->work_left = planner->goal == GOAL_DIGIT ? DIGIT_WORK : SHORTEST_WORK;
  planner->waypoints[0] = (Waypoint){.board = *board};
  planner->best.cost = (Cost){MAX_ROUTE, 0, 0};
  offer_route(planner, planner->waypoints, settle(planner, &planner->waypoints[0].board));
  if (best->length == MAX_ROUTE) return false;

  // No last resort beyond what the usual path needs.
  EACH_MEMBER(resort, planner->last_resorts) {
    if (base_difficulty((Technique)resort) > best->hardest) planner->last_resorts &= ~only(resort);
  }
  int ceiling = planner->goal == GOAL_DIGIT ? best->hardest : base_difficulty(GUESS);
  // With as few moves known as the search can find, it looks again for easier ones. One move is the easiest already.
  for (Cost known = {MAX_ROUTE, 0, 0}; is_cheaper(*best, known) && planner->work_left > 0;
       ceiling = best->hardest - 1) {
    known = *best;
    search_routes(planner, ceiling);
    if (best->length <= 1) break;
  }
  return true;
}
