#include "scan/read/stages.h"

static const float GLIMPSED = 0.13F, SEEN = 0.5F, PLAINLY_SEEN = 0.9F, DOUBT = 0.2F;
// In cells: how far a mark may be from its place, and how far from the middle line a centre mark may be.
static const float PLAY = 0.09F, MIDDLE_BAND = 0.17F;
enum { FEWEST_SIGHTINGS = 6 };

// Where a digit is likeliest in a cell, from the cell's middle.
typedef struct {
  float chance;
  Point place;
} Sighting;

typedef struct {
  Sighting at[CELLS][DIGITS];
} Sightings;

// Most programs keep each digit to its own place of nine. `pitch.y` is negative in keypad order.
typedef struct {
  Point middle, pitch;
} Keypad;

static Point spot_place(int row, int column) {
  return (Point){((float)column + 0.5F) / SPOTS - 0.5F, ((float)row + 0.5F) / SPOTS - 0.5F};
}

// A cage's sum takes up so many rows of spots at the top left, and two more columns.
enum { TIGHT_SUM = 3, LOOSE_SUM = 5 };

// How likely each digit is to be noted in a cell, beside the others.
typedef float Priors[DIGITS];

// A shape that could be either of two digits is the one that fits the board. The sum of their chances stays.
static float chance_at(const float chances[DIGITS + 1], Digit digit, const Priors priors) {
  float all = 1e-9F, weighted = 1e-9F;
  for (Digit other = 0; other < DIGITS; other++)
    all += chances[other + 1], weighted += chances[other + 1] * priors[other];
  return chances[digit + 1] * priors[digit] * all / weighted;
}

static Sighting sighting_of(const Glance *glance, Digit digit, const Priors priors, int sum_rows) {
  float chances[SPOTS][SPOTS] = {0};
  Sighting peak = {0};
  for (int row = 0; row < SPOTS; row++)
    for (int column = 0; column < SPOTS; column++) {
      if (!(glance->spots[row][column][digit + 1] > 0) || (row < sum_rows && column < sum_rows + 2)) continue;
      chances[row][column] = chance_at(glance->spots[row][column], digit, priors);
      if (chances[row][column] > peak.chance) peak = (Sighting){chances[row][column], spot_place(row, column)};
    }
  Point sum = {0};
  float total = 1e-9F;
  for (int row = 0; row < SPOTS; row++)
    for (int column = 0; column < SPOTS; column++) {
      if (!(chances[row][column] > 0) || length(minus(spot_place(row, column), peak.place)) > 0.18F) continue;
      sum = plus(sum, scaled(spot_place(row, column), squared(chances[row][column])));
      total += squared(chances[row][column]);
    }
  return (Sighting){peak.chance, scaled(sum, 1 / total)};
}

static Point slot_of(Digit digit) {
  int column = digit % 3 - 1, row = digit / 3 - 1;
  return (Point){(float)column, (float)row};
}

static Point place_of(Keypad places, Digit digit) {
  return plus(places.middle, (Point){slot_of(digit).x * places.pitch.x, slot_of(digit).y * places.pitch.y});
}

static bool is_near(Point a, Point b) { return fabsf(a.x - b.x) <= PLAY && fabsf(a.y - b.y) <= PLAY; }

// Fits nine places to the plain sightings by least squares, and tells whether nearly all keep to them.
static bool fit_places(Keypad *places, const Sightings *sightings) {
  // Each holds x and y.
  Floats count = {0}, slots = {0}, squares = {0}, spots = {0}, products = {0};
  for (Cell cell = 0; cell < CELLS; cell++)
    for (Digit digit = 0; digit < DIGITS; digit++) {
      Sighting sighting = sightings->at[cell][digit];
      if (sighting.chance < PLAINLY_SEEN) continue;
      Floats slot = {slot_of(digit).x, slot_of(digit).y}, spot = {sighting.place.x, sighting.place.y};
      count += 1, slots += slot, squares += slot * slot, spots += spot, products += slot * spot;
    }
  if (count[0] < FEWEST_SIGHTINGS) return false;
  Floats pitch = (count * products - slots * spots) / (count * squares - slots * slots + 1e-3F);
  Floats middle = (spots - pitch * slots) / count;
  *places = (Keypad){{middle[0], middle[1]}, {pitch[0], pitch[1]}};

  float keeping = 0;
  for (Cell cell = 0; cell < CELLS; cell++)
    for (Digit digit = 0; digit < DIGITS; digit++) {
      Sighting sighting = sightings->at[cell][digit];
      if (sighting.chance >= PLAINLY_SEEN && is_near(sighting.place, place_of(*places, digit))) keeping++;
    }
  return keeping >= 0.9F * count[0] && pitch[0] > PLAY && fabsf(pitch[1]) > PLAY;
}

// In a digit's own place, a mark too blurred or hidden to read can only be that digit.
static float chance_in_place(const Glance *glance, Digit digit, Point place) {
  float best = 0;
  for (int row = 0; row < SPOTS; row++)
    for (int column = 0; column < SPOTS; column++) {
      if (!is_near(spot_place(row, column), place)) continue;
      const float *chances = glance->spots[row][column];
      float any = 0;
      for (int value = 1; value <= DIGITS; value++) any += chances[value];
      best = higher(best, 0.3F * chances[digit + 1] + 0.7F * any);
    }
  return best;
}

// One shape that is read as two digits is the likelier one.
static void drop_doubles(Sighting sightings[DIGITS]) {
  for (Digit digit = 0; digit < DIGITS; digit++)
    for (Digit rival = 0; rival < DIGITS; rival++) {
      Sighting *weaker = &sightings[digit];
      // Marks in small print can stand very close, but are then both plain.
      float same_shape = weaker->chance > PLAINLY_SEEN ? 0.05F : 0.11F;
      if (sightings[rival].chance > weaker->chance && length(minus(weaker->place, sightings[rival].place)) < same_shape)
        weaker->chance *= 0.2F;
    }
}

// Whoever makes notes makes more than one faint mark, so on a board with no others such a mark is a stain.
static void drop_stains(Reading *reading, const Sightings *sightings) {
  const float CLEAR = 0.75F, UNMISTAKABLE = 0.97F;
  int clear = 0;
  for (Cell cell = 0; cell < CELLS; cell++)
    EACH_DIGIT(digit, reading->marks[cell]) {
      float chance = sightings->at[cell][digit].chance;
      clear += (chance > CLEAR) + (chance > UNMISTAKABLE || (chance > CLEAR && several_bits(reading->marks[cell])));
    }
  for (Cell cell = 0; cell < CELLS && clear < 2; cell++) reading->marks[cell] = 0, reading->in_corners[cell] = false;
}

// Marks in the cells that have sums, and in no others, are what is left of those sums.
static void drop_sums(Reading *reading) {
  int others = 0;
  for (Cell cell = 0; cell < CELLS; cell++) others += !reading->variant.sums[cell] && reading->marks[cell];
  for (Cell cell = 0; cell < CELLS && !others; cell++)
    if (bit_count(reading->marks[cell]) <= 2) reading->marks[cell] = 0, reading->in_corners[cell] = false;
}

// Where the other cells have no marks in that corner, all that stands there is the sum.
static int rows_of_sums(const Reading *reading, const Glance glances[CELLS]) {
  int marks = 0;
  EACH_CELL(cell, caged_cells(&reading->variant) & ~filled_cells(reading)) {
    float nothing = 1;
    for (int row = 0; row < LOOSE_SUM && !reading->variant.sums[cell]; row++)
      for (int column = 0; column < LOOSE_SUM; column++)
        for (int value = 1; value <= DIGITS; value++)
          nothing = lower(nothing, 1 - glances[cell].spots[row][column][value]);
    marks += nothing < 1 - SEEN;
  }
  return marks > 1 ? TIGHT_SUM : LOOSE_SUM;
}

static DigitSet digits_seen_from(Cell cell, CellSet cells, const Reading *reading, const Referee *referee) {
  DigitSet digits = 0;
  EACH_CELL(peer, referee->geometry.peers[cell] & cells) digits |= bit(reading->values[peer] - 1);
  return digits;
}

// A note may be older than an entry that rules it out, but not than a given.
static void take_sightings(Sightings *sightings, const Reading *reading, const Glance glances[CELLS],
                           const Referee *referee) {
  CellSet givens = given_cells(reading), filled = filled_cells(reading);
  int sum_rows = rows_of_sums(reading, glances);
  EACH_CELL(cell, ALL_CELLS & ~filled) {
    DigitSet barred = digits_seen_from(cell, givens, reading, referee),
             stale = digits_seen_from(cell, filled, reading, referee);
    Priors priors;
    for (Digit digit = 0; digit < DIGITS; digit++)
      priors[digit] = barred & bit(digit) ? 0.04F : stale & bit(digit) ? 0.3F : 1;
    for (Digit digit = 0; digit < DIGITS; digit++)
      sightings->at[cell][digit] =
          sighting_of(&glances[cell], digit, priors, reading->variant.sums[cell] ? sum_rows : 0);
    drop_doubles(sightings->at[cell]);
  }
}

void read_marks(Reading *reading, const Glance glances[CELLS], const Referee *referee) {
  Sightings sightings = {0};
  take_sightings(&sightings, reading, glances, referee);
  Keypad places = {0};
  bool has_places = fit_places(&places, &sightings);
  CellSet filled = filled_cells(reading);
  EACH_CELL(cell, ALL_CELLS & ~filled) {
    DigitSet marks = 0, unlawful = digits_seen_from(cell, filled, reading, referee);
    bool in_middle = false, has_any = false;
    for (Digit digit = 0; digit < DIGITS; digit++) has_any |= sightings.at[cell][digit].chance > SEEN;
    for (Digit digit = 0; digit < DIGITS; digit++) {
      Sighting sighting = sightings.at[cell][digit];
      float chance = has_places ? chance_in_place(&glances[cell], digit, place_of(places, digit)) : sighting.chance;
      // A lost mark would rule out a digit that the player hasn't, so beside others a glimpse of a lawful one will do.
      float least = unlawful & bit(digit) ? 0.7F : has_any ? GLIMPSED : SEEN;
      reading->doubtful[cell] |= chance > least - 0.04F && chance < least + DOUBT;
      if (chance < least) continue;
      marks |= bit(digit);
      in_middle |= fabsf(sighting.place.y) < MIDDLE_BAND;
    }
    reading->marks[cell] = (uint16_t)marks;
    reading->in_corners[cell] = marks && !has_places && !in_middle;
  }
  drop_sums(reading);
  drop_stains(reading, &sightings);
}
