#include "scan/variant/survey.h"

#include <string.h>

// Some of the least sure sums take their second reading, and one more makes up the total.
enum { MOST_SUSPECTS = 6, TRIES = 4 };
static const float HOPELESS = 1e-4F;

typedef struct {
  uint8_t sums[CELLS];
  float odds; // beside the first reading
} Mending;

typedef struct {
  const Corners *corners;
  const uint8_t *sums;
  uint8_t sizes[CELLS]; // of the cage whose sum the cell has
} Cages;

static float odds_of(const Cages *cages, Cell head, int sum) {
  int size = cages->sizes[head];
  if (!size || sum < least_sum(size) || sum > greatest_sum(size)) return 0;
  return (cages->corners->at[head][sum] + 1e-6F) / (cages->corners->at[head][cages->sums[head]] + 1e-6F);
}

static int second_reading(const Cages *cages, Cell head) {
  int best = 0;
  for (int sum = 1; sum <= LARGEST_SUM; sum++)
    if (sum != cages->sums[head] && odds_of(cages, head, sum) > odds_of(cages, head, best)) best = sum;
  return best;
}

static void keep_if_likely(Mending best[TRIES], const Mending *mending) {
  for (int rank = 0; rank < TRIES; rank++)
    if (memcmp(best[rank].sums, mending->sums, CELLS) == 0) return;
  for (int rank = TRIES - 1; rank >= 0 && mending->odds > higher(best[rank].odds, HOPELESS); rank--) {
    if (rank < TRIES - 1) best[rank + 1] = best[rank];
    best[rank] = *mending;
  }
}

static void make_up_total(Mending best[TRIES], const Mending *start, const Cages *cages) {
  int missing = BOARD_TOTAL;
  for (Cell cell = 0; cell < CELLS; cell++) missing -= start->sums[cell];
  if (!missing) keep_if_likely(best, start);
  for (Cell head = 0; head < CELLS && missing; head++) {
    if (start->sums[head] != cages->sums[head]) continue;
    Mending mending = *start;
    mending.odds *= odds_of(cages, head, cages->sums[head] + missing);
    mending.sums[head] = (uint8_t)(cages->sums[head] + missing);
    keep_if_likely(best, &mending);
  }
}

static void find_mendings(Mending best[TRIES], const Cages *cages) {
  Cell suspects[MOST_SUSPECTS];
  int seconds[CELLS];
  float odds[CELLS];
  for (Cell cell = 0; cell < CELLS; cell++)
    odds[cell] = odds_of(cages, cell, seconds[cell] = second_reading(cages, cell));
  for (int index = 0; index < MOST_SUSPECTS; index++) {
    suspects[index] = 0;
    for (Cell cell = 0; cell < CELLS; cell++)
      if (odds[cell] > odds[suspects[index]]) suspects[index] = cell;
    odds[suspects[index]] = -1;
  }
  for (Mask changed = 0; changed < bit(MOST_SUSPECTS); changed++) {
    Mending mending = {.odds = 1};
    memcpy(mending.sums, cages->sums, CELLS);
    EACH_BIT(index, changed) {
      Cell head = suspects[index];
      mending.odds *= odds_of(cages, head, seconds[head]);
      mending.sums[head] = (uint8_t)seconds[head];
    }
    if (mending.odds > HOPELESS) make_up_total(best, &mending, cages);
  }
}

void mend_sums(Reading *reading, const Corners *corners, Referee *referee) {
  Variant *variant = &reading->variant, mended = *variant;
  Cages cages = {corners, variant->sums, {0}};
  for (Cell cell = 0; cell < CELLS; cell++) {
    if (!variant->cages[cell] || !variant->sums[variant->cages[cell] - 1]) return;
    cages.sizes[variant->cages[cell] - 1]++;
  }
  Mending best[TRIES] = {0};
  find_mendings(best, &cages);
  for (int rank = 0; rank < TRIES && best[rank].odds > 0; rank++) {
    memcpy(mended.sums, best[rank].sums, CELLS);
    adopt_rules(referee, &mended);
    if (!solutions_of(referee, reading->values, NO_BITS, NULL)) continue;
    for (Cell cell = 0; cell < CELLS; cell++) reading->doubtful[cell] |= mended.sums[cell] != variant->sums[cell];
    *variant = mended;
    return;
  }
}
