// Lines propose and digits decide: each place where the finder sees a grid is read, until one reads well.
#include "scan/scan.h"

#include "scan/read/stages.h"

// A cell that is narrower than this, in pixels, can't be read.
enum { SMALLEST_CELL = 10 };
// A board has some big digits or sums, or else is all pencil marks.
enum { FEWEST_DIGITS = 8, FEWEST_MARKED = 40 };
// How many cells may be amiss in each way on a real board that is well found.
enum { MOST_FOREIGN = 5, MOST_HIDDEN = 3, MOST_CLASHING = 14, MOST_DOUBTS = 8 };
// Lines that are fainter than this, and hold no puzzle, aren't called a grid.
static const float CLEAR_GRID = 0.55F;

typedef struct {
  Verdict verdict;
  float clarity; // of its lines
  int merit, doubts;
  unsigned look; // the one that it was read from
  Mesh mesh;
  Reading reading;
} Attempt;

void scanner_init(Scanner *scanner, const uint8_t weights[WEIGHT_BYTES]) { load_network(&scanner->network, weights); }

static void look(Scanner *scanner, const Mesh *mesh) {
  straighten(&scanner->grid, &scanner->intake.picture, mesh);
  scanner->looks++;
  cut_tiles(&scanner->tiles, &scanner->grid);
  for (Cell cell = 0; cell < CELLS; cell++)
    glance_at(&scanner->glances[cell], &scanner->tiles, cell, &scanner->network);
}

static CellSet turned_cells(CellSet cells) {
  CellSet result = NO_BITS;
  EACH_CELL(cell, cells) result |= only(cell % SIDE * SIDE + SIDE - 1 - cell / SIDE);
  return result;
}

// Whether what was read is a Sudoku, and how well it went.
static void appraise(Attempt *attempt, const Scanner *scanner, int hidden) {
  const Reading *reading = &attempt->reading;
  int digits = 0, sure_digits = 0, sure_marks = 0, sums = 0, foreign = 0, clashing = 0;
  for (Cell cell = 0; cell < CELLS; cell++) {
    attempt->doubts += reading->doubtful[cell];
    digits += reading->values[cell] != 0;
    sure_digits += reading->values[cell] && !reading->doubtful[cell];
    sure_marks += reading->marks[cell] && !reading->doubtful[cell];
    sums += reading->variant.sums[cell] != 0;
    foreign += scanner->glances[cell].lone[FOREIGN] > 0.5F;
    clashing += clashes(&scanner->referee, reading->values, cell, reading->values[cell]);
  }
  bool has_clues = (has_rules(&reading->variant) || reading->variant.has_unread) && attempt->clarity > CLEAR_GRID &&
                   foreign + hidden <= MOST_HIDDEN;
  attempt->merit = sure_digits + sums - attempt->doubts - foreign - clashing;
  // Between faint lines, a few digits may be part of a smaller puzzle with larger cells.
  int fewest = attempt->clarity > 0.7F * CLEAR_GRID ? FEWEST_DIGITS : FEWEST_DIGITS * 3 / 2;
  if (sure_digits + sums < fewest && sure_marks < FEWEST_MARKED && !has_clues)
    attempt->verdict = NO_DIGITS;
  else if (foreign > greater(MOST_FOREIGN, digits / 5) || hidden > MOST_HIDDEN)
    attempt->verdict = COVERED;
  else if (clashing > greater(MOST_CLASHING, digits / 2) || scanner->traces.lines.thin > CELLS / 2)
    attempt->verdict = NO_GRID; // a table of numbers, or another kind of grid, whose lines run through our cells
}

// A highlight can swallow a cell's lines too, but leaves what is written there.
static CellSet hidden_among(CellSet unlined, const Reading *reading) {
  CellSet hidden = NO_BITS;
  EACH_CELL(cell, unlined) {
    if (reading->doubtful[cell] || !(reading->values[cell] || reading->marks[cell])) hidden |= only(cell);
  }
  return hidden;
}

// Each stage leans on those before it: digits test the rules, the print's solution reads the pen, and givens the marks.
static void interpret(Reading *reading, Scanner *scanner) {
  Referee *referee = &scanner->referee;
  Choice choices[CELLS];
  Look looks[CELLS];
  *reading = (Reading){0};
  begin_refereeing(referee);
  see_variant(&reading->variant, &scanner->traces, &scanner->grid, &scanner->tiles, &scanner->network);
  EACH_CELL(cell, wash_tiles(&scanner->tiles, &reading->variant, &scanner->traces))
    glance_at(&scanner->glances[cell], &scanner->tiles, cell, &scanner->network);
  read_values(reading, choices, scanner->glances);
  mend_variant(reading, &scanner->traces, referee);
  CellSet handwritten = take_looks(looks, reading, scanner->glances, &scanner->tiles);
  weigh_print(reading, choices, handwritten, referee);
  read_givens(reading, looks, handwritten, referee);
  weigh_handwriting(reading, choices, handwritten, referee);
  read_marks(reading, scanner->glances, referee);
  judge_variant(reading, &scanner->traces, referee);
}

// Pencil marks near a cell's sides look like outlines, and hide where those lie.
static bool has_few_marks(const Reading *reading) {
  int marked = 0;
  for (Cell cell = 0; cell < CELLS; cell++) marked += bit_count(reading->marks[cell]) > 2;
  return marked < CELLS / 4;
}

static bool is_killer(const Reading *reading, const Traces *traces) {
  return has_few_marks(reading) && count(traces->outlined | caged_cells(&reading->variant)) > CELLS / 2;
}

// It has no digits that tell which way is up, and its sums aren't where they should be.
static bool may_be_turned_killer(const Reading *reading, const Traces *traces) {
  return has_few_marks(reading) && count(filled_cells(reading)) < FEWEST_DIGITS && count(traces->outlined) > CELLS / 2;
}

static Attempt read_grid(Scanner *scanner, const Mesh *mesh, CellSet unlined, float clarity) {
  Attempt attempt = {.mesh = *mesh, .clarity = clarity};
  look(scanner, mesh);
  int turns = turns_needed(scanner->glances, &scanner->tiles, &scanner->network);
  for (int turn = 0; turn < turns; turn++) {
    attempt.mesh = turned(&attempt.mesh);
    unlined = turned_cells(unlined);
  }
  if (turns) look(scanner, &attempt.mesh);
  interpret(&attempt.reading, scanner);
  if (is_killer(&attempt.reading, &scanner->traces) && recentre(&attempt.mesh, &scanner->grid, &scanner->tiles)) {
    look(scanner, &attempt.mesh);
    interpret(&attempt.reading, scanner);
  }
  for (int turn = 0; turn < 4 && may_be_turned_killer(&attempt.reading, &scanner->traces); turn++) {
    attempt.mesh = turned(&attempt.mesh);
    unlined = turned_cells(unlined);
    look(scanner, &attempt.mesh);
    interpret(&attempt.reading, scanner);
  }
  attempt.look = scanner->looks;
  CellSet hidden = hidden_among(unlined, &attempt.reading);
  EACH_CELL(cell, hidden) attempt.reading.doubtful[cell] = true;
  appraise(&attempt, scanner, count(hidden));
  return attempt;
}

// A crop may shave a little off the outer cells.
static bool is_cut_off(const Mesh *mesh, const Picture *picture) {
  float slack = 0.3F * cell_width(mesh);
  for (int row = 0; row < GRID_LINES; row++)
    for (int column = 0; column < GRID_LINES; column++) {
      Point node = mesh->nodes[row][column];
      if (lower(node.x, (float)picture->width - node.x) < -slack) return true;
      if (lower(node.y, (float)picture->height - node.y) < -slack) return true;
    }
  return false;
}

static Attempt try_candidate(Scanner *scanner, const Candidate *candidate) {
  const Lattice *lattice = &candidate->lattice;
  Attempt refusal = {.mesh = candidate->mesh, .clarity = lattice->clarity};
  if (is_cut_off(&candidate->mesh, &scanner->intake.picture))
    refusal.verdict = CUT_OFF;
  else if (lattice->is_short || lattice->is_inside)
    refusal.verdict = NOT_9X9;
  return refusal.verdict ? refusal : read_grid(scanner, &candidate->mesh, lattice->unlined, lattice->clarity);
}

// Any reading beats any refusal. Of refusals, that of the clearest grid gives the reason.
static bool is_better(const Attempt *attempt, const Attempt *best) {
  if (best->verdict == READ) return attempt->verdict == READ && attempt->merit > best->merit;
  return attempt->verdict == READ || attempt->clarity > best->clarity;
}

// Beside a clear grid, a much fainter one is made of text or of digits' strokes. Beside a puzzle, a much smaller one is
// yesterday's solution, whose many digits would outscore it.
static bool is_outclassed(const Candidate *candidate, const Attempt *best) {
  return (best->clarity > CLEAR_GRID && candidate->lattice.clarity < 0.7F * best->clarity) ||
         (best->verdict == READ && cell_width(&candidate->mesh) < 0.7F * cell_width(&best->mesh));
}

static Attempt search(Scanner *scanner) {
  Attempt best = {.verdict = NO_GRID, .clarity = CLEAR_GRID};
  for (Approach approach = AS_SCREENSHOT; approach < APPROACHES; approach++) {
    Candidate candidates[MOST_CANDIDATES];
    int count = find_candidates(candidates, &scanner->finder, approach);
    for (int index = 0; index < count; index++) {
      if (is_outclassed(&candidates[index], &best)) continue;
      Attempt attempt = try_candidate(scanner, &candidates[index]);
      if (is_better(&attempt, &best)) best = attempt;
      if (best.verdict == READ && has_cages(&best.reading.variant) && best.reading.variant.is_proven) return best;
      if (attempt.verdict != READ || attempt.doubts > MOST_DOUBTS) continue;
      if (candidates[index].is_exact) return best;
      break;
    }
    // Each further approach is less likely to help.
    if (best.verdict == READ && best.doubts <= (int)(approach * approach)) break;
  }
  return best;
}

// Whether each corner of one grid is within about two cells of some corner of the other.
static bool is_near(const Mesh *mesh, const Point corners[4]) {
  int near = 0;
  for (int index = 0; index < 16; index++)
    near += length(minus(mesh->nodes[index & 1 ? SIDE : 0][index & 2 ? SIDE : 0], corners[index / 4])) <
            2.2F * cell_width(mesh);
  return near == 4;
}

// The player says that the grid is there. Where its lines are a little way off, the corners snap to them.
static Attempt read_between(Scanner *scanner, const Point corners[4]) {
  Point kept[4];
  for (int index = 0; index < 4; index++) kept[index] = scaled(corners[index], 1 / (float)scanner->intake.factor);
  Candidate shown;
  if (!close_in(&shown, &scanner->finder, kept)) return (Attempt){.verdict = NO_GRID};
  Attempt attempt = read_grid(scanner, &shown.mesh, NO_BITS, shown.lattice.clarity);
  bool is_whole = attempt.reading.variant.is_proven && attempt.doubts <= MOST_DOUBTS;
  if (attempt.verdict != NO_DIGITS) attempt.verdict = READ;
  if (shown.is_exact && is_whole) return attempt;
  Attempt snapped = search(scanner);
  if (snapped.verdict == READ && is_near(&snapped.mesh, kept) && (!shown.is_exact || is_better(&snapped, &attempt)))
    return snapped;
  // With no lines to go by, only a puzzle that comes out shows that the corners are right.
  bool is_unruled = shown.lattice.clarity < 0.3F && is_whole;
  if (!shown.is_exact && !is_unruled && attempt.verdict == READ) attempt.verdict = NO_GRID;
  return attempt;
}

Verdict scan(Scanner *scanner, const Point corners[4]) {
  const Picture *picture = &scanner->intake.picture;
  if (lesser(picture->width, picture->height) < SIDE * SMALLEST_CELL) return NO_GRID;
  begin_finding(&scanner->finder, picture);
  Attempt best = corners ? read_between(scanner, corners) : search(scanner);
  if (best.verdict == READ && best.look != scanner->looks) straighten(&scanner->grid, picture, &best.mesh);

  Point(*nodes)[GRID_LINES] = best.mesh.nodes;
  Point ends[4] = {nodes[0][0], nodes[0][SIDE], nodes[SIDE][SIDE], nodes[SIDE][0]};
  for (int index = 0; index < 4; index++)
    scanner->result.corners[index] = scaled(ends[index], (float)scanner->intake.factor);
  scanner->result.reading = best.reading;
  return best.verdict;
}
