// The fitters of rules that no general primitive can say: quadruples, between lines and sandwiches.
#include "grid/fit.h"

static DigitSet digits_below(Digit digit) { return bit(digit) - 1; }
static DigitSet digits_above(Digit digit) { return ALL_DIGITS & ~digits_below(digit + 1); }

// Gives each of the values from `next` on a cell of its own. `ways` gathers what the cells can be, by place.
static void house_values(const Board *board, const Constraint *constraint, int next, Mask free,
                         const DigitSet digits[MOST_VALUES], DigitSet ways[MOST_VALUES]) {
  const uint8_t *values = constraint->clue->values;
  while (next < MOST_VALUES && !values[next]) next++;
  if (next == MOST_VALUES) {
    for (int i = 0; i < MOST_VALUES; i++) ways[i] |= digits[i];
    return;
  }
  DigitSet wanted = bit(values[next] - 1);
  EACH_BIT(place, free) {
    DigitSet left[MOST_VALUES];
    bool possible = digits[place] & wanted;
    for (int i = 0; i < MOST_VALUES && possible; i++) {
      left[i] =
          i == place ? wanted : digits[i] & ~(wanted * sees(board, constraint->order[i], constraint->order[place]));
      possible = left[i];
    }
    if (possible) house_values(board, constraint, next + 1, free & ~bit(place), left, ways);
  }
}

bool fit_wanted_digits(const Board *board, const Constraint *constraint, DigitSet digits[CELLS], Fit *fit) {
  DigitSet own[MOST_VALUES], ways[MOST_VALUES] = {0};
  int lacking[DIGITS + 1] = {0};
  for (int i = 0; i < MOST_VALUES; i++) {
    own[i] = digits[constraint->order[i]];
    lacking[constraint->clue->values[i]]++;
    lacking[board->values[constraint->order[i]]]--;
  }
  house_values(board, constraint, 0, bit(MOST_VALUES) - 1, own, ways);
  for (int i = 0; i < MOST_VALUES; i++) digits[constraint->order[i]] = ways[i];
  for (Digit digit = 0; digit < DIGITS; digit++) fit->needed |= (Mask)(lacking[digit + 1] > 0) << digit;
  return ways[0];
}

// The most of these cells that a greedy choice finds to see each other. They need as many different digits.
static int count_distinct(const Board *board, const uint8_t *cells, int size) {
  int most = 0;
  for (int start = 0; start + most < size; start++) {
    CellSet seers = ALL_CELLS;
    int chosen = 0;
    for (int i = start; i < size; i++) {
      if (has(seers, cells[i])) chosen++, seers &= peers_of(board, cells[i]);
    }
    if (chosen > most) most = chosen;
  }
  return most;
}

bool fit_between_ends(const Board *board, const Constraint *line, DigitSet digits[CELLS], Fit *fit) {
  const uint8_t *inner = line->order + 1, ends[2] = {line->order[0], line->order[line->size - 1]};
  int inner_size = line->size - 2, distinct = count_distinct(board, inner, inner_size);
  DigitSet kept_ends[2] = {0}, kept_inner = 0, offered = 0;
  for (int i = 0; i < inner_size; i++) offered |= digits[inner[i]];
  for (Digit low = 0; low < DIGITS; low++) {
    // The high end is above the least that each inner cell can be, and leaves room for those that differ.
    DigitSet highs = (digits[ends[0]] | digits[ends[1]]) & bit(low) ? ALL_DIGITS : 0,
             room = offered & digits_above(low);
    for (int i = 0; i < inner_size && highs; i++) {
      DigitSet above = digits[inner[i]] & digits_above(low);
      highs &= above ? digits_above(lowest_bit(above)) : 0;
    }
    for (int i = 1; i < distinct; i++) room &= room - 1;
    highs &= room ? digits_above(lowest_bit(room)) : 0;
    for (int end = 0; end < 2; end++) {
      DigitSet opposite = digits[ends[end]] & bit(low) ? highs & digits[ends[!end]] : 0;
      if (!opposite) continue;
      kept_ends[end] |= bit(low);
      kept_ends[!end] |= opposite;
      kept_inner |= digits_above(low) & digits_below(highest_bit(opposite));
    }
  }
  fit->work *= 3;
  for (int i = 0; i < inner_size; i++) digits[inner[i]] &= kept_inner;
  for (int end = 0; end < 2; end++) digits[ends[end]] &= kept_ends[end];
  for (int i = 0; i < line->size; i++) {
    if (!digits[line->order[i]]) return false;
  }
  return true;
}

enum { FILLINGS = ALL_DIGITS & ~CRUSTS };

// Whether the places can share out just these digits, as far as a glance tells.
static bool can_hold(const DigitSet digits[DIGITS], Mask places, DigitSet wanted) {
  DigitSet offered = 0;
  EACH_BIT(place, places) {
    if (!(digits[place] & wanted)) return false;
    offered |= digits[place];
  }
  return !(wanted & ~offered);
}

bool fit_sandwich_sum(const Board *board, const Constraint *line, DigitSet digits[CELLS], Fit *fit) {
  DigitSet own[DIGITS], ways[DIGITS] = {0};
  Mask crusts = 0;
  for (int i = 0; i < DIGITS; i++) own[i] = digits[line->order[i]], crusts |= (Mask)((own[i] & CRUSTS) != 0) << i;
  EACH_BIT(from, crusts) {
    EACH_BIT(to, crusts & digits_above(from)) {
      // One crust is 1 just if the other is 9.
      DigitSet here = own[from] & CRUSTS & (own[to] >> 8 | own[to] << 8), there = CRUSTS & (here >> 8 | here << 8);
      Mask inside = digits_above(from) & digits_below(to), outside = ALL_DIGITS & ~inside & ~bit(from) & ~bit(to);
      const uint16_t *filling = board->geometry->totals.combinations[to - from - 1][line->total];
      if (!here || (!*filling && (inside || line->total))) continue;
      DigitSet kept_inside = 0, kept_outside = 0;
      do {
        DigitSet rest = FILLINGS & ~*filling;
        if (*filling & CRUSTS || !can_hold(own, inside, *filling) || !can_hold(own, outside, rest)) continue;
        kept_inside |= *filling, kept_outside |= rest;
      } while (*filling && *++filling);
      fit->work += 2;
      if (!(kept_inside | kept_outside)) continue;
      ways[from] |= here, ways[to] |= there;
      EACH_BIT(place, inside) ways[place] |= kept_inside;
      EACH_BIT(place, outside) ways[place] |= kept_outside;
    }
  }
  for (int i = 0; i < DIGITS; i++) digits[line->order[i]] &= ways[i];
  return ways[0];
}
