// The search for bent sets, guided by a solution. In it some of a set's cells are Z, and each of the others takes a
// digit of its own. So a set grows from its true Zs, and all its digits but one for each further Z find their takers.
//
// The open cells are seated in one word, in a field for each true digit. Arithmetic on the word then tells at once
// which digits have no taker left, and which have just one.
#include "techniques/wings/bent.h"

typedef uint64_t Seats;

typedef struct {
  Seats peers;
  Seats field, wanted; // the field of its true digit, and those of all its candidates
  DigitSet candidates;
  Cell cell;
} Seat;

enum { LOW_DIGITS = 5, BATCH = 128 };
// A target sees three of a digit's nine true cells at most.
enum { MOST_SEEDS = DIGITS * (9 + 36 + 84) };

// Seats for each set of digits, in two halves that are looked up apart.
typedef struct {
  Seats low[1 << LOW_DIGITS], high[1 << (DIGITS - LOW_DIGITS)];
} ByDigits;

typedef struct {
  Hunt *hunt;
  int smallest, largest;
  Seats bottoms, tops, below_tops; // of the fields
  ByDigits holders;
  Seats fields[DIGITS];
  Seat seats[MOST_GUIDED_CELLS];
} Seating;

typedef struct {
  Seats members, allowed, targets;
  Seats wanted;  // the fields of its digits
  Seats options; // every completion has one of these
  DigitSet z, digits, repeated;
} Growth;

static Seats all_if(bool condition) { return -(Seats)condition; }
static Seats seat_bit(int seat) { return (Seats)1 << seat; }
static int first_seat(Seats seats) { return __builtin_ctzll(seats); }
static int count_seats(Seats seats) { return __builtin_popcountll(seats); }

#define EACH_SEAT(seat, seats)                                                                                         \
  for (Seats seat, seat##_left = (seats); seat##_left && (seat = (Seats)first_seat(seat##_left), true);                \
       seat##_left &= seat##_left - 1)

static Seats look_up(const ByDigits *table, DigitSet digits) {
  return table->low[digits % bit(LOW_DIGITS)] | table->high[digits >> LOW_DIGITS];
}

static Seats holders(const Seating *seating, DigitSet digits) { return look_up(&seating->holders, digits); }

// The top of each field that has one of these seats.
static Seats occupied(const Seating *seating, Seats seats) {
  return (((seats & seating->below_tops) + seating->below_tops) | seats) & seating->tops;
}

static int spare_digits(const Growth *set) { return bit_count(set->digits) - count_seats(set->members); }

// The set needs a taker for each spare digit. If just so many digits have one left, the scarcest will do.
static inline Seats next_takers(const Seating *seating, const Growth *set) {
  Seats takers = set->allowed & set->wanted, some = occupied(seating, takers);
  Seats single = some & ~occupied(seating, takers & ((takers | seating->tops) - seating->bottoms));
  Seats scarcest = seating->seats[first_seat(single ? single : some | all_if(!some))].field;
  int slack = count_seats(some) - spare_digits(set);
  return takers & ((scarcest & all_if(slack == 0)) | all_if(slack > 0));
}

static void visit(const Seating *seating, Seats members, DigitSet z) {
  CellSet cells = NO_BITS;
  EACH_SEAT(seat, members) cells |= only(seating->seats[seat].cell);
  seating->hunt->z = lowest_bit(z);
  if (seating->hunt->work_left > 0) seating->hunt->visit(seating->hunt, cells);
}

// Moves the set's first option into a copy of it. The set goes without that one from then on, so none comes twice.
__attribute__((always_inline)) static inline Growth take_option(const Seating *seating, Growth *set) {
  int index = first_seat(set->options);
  const Seat *seat = &seating->seats[index];
  DigitSet own = seat->candidates, z = set->z;
  set->options &= set->options - 1;
  set->allowed &= ~seat_bit(index);
  Growth next = {.members = set->members | seat_bit(index),
                 .allowed = set->allowed & (seat->peers | ~holders(seating, own & ~z)),
                 .targets = set->targets & (seat->peers | all_if(!(own & z))),
                 .wanted = set->wanted | seat->wanted,
                 .z = z,
                 .digits = set->digits | own,
                 .repeated = set->repeated | (set->digits & own)};
  int size = bit_count(next.digits);
  bool is_viable = (size <= seating->largest) & (next.targets != 0), is_full = !spare_digits(&next);
  next.allowed &= all_if(is_viable & !is_full);
  // One rare branch is cheaper than three.
  Mask faults = (Mask) !(is_viable & is_full) | (next.digits ^ next.repeated) | (size < seating->smallest);
  if (!faults) visit(seating, next.members, z);
  return next;
}

// Tries every option of every set. Most lead nowhere, and a branch on that would cost more than the trying.
static void grow(const Seating *seating, Growth *sets, int set_count) {
  Growth grown[BATCH];
  for (Growth *set = sets; set < sets + set_count && seating->hunt->work_left > 0;) {
    int kept = 0, tried = 0;
    for (; set < sets + set_count && kept < BATCH; set += !set->options, tried++) {
      Growth next = take_option(seating, set);
      next.options = next_takers(seating, &next);
      grown[kept] = next;
      kept += next.options != 0;
    }
    seating->hunt->work_left -= tried;
    grow(seating, grown, kept);
  }
}

// Lists what the set becomes with one or more further true Zs, which are its options.
static Growth *add_true_zs(const Seating *seating, Growth set, Growth *out) {
  while (set.options) {
    Growth next = take_option(seating, &set);
    Seats in_sight = ~holders(seating, set.z);
    EACH_SEAT(target, next.targets) in_sight |= seating->seats[target].peers;
    next.allowed &= in_sight;
    next.options = next.allowed & set.options;
    if (next.options) out = add_true_zs(seating, next, out);
    next.allowed &= ~set.options;
    next.options = next_takers(seating, &next);
    *out = next;
    out += next.options != 0;
  }
  return out;
}

static void tabulate(ByDigits *table, const Seats of_digit[DIGITS]) {
  table->low[0] = table->high[0] = 0;
  for (DigitSet digits = 1; digits < bit(LOW_DIGITS); digits++)
    table->low[digits] = table->low[digits & (digits - 1)] | of_digit[lowest_bit(digits)];
  for (DigitSet digits = 1; digits < bit(DIGITS - LOW_DIGITS); digits++)
    table->high[digits] = table->high[digits & (digits - 1)] | of_digit[LOW_DIGITS + lowest_bit(digits)];
}

// Returns the seats that a set may use.
static Seats seat_cells(Seating *seating, const Board *board, const Solution *solution) {
  int sizes[DIGITS] = {0}, next_seat[DIGITS], total = 0;
  EACH_CELL(cell, board->open) sizes[solution->values[cell] - 1]++;
  seating->bottoms = seating->tops = 0;
  for (Digit digit = 0; digit < DIGITS; total += sizes[digit++]) {
    Seats field = seating->fields[digit] = (seat_bit(sizes[digit]) - 1) << total % MOST_GUIDED_CELLS;
    next_seat[digit] = total;
    seating->bottoms |= field & ~(field << 1);
    seating->tops |= field & ~(field >> 1);
  }
  seating->below_tops = ~seating->tops;

  ByDigits fields;
  tabulate(&fields, seating->fields);
  uint8_t low_digits[MOST_GUIDED_CELLS] = {0};
  Seats holding[DIGITS] = {0}, in_house[CLASSIC_HOUSES] = {0}, usable = 0;
  EACH_CELL(cell, board->open) {
    Digit digit = solution->values[cell] - 1;
    int seat = next_seat[digit]++;
    DigitSet own = board->candidates[cell];
    seating->seats[seat] = (Seat){0, seating->fields[digit], look_up(&fields, own), own, cell};
    low_digits[seat] = (uint8_t)own;
    holding[8] |= (Seats)(own >> 8) << seat;
    usable |= (Seats)(several_bits(own) && bit_count(own) <= seating->largest) << seat;
    in_house[row_of(cell)] |= seat_bit(seat);
    in_house[column_of(cell)] |= seat_bit(seat);
    in_house[classic_box_of(cell)] |= seat_bit(seat);
  }
  for (int seat = 0; seat < total; seat++) {
    Cell cell = seating->seats[seat].cell;
    seating->seats[seat].peers =
        (in_house[row_of(cell)] | in_house[column_of(cell)] | in_house[classic_box_of(cell)]) ^ seat_bit(seat);
  }
  for (Digit digit = 0; digit < 8; digit++) holding[digit] = bytes_with_bit(low_digits, MOST_GUIDED_CELLS, digit)[0];
  tabulate(&seating->holders, holding);
  return usable;
}

void hunt_guided(Hunt *hunt, const Solution *solution) {
  Seating seating;
  seating.hunt = hunt;
  seating.smallest = hunt->smallest;
  seating.largest = hunt->largest;
  Seats usable = seat_cells(&seating, hunt->search->board, solution);
  Growth seeds[MOST_SEEDS + 1], *end = seeds;
  for (Digit z = 0; z < DIGITS; z++) {
    Growth empty = {
        .allowed = usable, .targets = holders(&seating, bit(z)), .options = usable & seating.fields[z], .z = bit(z)};
    end = add_true_zs(&seating, empty, end);
  }
  grow(&seating, seeds, (int)(end - seeds));
}
