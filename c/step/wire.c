#include "step/wire.h"

// A mark, a fact and a sum each hold every cell a few times at most, and some short lists. A link is short.
_Static_assert(STEP_CAPACITY *(3 * CELLS + MOST_PREMISES + 96) + MOST_NOTED * (2 * CELLS + MOST_PARTS + 10) +
                       2 * RULE_BYTES <
                   WIRE_RECORD_LIMIT,
               "a step fits a record");

static uint8_t *put(uint8_t *out, int byte) {
  *out = (uint8_t)byte;
  return out + 1;
}

static uint8_t *put_number(uint8_t *out, int number) { return put(put(out, number & 0xff), number >> 8); }

uint8_t *put_list(uint8_t *out, const uint8_t *items, int length) {
  out = put(out, length);
  for (int i = 0; i < length; i++) out = put(out, items[i]);
  return out;
}

uint8_t *put_cells(uint8_t *out, CellSet cells) {
  out = put(out, count(cells));
  EACH_CELL(cell, cells) out = put(out, cell);
  return out;
}

uint8_t *put_digits(uint8_t *out, DigitSet digits) {
  out = put(out, bit_count(digits));
  EACH_DIGIT(digit, digits) out = put(out, digit + 1);
  return out;
}

uint8_t *put_claim(uint8_t *out, Claim claim) { return put(put_cells(out, claim.cells), claim.digit + 1); }

static uint8_t *put_ground(uint8_t *out, Ground ground) { return put_cells(put(out, ground.house), ground.set); }

static uint8_t *put_effect(uint8_t *out, const Step *step) {
  const StepHead *head = &step->head;
  CellSet losers = NO_BITS;
  DigitSet lost = 0;
  for (Digit digit = 0; digit < DIGITS; digit++) {
    losers |= head->removals[digit];
    if (any(head->removals[digit])) lost |= bit(digit);
  }
  out = put_number(out, count_removals(step));
  EACH_CELL(cell, losers) {
    EACH_DIGIT(digit, lost) {
      if (has(head->removals[digit], cell)) out = put(put(out, cell), digit + 1);
    }
  }
  if (head->placed_cell == NO_CELL) return put_number(out, 0);
  return put(put(put_number(out, 1), head->placed_cell), head->placed_digit + 1);
}

static uint8_t *put_sum(uint8_t *out, const NotedSum *noted) {
  const Constraint *sum = noted->sum;
  int8_t weights[CELLS];
  for (int i = 0; i < sum->size; i++) weights[sum->order[i]] = sum->weights[i];
  out = put_cells(out, sum->cells);
  EACH_CELL(cell, sum->cells) out = put(out, weights[cell]);
  out = put(put_number(out, sum->total), __builtin_popcountll(sum->area));
  EACH_HOUSE(house, sum->area) out = put(out, house);
  return put_list(put(out, noted->clue), noted->parts, noted->part_count);
}

// All that only variant rules give a step.
static uint8_t *put_rule_parts(uint8_t *out, const Step *step) {
  const StepHead *head = &step->head;
  out = put(out, head->sum_count);
  for (int i = 0; i < head->sum_count; i++) out = put_sum(out, &step->sums[i]);
  out = put(out, head->clue_count);
  for (int i = 0; i < head->clue_count; i++) {
    const Clue *clue = step->clues[i];
    out = put_list(put_list(put(out, clue->rule), clue->cells, clue->size), clue->values, MOST_VALUES);
  }
  out = put(out, head->combination_count);
  for (int i = 0; i < head->combination_count; i++) out = put_digits(out, step->combinations[i]);
  out = put_number(out, head->clash_count);
  for (const Clash *clash = step->clashes; clash < step->clashes + head->clash_count; clash++)
    out = put(put(put(put(put(out, clash->cell), clash->digit + 1), clash->other_cell), clash->other_digit + 1),
              clash->clue);
  out = put(out, head->bound_count);
  for (const Bound *bound = step->bounds; bound < step->bounds + head->bound_count; bound++)
    out = put_list(put(put_number(put_cells(out, bound->cells), bound->total), bound->most), bound->digits,
                   bound->digit_count);
  out = put(out, head->way_count);
  for (int i = 0; i < head->way_count; i++) out = put_list(out, step->ways[i], head->way_size);
  return out;
}

uint8_t *put_step(uint8_t *out, const Step *step) {
  const StepHead *head = &step->head;
  out = put_list(put(put_number(out, head->effort), (int)head->technique), step->cells, head->cell_count);
  out = put_effect(put_digits(out, head->digits), step);
  out = put(put(put(out, head->difficulty), head->ring), head->variant);

  out = put_number(out, head->mark_count);
  for (const Mark *mark = step->marks; mark < step->marks + head->mark_count; mark++) {
    out = put_digits(put_cells(put(out, (int)mark->role), mark->cells), mark->digits);
  }
  out = put_number(out, head->house_count);
  for (const HouseMark *house = step->houses; house < step->houses + head->house_count; house++) {
    out = put(put(out, (int)house->role), house->house);
  }
  out = put_number(out, head->link_count);
  for (const Link *link = step->links; link < step->links + head->link_count; link++) {
    out = put_ground(put_claim(put_claim(put(out, link->strong), link->from), link->to), link->ground);
  }
  out = put_number(out, head->fact_count);
  for (const Fact *fact = step->facts; fact < step->facts + head->fact_count; fact++) {
    out = put_cells(put(put(out, (int)fact->kind), (int)fact->basis), fact->cells);
    out = put_digits(put_ground(put_digits(out, fact->digits), fact->ground), fact->shared);
    out = put(put_list(out, fact->premises, fact->premise_count), fact->source);
  }
  bool rests_on_rules = head->sum_count || head->clue_count;
  out = put(out, rests_on_rules);
  return rests_on_rules ? put_rule_parts(out, step) : out;
}
