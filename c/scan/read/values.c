#include "scan/read/stages.h"

// As shares of the cell. Between these, a digit is big or a mark by how it compares with the board's big digits.
static const float TALLEST_MARK = 0.44F, SHORTEST_BIG = 0.15F;
static const float SURE_OF_PRINT = 0.9F, SURE_OF_HANDWRITING = 0.98F, SURE_OF_MISTAKE = 0.995F;
// The rules may pick the second reading if it is at least CLOSE, and may cast doubt on the first unless it is REMOTE.
static const float CLOSE = 0.1F, LIKELY = 0.6F, REMOTE = 0.002F;

// A board has many more big digits than lone marks in the middle of a cell, or else they are the taller.
// A hand may write far larger than the print, so print sets the size where there is enough of it.
static float big_height(const Glance glances[CELLS]) {
  enum { ENOUGH = 12 };
  float heights[CELLS];
  int count = 0;
  for (int by_hand = 0; by_hand < 2 && count < ENOUGH; by_hand++)
    for (Cell cell = 0; cell < CELLS; cell++)
      if (chance_of_digit(&glances[cell]) > 0.5F && (glances[cell].by_hand > 0) == by_hand)
        heights[count++] = glances[cell].height;
  return quantile(heights, count, 0.75F);
}

static Choice choice_of(const Glance *glance, float least_height) {
  float bigness = limited(0.5F + 6 * (glance->height / least_height - 1), 0, 1);
  // What is surely foreign is better left out than guessed at.
  Choice choice = {
      .chances = {glance->lone[NOTHING] + (1 - bigness) * chance_of_digit(glance) + 0.1F * glance->lone[FOREIGN]},
      .second = 1};
  float *chances = choice.chances;
  for (int value = 1; value <= DIGITS; value++) {
    chances[value] = bigness * glance->lone[value];
    if (chances[value] > chances[choice.first])
      choice.second = choice.first, choice.first = (uint8_t)value;
    else if (chances[value] > chances[choice.second])
      choice.second = (uint8_t)value;
  }
  return choice;
}

void read_values(Reading *reading, Choice choices[CELLS], const Glance glances[CELLS]) {
  float least_height = limited(0.76F * big_height(glances), SHORTEST_BIG, TALLEST_MARK);
  for (Cell cell = 0; cell < CELLS; cell++) {
    Choice choice = choices[cell] = choice_of(&glances[cell], least_height);
    reading->values[cell] = choice.first;
    reading->doubtful[cell] = choice.chances[choice.first] < SURE_OF_PRINT;
  }
}

// The network always leaves a small digit some chance of being nothing.
static float rival_chance(const Choice *choice) {
  float chance = choice->chances[choice->second];
  return choice->second || chance > CLOSE ? chance : 0;
}

static int solutions_with(Referee *referee, uint8_t values[CELLS], CellSet cells, Cell cell, uint8_t value) {
  uint8_t old = values[cell];
  values[cell] = value;
  int solutions = solutions_of(referee, values, cells, NULL);
  values[cell] = old;
  return solutions;
}

// A board with no solution has a player's mistake, which must stay, or one of ours.
static void consult_rules(Reading *reading, const Choice choices[CELLS], CellSet printed, Referee *referee) {
  uint8_t *values = reading->values;
  EACH_CELL(cell, printed) {
    Choice choice = choices[cell];
    float chance = rival_chance(&choice);
    if (chance < REMOTE || !clashes(referee, values, cell, choice.first)) continue;
    reading->doubtful[cell] = true;
    if (chance >= CLOSE && !clashes(referee, values, cell, choice.second)) values[cell] = choice.second;
  }
  bool is_broken = !solutions_of(referee, values, printed, NULL);
  EACH_CELL(cell, printed) {
    Choice choice = choices[cell];
    float chance = rival_chance(&choice);
    if (!is_broken || chance < REMOTE || !solutions_with(referee, values, printed, cell, choice.second)) continue;
    reading->doubtful[cell] = true;
    // Leaving a digit out mends many a board that it didn't break.
    if (choice.second && chance >= CLOSE) values[cell] = choice.second, is_broken = false;
  }
}

void weigh_print(Reading *reading, const Choice choices[CELLS], CellSet handwritten, Referee *referee) {
  CellSet printed = ALL_CELLS & ~handwritten;
  consult_rules(reading, choices, printed, referee);
  if (solutions_of(referee, reading->values, printed, NULL) != 1) return;
  // In a puzzle with one solution, a likely digit is beyond doubt if the next likeliest would leave it none.
  EACH_CELL(cell, printed) {
    Choice choice = choices[cell];
    bool is_likely = choice.first == reading->values[cell] && choice.chances[choice.first] >= LIKELY;
    if (reading->doubtful[cell] && is_likely && choice.first && choice.second)
      reading->doubtful[cell] = solutions_with(referee, reading->values, printed, cell, choice.second) > 0;
  }
}

void weigh_handwriting(Reading *reading, const Choice choices[CELLS], CellSet handwritten, Referee *referee) {
  // Players write the right digit so much more often than any one wrong digit.
  const float RIGHT_ODDS = 100;
  Solution solution;
  if (none(handwritten)) return;
  bool is_solved =
      solutions_of(referee, reading->values, given_cells(reading), &solution) == 1 && reading->givens_known;
  CellSet mistakes = NO_BITS;
  EACH_CELL(cell, handwritten) {
    const float *chances = choices[cell].chances;
    uint8_t seen = choices[cell].first, right = solution.values[cell];
    if (!is_solved) {
      reading->doubtful[cell] |= chances[seen] < SURE_OF_HANDWRITING || clashes(referee, reading->values, cell, seen);
    } else if (seen == right) {
      reading->doubtful[cell] = chances[seen] < LIKELY || chances[NOTHING] > CLOSE;
    } else {
      reading->doubtful[cell] |= chances[seen] < SURE_OF_MISTAKE;
      if (RIGHT_ODDS * chances[right] > chances[seen])
        reading->values[cell] = right;
      else
        mistakes |= only(cell);
    }
  }
  // One mistake leads to more, so one that stands alone is as likely ours.
  EACH_CELL(cell, mistakes) reading->doubtful[cell] |= count(mistakes) <= 2;
}
