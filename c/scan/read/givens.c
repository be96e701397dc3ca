// Each cue may sort the digits into two main looks, and some odd ones such as a highlighted digit or a red mistake.
// A look is believed to be the givens' only if its digits have exactly one solution. So even where it is not the
// setter's own set, a technique that relies on the givens stays sound.
#include "scan/read/stages.h"

enum { FEWEST_GIVENS = 17, MOST_GIVENS = 60 };

// Looks that are this far from each other differ.
static const float APART = 1.5F;

typedef struct {
  const uint8_t *values;
  Referee *referee;
  const Look *looks;
  CellSet filled;
} Digits;

typedef struct {
  CellSet givens;
  float clarity;
} Split;

static float size_of(Floats v) { return sqrtf(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]); }
static float hue_of(Floats colour) { return size_of(colour - (colour[0] + colour[1] + colour[2]) / 3); }

// The colour at the heart of the digit's strokes.
static Floats ink_of(const Tile *tile, float height) {
  int reach = clamped(rounded(height * PATCH / 2), 4, PATCH / 3);
  Floats sum = {0};
  float total = 1e-9F;
  for (int y = PATCH / 2 - reach; y < PATCH / 2 + reach; y++)
    for (int x = PATCH / 2 - reach; x < PATCH / 2 + reach; x++) {
      float weight = squared(squared(squared(colour_distance(tile->pixels[y][x], tile->paper) / (tile->contrast + 1))));
      sum += weight * colour_of(tile->pixels[y][x]);
      total += weight;
    }
  return sum / total;
}

static Look look_of(const Tile *tile, const Glance *glance, float contrast) {
  Floats ink = ink_of(tile, glance->height), paper = colour_of(tile->paper);
  float weight = logf(glance->stroke + 1e-3F);
  return (Look){
      .at = {[SHADE] = paper / 5, [WEIGHT] = {weight / 0.15F}, [INK] = ink / (0.15F * contrast + 5)},
      .formality = {[WEIGHT] = weight, [INK] = size_of(ink - paper) - 4 * hue_of(ink)},
      .by_hand = glance->by_hand,
  };
}

static float quantile_among(const float measures[CELLS], CellSet cells, float share) {
  float values[CELLS];
  int count = 0;
  EACH_CELL(cell, cells) values[count++] = measures[cell];
  return quantile(values, count, share);
}

// How far a measure is from the print's usual one, as log odds of a hand. One typeface varies far less than a pen.
static float oddness(const float measures[CELLS], Cell cell, CellSet printed, float least_spread) {
  float usual = quantile_among(measures, printed, 0.5F);
  float spread = quantile_among(measures, printed, 0.8F) - quantile_among(measures, printed, 0.2F);
  return lower(squared((measures[cell] - usual) / (0.6F * spread + least_spread)) / 2 - 1, 3);
}

// The ink's colour without its darkness, and without the light's.
static Floats tone_of(const Tile *tile, const Glance *glance) {
  Floats ratio = ink_of(tile, glance->height) / (colour_of(tile->paper) + 20);
  return ratio - (ratio[0] + ratio[1] + ratio[2]) / 3;
}

// Print is all of one colour.
static CellSet otherwise_coloured(const Tiles *tiles, const Glance glances[CELLS], CellSet printed, CellSet filled) {
  Floats tones[CELLS], usual = {0};
  EACH_CELL(cell, filled) tones[cell] = tone_of(&tiles->at[cell], &glances[cell]);
  for (int index = 0; index < 3; index++) {
    float levels[CELLS];
    EACH_CELL(cell, printed) levels[cell] = tones[cell][index];
    usual[index] = quantile_among(levels, printed, 0.5F);
  }
  CellSet others = NO_BITS;
  EACH_CELL(cell, count(printed) >= FEWEST_GIVENS ? filled : NO_BITS) {
    if (size_of(tones[cell] - usual) > 0.14F) others |= only(cell);
  }
  return others;
}

// A neat 7 or 1 has the shape of print, but not its size. The heights are logarithms.
static CellSet far_taller(const float heights[CELLS], CellSet printed, CellSet filled) {
  float usual = quantile_among(heights, printed, 0.5F);
  CellSet tall = NO_BITS;
  EACH_CELL(cell, count(printed) >= FEWEST_GIVENS ? filled : NO_BITS) {
    if (heights[cell] > usual + 0.22F) tall |= only(cell);
  }
  return tall;
}

CellSet take_looks(Look looks[CELLS], const Reading *reading, const Glance glances[CELLS], const Tiles *tiles) {
  const float PLAIN = 2;
  float heights[CELLS], strokes[CELLS], depths[CELLS];
  CellSet filled = filled_cells(reading), printed = NO_BITS, handwritten = NO_BITS;
  for (Cell cell = 0; cell < CELLS; cell++) {
    const Tile *tile = &tiles->at[cell];
    looks[cell] = look_of(tile, &glances[cell], tiles->contrast);
    heights[cell] = logf(glances[cell].height + 1e-3F);
    strokes[cell] = logf(glances[cell].stroke + 1e-3F);
    depths[cell] = logf((tile->contrast + 1) / (float)(brightness(tile->paper) + 1));
    if (glances[cell].by_hand < -PLAIN) printed |= only(cell) & filled;
    if (glances[cell].by_hand > PLAIN) handwritten |= only(cell) & filled;
  }
  CellSet tall = far_taller(heights, printed, filled);
  if (none(handwritten) && count(tall) < 2) return NO_BITS;
  CellSet coloured = otherwise_coloured(tiles, glances, printed, filled);
  handwritten = NO_BITS;
  EACH_CELL(cell, filled) {
    if (count(printed) >= 8)
      looks[cell].by_hand += oddness(heights, cell, printed, 0.02F) + oddness(strokes, cell, printed, 0.04F) +
                             oddness(depths, cell, printed, 0.04F);
    if (has(coloured, cell)) looks[cell].by_hand += 5 * PLAIN;
    if (has(tall, cell)) looks[cell].by_hand += 2 * PLAIN;
    if (looks[cell].by_hand > 0) handwritten |= only(cell);
  }
  return handwritten;
}

static float distance(const Digits *digits, Cue cue, Cell a, Cell b) {
  return size_of(digits->looks[a].at[cue] - digits->looks[b].at[cue]);
}

static CellSet like(const Digits *digits, Cue cue, Cell model, CellSet cells, float tolerance) {
  CellSet alike = NO_BITS;
  EACH_CELL(cell, cells) {
    if (distance(digits, cue, model, cell) <= tolerance) alike |= only(cell);
  }
  return alike;
}

// The cell that the others crowd round most. There must be some.
static Cell commonest(const Digits *digits, Cue cue, CellSet cells) {
  Cell best = first(cells);
  float most = 0;
  EACH_CELL(model, cells) {
    float crowd = 0;
    EACH_CELL(cell, cells) crowd += higher(0, 1 - squared(distance(digits, cue, model, cell)));
    if (crowd > most) most = crowd, best = model;
  }
  return best;
}

static int solutions_from(const Digits *digits, CellSet cells) {
  return solutions_of(digits->referee, digits->values, cells, NULL);
}

static bool could_be_givens(const Digits *digits, CellSet cells) {
  DigitSet entered = 0;
  EACH_CELL(cell, digits->filled & ~cells) entered |= bit(digits->values[cell]);
  if (!entered || count(cells) > MOST_GIVENS || (count(cells) < FEWEST_GIVENS && digits->referee->geometry.classic))
    return false;
  // If the rest are all one digit, they may be merely highlighted, unless one of them is wrong.
  return solutions_from(digits, cells) == 1 && (several_bits(entered) || !solutions_from(digits, digits->filled));
}

// A program may redden the givens that a wrong digit clashes with too. Then only one of the few can be spared.
static CellSet all_but_the_wrong_one(const Digits *digits, CellSet odd) {
  CellSet givens = NO_BITS;
  EACH_CELL(cell, count(odd) <= 4 ? odd : NO_BITS) {
    if (!could_be_givens(digits, digits->filled & ~only(cell))) continue;
    if (any(givens)) return NO_BITS;
    givens = digits->filled & ~only(cell);
  }
  return givens;
}

// The givens, if they look like `model` and the entries like `rival`.
static CellSet givens_like(const Digits *digits, Cue cue, Cell model, Cell rival) {
  // A highlighted row has a shade too, but it lies on open cells as well.
  if (cue == SHADE && count(like(digits, cue, model, ALL_CELLS & ~digits->filled, 1)) > 1) return NO_BITS;
  CellSet nearer = NO_BITS;
  EACH_CELL(cell, digits->filled) {
    if (distance(digits, cue, model, cell) < distance(digits, cue, rival, cell)) nearer |= only(cell);
  }
  float tolerance = higher(APART, 0.45F * distance(digits, cue, model, rival));
  CellSet plain = like(digits, cue, model, nearer, tolerance);
  CellSet odd = digits->filled & ~plain & ~like(digits, cue, rival, digits->filled, tolerance);
  CellSet tries[] = {plain, nearer, plain | odd};
  for (int index = 0; index < COUNT_OF(tries) && count(plain) > count(odd); index++)
    if (could_be_givens(digits, tries[index])) return tries[index];
  return all_but_the_wrong_one(digits, digits->filled & ~plain);
}

// How far apart the two looks are, beside how much each varies. A few odd digits don't count.
static float clarity_of(const Digits *digits, Cue cue, Cell one, Cell another) {
  float strays[CELLS];
  EACH_CELL(cell, digits->filled)
    strays[cell] = lower(distance(digits, cue, one, cell), distance(digits, cue, another, cell));
  return distance(digits, cue, one, another) / (quantile_among(strays, digits->filled, 0.85F) + 0.3F);
}

static Split split_by(const Digits *digits, Cue cue) {
  Cell one = commonest(digits, cue, digits->filled);
  CellSet rest = digits->filled & ~like(digits, cue, one, digits->filled, APART);
  if (none(rest)) return (Split){0};
  Cell another = commonest(digits, cue, rest);
  bool is_swapped = digits->looks[another].formality[cue] > digits->looks[one].formality[cue];
  Cell formal = is_swapped ? another : one, casual = is_swapped ? one : another;
  CellSet givens = givens_like(digits, cue, formal, casual);
  // Nobody makes the entries the bolder.
  if (none(givens) && cue != WEIGHT && !has_cages(&digits->referee->variant))
    givens = givens_like(digits, cue, casual, formal);
  return (Split){givens, any(givens) ? clarity_of(digits, cue, one, another) : 0};
}

// Most printed puzzles look the same upside down. Where all but a few digits do, those few were sorted wrongly.
static bool make_symmetric(CellSet *givens, const Digits *digits) {
  enum { MOST_ODD = 3 };
  CellSet mended = *givens;
  EACH_CELL(cell, *givens) {
    Cell twin = CELLS - 1 - cell;
    if (has(*givens, twin)) continue;
    bool are_print = has(digits->filled, twin) && digits->looks[cell].by_hand + digits->looks[twin].by_hand < 0;
    mended ^= only(are_print ? twin : cell);
  }
  if (count(mended ^ *givens) > MOST_ODD || count(mended) < FEWEST_GIVENS || solutions_from(digits, mended) != 1)
    return false;
  *givens = mended;
  return true;
}

// The print has one solution. Where it hasn't, the digits nearest to the line between print and pen cross it.
static bool split_by_hand(CellSet *givens, const Digits *digits, CellSet handwritten) {
  const float BEYOND_DOUBT = 6;
  *givens = digits->filled & ~handwritten;
  if (make_symmetric(givens, digits)) return true;
  CellSet movable = digits->filled;
  for (int moves = 0; moves < 4; moves++) {
    int solutions = solutions_from(digits, *givens);
    if (solutions == 1 || solutions == UNDECIDED) return true;
    Cell nearest = -1;
    float least = BEYOND_DOUBT;
    EACH_CELL(cell, movable & (solutions ? ~*givens : *givens)) {
      if (fabsf(digits->looks[cell].by_hand) < least) least = fabsf(digits->looks[cell].by_hand), nearest = cell;
    }
    if (nearest < 0) break;
    *givens ^= only(nearest);
    movable &= ~only(nearest);
  }
  // Under rules that aren't all read, the count says nothing.
  *givens = digits->filled & ~handwritten;
  return !digits->referee->geometry.classic && count(handwritten) >= 3;
}

void read_givens(Reading *reading, const Look looks[CELLS], CellSet handwritten, Referee *referee) {
  Digits digits = {reading->values, referee, looks, filled_cells(reading)};
  Split best = {0};
  bool is_by_hand =
      any(handwritten) && split_by_hand(&best.givens, &digits, handwritten) && count(best.givens) <= MOST_GIVENS;
  if (!is_by_hand) best.givens = NO_BITS;
  // Cages leave one solution to almost any digits, so only the plainest cue will do there.
  bool is_killer = has_cages(&referee->variant);
  for (Cue cue = is_killer ? INK : SHADE; cue < CUES && any(digits.filled) && !is_by_hand; cue++) {
    Split split = split_by(&digits, cue);
    if (split.clarity > best.clarity) best = split;
  }
  // Digits that all look alike can't be givens if one is wrong, and a killer may need none.
  bool has_none = is_killer && !is_by_hand && none(best.givens) && !solutions_from(&digits, digits.filled) &&
                  solutions_from(&digits, NO_BITS) == 1;
  reading->givens_known = is_by_hand || has_none || any(best.givens);
  for (Cell cell = 0; cell < CELLS; cell++) reading->givens[cell] = has(best.givens, cell);
}
