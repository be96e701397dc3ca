#include "drivers/generate.h"

#include "count/count.h"
#include "drivers/ladder.h"
#include "drivers/random_grid.h"
#include "drivers/rate.h"

// The first attempts want the technique to be the puzzle's hardest. A rare one then settles for harder steps later on.
enum { CHOOSY_ATTEMPTS = 400 };
// Singles alone are dull on a nearly empty board, so an easy puzzle keeps about as many givens as a newspaper's.
enum { EASY_GIVENS = 34 };

// A count that takes longer than this keeps its givens.
enum { DIGGING_WORK = COUNT_WORK / 1000 };

static bool have_one_solution(const Board *grid, CellSet givens, Board *puzzle) {
  board_keep(puzzle, grid, givens);
  int work = DIGGING_WORK;
  return count_within(puzzle, 2, 0, &work) == 1;
}

// Takes givens away in opposite pairs, for as long as one solution remains.
static void dig(Random *random, const Board *grid, int fewest_givens, Board *puzzle) {
  enum { PAIRS = CELLS / 2 + 1, FIRST_BITE = 14 };
  uint8_t order[PAIRS];
  shuffle(random, order, PAIRS);
  CellSet givens = ALL_CELLS;
  // The first pairs can nearly always go, so they are tried all at once.
  for (int i = 0; i < FIRST_BITE; i++) givens &= ~only(order[i]) & ~only(CELLS - 1 - order[i]);
  bool bitten = have_one_solution(grid, givens, puzzle);
  if (!bitten) givens = ALL_CELLS;
  for (int i = bitten ? FIRST_BITE : 0; i < PAIRS && count(givens) > fewest_givens; i++) {
    CellSet fewer = givens & ~only(order[i]) & ~only(CELLS - 1 - order[i]);
    if (have_one_solution(grid, fewer, puzzle)) givens = fewer;
  }
  board_keep(puzzle, grid, givens);
  puzzle->givens = givens;
  puzzle->givens_known = true;
}

// Follows the path with only the rungs up to `top`, and stops before a step of the `awaited` technique.
static bool climb(Search *search, const Order *order, Board *board, Technique top, Technique awaited, Rating *rating) {
  search->wanted = NO_BITS;
  for (int technique = 0; technique <= (int)top; technique++) search->wanted |= only(technique) & order->allowed;
  for (const Step *step; (step = easiest_step(search));) {
    if (step->head.technique == awaited) return true;
    add_to_rating(rating, step);
    apply_step(board, step);
    search_refresh(search);
  }
  return false;
}

static Technique top_rung(int difficulty) {
  Technique top = FULL_HOUSE;
  while (top + 1 < GUESS && base_difficulty(top + 1) <= difficulty) top++;
  return top;
}

// The short climb only sifts. A rung above it can offer an easier step than a long chain, so this has the last word.
static bool path_fits(Search *search, const Order *order, int hardest, Board board, Board *position) {
  Rating rating = NO_RATING;
  search_open(search, &board, false, false);
  if (order->technique != NO_TECHNIQUE) {
    if (!climb(search, order, &board, GUESS, order->technique, &rating)) return false;
    *position = board;
    hardest += search->easiest->head.difficulty - base_difficulty(order->technique);
    search_refresh(search);
  }
  climb(search, order, &board, GUESS, NO_TECHNIQUE, &rating);
  return none(board.open) && rating.difficulty >= order->easiest && rating.difficulty <= hardest &&
         rating.difficulty <= order->hardest;
}

bool attempt_puzzle(Search *search, Rules *rules, Geometry *geometry, const Order *order, uint32_t attempt,
                    Board *position) {
  Random random = (uint64_t)order->seed << 32 | attempt;
  bool has_technique = order->technique != NO_TECHNIQUE;
  int hardest = has_technique && attempt < CHOOSY_ATTEMPTS && !order->easiest ? base_difficulty(order->technique)
                                                                              : order->hardest;
  Board grid, board;
  if (order->jigsaw ? !random_jigsaw(&random, rules, geometry, &grid) : !random_grid(&random, geometry, &grid))
    return false;
  dig(&random, &grid, level_of(order->hardest) == LEVEL_EASY ? EASY_GIVENS : 0, position);

  Rating rating = NO_RATING;
  board = *position;
  search_open(search, &board, false, false);
  search->filled_unique = search->givens_unique = YES;
  if (has_technique && !climb(search, order, &board, order->technique, order->technique, &rating)) return false;
  if (hardest < base_difficulty(GUESS) || !has_technique) {
    search_refresh(search);
    climb(search, order, &board, top_rung(hardest), NO_TECHNIQUE, &rating);
    if (any(board.open) || rating.difficulty < order->easiest) return false;
  }
  return path_fits(search, order, hardest, *position, position);
}
