// A sum's open cells are split into terms: cells of one weight that see each other, and so hold different digits. Each
// term can make some totals, and a total fits if the terms before and after it can make up the rest.
#include "grid/fit.h"

typedef uint64_t Totals; // a bit for each

static int least_of(Totals totals) { return __builtin_ctzll(totals); }
static int greatest_of(Totals totals) { return 63 - __builtin_clzll(totals); }

#define EACH_TOTAL(total, totals)                                                                                      \
  for (Totals total##_left = (totals); total##_left; total##_left &= total##_left - 1)                                 \
    for (int total = least_of(total##_left); total; total = 0)

typedef struct {
  CellSet seers; // of all its cells
  Totals totals;
  int weight, size;
  uint8_t cells[DIGITS];
  DigitSet digits[DIGITS];
  DigitSets *made; // from three cells up
} Term;

static void find_totals(Term *term, const DigitTotals *table) {
  const DigitSet *digits = term->digits;
  Totals totals = 0;
  if (term->size == 1) {
    totals = digits[0] << 1;
  } else if (term->size == 2) {
    EACH_DIGIT(digit, digits[0]) totals |= (digits[1] & ~bit(digit)) << (digit + 2);
  } else {
    term->made[0] = (DigitSets){0};
    EACH_DIGIT(digit, digits[0]) add_digit_set(term->made, bit(digit));
    grow_sets(digits + 1, term->size - 1, term->made);
    if (!table) return;
    EACH_DIGIT_SET(set, term->made[term->size - 1]) totals |= 1ULL << table->of_set[set];
  }
  term->totals = totals;
}

// Narrows the term's digits to the ways to make one of these totals, and returns the digits that all of those use.
static DigitSet keep_totals(Term *term, Totals wanted, const DigitTotals *table, Fit *alone) {
  DigitSet *digits = term->digits, needed = ALL_DIGITS;
  if (term->size == 1) {
    digits[0] &= (DigitSet)(wanted >> 1);
    return one_bit(digits[0]) ? digits[0] : 0;
  }
  if (term->size == 2) {
    DigitSet firsts = 0, seconds = 0;
    EACH_DIGIT(digit, digits[0]) {
      DigitSet others = digits[1] & ~bit(digit) & (DigitSet)(wanted >> (digit + 2));
      if (!others) continue;
      firsts |= bit(digit);
      seconds |= others;
      needed &= bit(digit) | (several_bits(others) ? 0 : others);
    }
    digits[0] = firsts, digits[1] = seconds;
    return needed;
  }
  DigitSets ends = {0};
  EACH_TOTAL(total, wanted) {
    UNROLLED for (int q = 0; q < 4; q++) ends.quarters[q] |= table->sets_making[total].quarters[q];
  }
  UNROLLED for (int q = 0; q < 4; q++) ends.quarters[q] &= term->made[term->size - 1].quarters[q];
  DigitSet used = 0;
  EACH_DIGIT_SET(set, ends) {
    needed &= set, used |= set;
    if (alone) alone->combinations[alone->combination_count++] = (uint16_t)set;
  }
  DigitSets starts = keep_ways_to(ends, digits + 1, term->size - 1, term->made);
  digits[0] = 0;
  EACH_DIGIT_SET(set, starts) digits[0] |= set;
  return used ? needed : 0;
}

static bool fit_one_term(Term *term, int total, const DigitTotals *table, Fit *fit) {
  if (total % term->weight || (total /= term->weight) < 1 || total > HOUSE_TOTAL) return false;
  if (term->size > 2) find_totals(term, 0);
  fit->needed = keep_totals(term, 1ULL << total, table, fit);
  for (const uint16_t *set = table->combinations[term->size][total]; term->size <= 2 && *set; set++) {
    if (*set & term->digits[0]) fit->combinations[fit->combination_count++] = *set;
  }
  return term->digits[0];
}

// A term's rises are how far its totals lie from its least share of the sum, or with `side` -1 from its greatest.
// Those beyond the slack are of no use.
static Totals rises_of(const Term *term, int side, int slack) {
  int weight = term->weight * side, start = weight > 0 ? least_of(term->totals) : greatest_of(term->totals);
  Totals rises = 0;
  if (weight == 1) return term->totals >> start & ~0ULL >> (63 - slack);
  EACH_TOTAL(total, term->totals) {
    int rise = weight * (total - start);
    if (rise <= slack) rises |= 1ULL << rise;
  }
  return rises;
}

static Totals totals_at(const Term *term, int side, Totals rises) {
  int weight = term->weight * side, start = weight > 0 ? least_of(term->totals) : greatest_of(term->totals);
  Totals totals = 0;
  if (weight == 1) return rises << start;
  for (; rises; rises &= rises - 1) totals |= 1ULL << (start + least_of(rises) / weight);
  return totals;
}

static bool fit_terms(Term *terms, int term_count, int total, const DigitTotals *table, Fit *fit) {
  int above_least = total, below_greatest = -total;
  for (Term *term = terms; term < terms + term_count; term++) {
    find_totals(term, table);
    if (!term->totals) return false;
    int low = term->weight * least_of(term->totals), high = term->weight * greatest_of(term->totals);
    above_least -= low < high ? low : high;
    below_greatest += low < high ? high : low;
  }
  // The terms are measured from whichever end is nearer. If both are far, any total will do.
  int side = above_least < below_greatest ? 1 : -1, slack = side > 0 ? above_least : below_greatest;
  if (slack < 0) return false;
  if (slack >= 64) return true;
  Totals rises[CELLS], made_before[CELLS], made = 1, wanted = 1ULL << slack;
  for (int i = 0; i < term_count; i++) {
    made_before[i] = made;
    rises[i] = rises_of(&terms[i], side, slack);
    for (Totals left = i + 1 < term_count ? rises[i] : 0; left; left &= left - 1)
      made |= made_before[i] * (left & -left);
  }
  for (int i = term_count; i-- > 0;) {
    Totals wanted_before = 0, fitting = 0;
    for (Totals left = rises[i]; left; left &= left - 1) {
      Totals rests = wanted >> least_of(left) & made_before[i];
      wanted_before |= rests;
      fitting |= rests ? left & -left : 0;
    }
    if (!fitting) return false;
    if (__builtin_popcountll(fitting) < __builtin_popcountll(terms[i].totals))
      fit->needed |= keep_totals(&terms[i], totals_at(&terms[i], side, fitting), table, 0);
    wanted = wanted_before;
  }
  return true;
}

// The first term that the cell can join, or else a new one.
static Term *term_for(Term *terms, int *term_count, Cell cell, int weight) {
  for (Term *term = terms; term < terms + *term_count; term++) {
    if (term->weight == weight && has(term->seers, cell) && term->size < DIGITS) return term;
  }
  Term *term = &terms[(*term_count)++];
  term->seers = ALL_CELLS;
  term->weight = weight;
  term->size = 0;
  return term;
}

bool fit_weighted_sum(const Board *board, const Constraint *sum, DigitSet digits[CELLS], Fit *fit) {
  Term terms[CELLS];
  DigitSets made[CELLS];
  int term_count = 0, total = sum->total;
  for (int i = 0; i < sum->size; i++) {
    Cell cell = sum->order[i];
    total -= sum->weights[i] * board->values[cell];
    if (board->values[cell]) continue;
    Term *term = term_for(terms, &term_count, cell, sum->weights[i]);
    term->seers &= peers_of(board, cell);
    term->cells[term->size] = (uint8_t)cell;
    term->digits[term->size++] = digits[cell];
  }
  if (!term_count) return !total;
  for (int i = 0, taken = 0; i < term_count; taken += terms[i++].size) terms[i].made = made + taken;
  const DigitTotals *table = &board->geometry->totals;
  fit->work *= 2;
  if (term_count == 1 ? !fit_one_term(terms, total, table, fit) : !fit_terms(terms, term_count, total, table, fit))
    return false;
  for (const Term *term = terms; term < terms + term_count; term++) {
    for (int i = 0; i < term->size; i++) digits[term->cells[i]] = term->digits[i];
  }
  return true;
}
