// Which of the sets that a hunt meets are steps. A ring counts with Z as the lowest digit that it removes.
#include "techniques/finders.h"
#include "techniques/wings/bent.h"

enum { WORK_OF_CHECKING = 16, MOST_LISTED_BY_RUNG = 2500 };

// What a hunt for steps reports.
typedef struct {
  Technique technique; // NO_TECHNIQUE for any
  int room;            // for more steps
  DigitSet zs;         // of the sets that a precheck has met
} Wish;

static bool has_lower_z(const Board *board, CellSet cells, Digit z) {
  if (!all_see_each_other(board, cells & board->holding[z])) return false;
  EACH_DIGIT(digit, digits_in(board, cells) & (bit(z) - 1)) {
    if (any(targets_of(board, cells, digit))) return true;
  }
  return false;
}

// The set's technique, if it is one that is wished for and removes Z. Otherwise NO_TECHNIQUE.
static Technique wished_technique(Hunt *hunt, CellSet cells) {
  const Wish *wish = hunt->context;
  hunt->work_left -= WORK_OF_CHECKING;
  const Board *board = hunt->search->board;
  Technique technique = bent_set_technique(board, cells);
  if (technique == NO_TECHNIQUE || has_lower_z(board, cells, hunt->z) || any(padded_core(board, cells)))
    return NO_TECHNIQUE;
  hunt->search->barren &= ~only((int)technique);
  return wish->technique == NO_TECHNIQUE || technique == wish->technique ? technique : NO_TECHNIQUE;
}

static void note_z(Hunt *hunt, CellSet cells) {
  if (wished_technique(hunt, cells) != NO_TECHNIQUE) ((Wish *)hunt->context)->zs |= bit(hunt->z);
}

static void report_if_wished(Hunt *hunt, CellSet cells) {
  Technique technique = wished_technique(hunt, cells);
  if (technique == NO_TECHNIQUE) return;
  report_bent_set(hunt->search, technique, cells);
  if (--((Wish *)hunt->context)->room == 0) hunt->work_left = 0;
}

// Returns whether there is a quick way. Its sets come in no fixed order.
static bool hunt_quickly(Hunt *hunt) {
  if (hunt->largest == SMALLEST_WING) {
    hunt_trios(hunt);
    return true;
  }
  const Solution *solution = count(hunt->search->board->open) <= MOST_GUIDED_CELLS ? some_solution(hunt->search) : 0;
  if (solution) hunt_guided(hunt, solution);
  return solution;
}

void find_all_bent_sets(Search *search, int smallest, int largest, int room) {
  Wish wish = {NO_TECHNIQUE, room, 0};
  Hunt hunt = new_hunt(search, smallest, largest, report_if_wished, &wish);
  hunt.work_left = INT64_MAX;
  if (!hunt_quickly(&hunt)) hunt_bent_sets(&hunt, ALL_CELLS, ALL_DIGITS);
}

// A hint that gets as far as five cells mostly goes on to six, and from seven to nine, so one hunt looks ahead for
// them. Ties go to the set that is met first, so the quick hunt only prechecks for the Zs.
void find_bent_sets(Search *search, Technique technique) {
  int size = RUNGS[technique].size;
  int largest = search->listing ? size : size == 5 ? 6 : size == 7 ? LARGEST_WING : size;
  if (size == SMALLEST_WING) search->barren |= only(XY_WING);
  for (int cells = size; cells <= largest; cells++) search->barren |= only((int)wing_of_size(cells));
  Wish wish = {technique, MOST_LISTED_BY_RUNG, 0};
  Hunt precheck = new_hunt(search, size, largest, note_z, &wish);
  if (!hunt_quickly(&precheck)) wish.zs = ALL_DIGITS;
  Hunt hunt = new_hunt(search, size, largest, report_if_wished, &wish);
  hunt_bent_sets(&hunt, ALL_CELLS, wish.zs);
}
