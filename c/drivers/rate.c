#include "drivers/rate.h"

#include "drivers/ladder.h"

void add_to_rating(Rating *rating, const Step *step) {
  rating->used |= only((int)step->head.technique);
  if (step->head.difficulty <= rating->difficulty) return;
  rating->difficulty = step->head.difficulty;
  rating->hardest = step->head.technique;
}

Rating rate(Search *search, Board *board) {
  Rating rating = NO_RATING;
  search_open(search, board, false, false);
  for (const Step *step; (step = take_step(search, board));) add_to_rating(&rating, step);
  return rating;
}

int level_floor(Word level) {
  static const Technique FIRST_OF_LEVEL[] = {FULL_HOUSE, POINTING, SWORDFISH, M_WING, FORCING_CHAIN};
  return base_difficulty(FIRST_OF_LEVEL[level - LEVEL_EASY]);
}

int level_ceiling(Word level) { return level == LEVEL_EXTREME ? base_difficulty(GUESS) : level_floor(level + 1) - 1; }

Word level_of(int difficulty) {
  Word level = LEVEL_EASY;
  while (difficulty > level_ceiling(level)) level++;
  return level;
}
