#include "scan/find/lattice.h"

#include <stdlib.h>

// The survey reaches this many cells beyond the guess on each side. The grid may lie in all but the last of them.
enum { AROUND = 4, SPAN = SIDE + 2 * AROUND };
static const float PLAY = 0.17F, FAINTEST_SIDE = 0.15F;

typedef struct {
  float sides[AXES][SPAN + 1][SPAN]; // by line, and by cell along it
  float boldness[AXES][SPAN + 1];
} Survey;

// The survey's line at which the grid starts, on each axis.
typedef struct {
  int first[AXES];
} Window;

static float side_strength(Stretch stretch, float line, float pitch) {
  float inside = lower(mean_edge(stretch, line - 0.8F * pitch, line - 0.2F * pitch),
                       mean_edge(stretch, line + 0.2F * pitch, line + 0.8F * pitch));
  return higher(0, strongest_edge(stretch, line - PLAY * pitch, line + PLAY * pitch) - inside);
}

static int grey_on(const View *view, Axis axis, int place, int along) {
  return axis == X ? grey_at(view, place, along) : grey_at(view, along, place);
}

// How much ink a cut across the line meets. Unlike an edge, this tells a box's line from a cell's.
static float ink_across(const View *view, Axis axis, float line, float along, float pitch) {
  int reach = rounded(0.22F * pitch), from = (int)line - reach, to = (int)line + reach, ink = 0;
  int before = grey_on(view, axis, from, (int)along), after = grey_on(view, axis, to, (int)along);
  for (int place = from; place <= to; place++) {
    int grey = grey_on(view, axis, place, (int)along);
    ink += abs(grey - clamped(grey, lesser(before, after), greater(before, after)));
  }
  return (float)ink;
}

static void survey_axis(Survey *survey, const Strip strips[SPAN], Comb cells, const View *view, Axis axis) {
  for (int line = 0; line <= SPAN; line++) {
    float inks[SIDE];
    for (int cell = 0; cell < SPAN; cell++) {
      Comb comb = strips[cell].comb;
      float place = tooth(comb, (float)(line - AROUND)), along = tooth(cells, (float)(cell - AROUND) + 0.5F);
      survey->sides[axis][line][cell] = side_strength(strips[cell].stretch, place, comb.pitch);
      if (cell >= AROUND && cell < AROUND + SIDE)
        inks[cell - AROUND] = ink_across(view, axis, place, along, comb.pitch);
    }
    survey->boldness[axis][line] = median(inks, SIDE);
  }
}

// `line` and `cell` count from the window's corner, and may be one beyond it.
static float side_of(const Survey *survey, Window window, Axis axis, int line, int cell) {
  return survey->sides[axis][window.first[axis] + line][window.first[other(axis)] + cell];
}

static float clarity_of(const Survey *survey, Window window) {
  float total = 0;
  for (Axis axis = X; axis < AXES; axis++)
    for (int line = 0; line <= SIDE; line++)
      for (int cell = 0; cell < SIDE; cell++)
        total += side_of(survey, window, axis, line, cell) * (line % SIDE ? 1 : 0.5F);
  return total / (AXES * CELLS);
}

// From 0 to 1: how much bolder the lines between boxes are than the other inner ones. Some differ only in hue.
static float box_contrast(const float boldness[GRID_LINES]) {
  float boxes = lower(boldness[3], boldness[6]), others = 0;
  for (int line = 1; line < SIDE; line++) others += line % 3 ? boldness[line] / 6 : 0;
  return higher(0, boxes - others) / (boxes + others + 1);
}

// Bold boxes count for a few rows of sides, which tells the grid from a keypad that carries its columns on.
static float merit_of(const Survey *survey, Window window) {
  float boxes =
      box_contrast(survey->boldness[X] + window.first[X]) + box_contrast(survey->boldness[Y] + window.first[Y]);
  return clarity_of(survey, window) * (1 + 0.15F * boxes);
}

static Window best_window(const Survey *survey) {
  Window best = {{AROUND, AROUND}};
  float most = 0;
  for (int x = 1; x < 2 * AROUND; x++)
    for (int y = 1; y < 2 * AROUND; y++) {
      float merit = merit_of(survey, (Window){{x, y}});
      if (merit > most) most = merit, best = (Window){{x, y}};
    }
  return best;
}

// The mean of the sides that cross one row or column: those between boxes, or the others.
static float crossing(const Survey *survey, Window window, Axis axis, int cell, bool of_boxes) {
  float total = 0;
  for (int line = 1; line < SIDE; line++)
    if ((line % 3 == 0) == of_boxes) total += side_of(survey, window, axis, line, cell);
  return total / (of_boxes ? 2.0F : 6.0F);
}

static float usual_crossing(const Survey *survey, Window window, Axis axis, bool of_boxes) {
  float crossings[SIDE];
  for (int cell = 0; cell < SIDE; cell++) crossings[cell] = crossing(survey, window, axis, cell, of_boxes);
  return quantile(crossings, SIDE, 0.6F);
}

// A highlight can hide either kind of line, but seldom both.
static bool is_crossed(const Survey *survey, Window window, Axis axis, int cell) {
  for (int of_boxes = 0; of_boxes < 2; of_boxes++) {
    float usual = higher(usual_crossing(survey, window, axis, of_boxes), FAINTEST_SIDE);
    if (crossing(survey, window, axis, cell, of_boxes) > 0.4F * usual) return true;
  }
  return false;
}

static int sides_above(const Survey *survey, Window window, int row, int column, float least) {
  int count = 0;
  for (int far = 0; far < 2; far++)
    count += (side_of(survey, window, X, column + far, row) > least) +
             (side_of(survey, window, Y, row + far, column) > least);
  return count;
}

// Whether at least a box's worth of whole cells lie just beyond one end of the axis.
static bool goes_on(const Survey *survey, Window window, Axis axis, float least) {
  for (int beyond = -1; beyond <= SIDE; beyond += SIDE + 1) {
    int whole = 0;
    for (int cell = 0; cell < SIDE; cell++)
      whole += sides_above(survey, window, axis == X ? cell : beyond, axis == X ? beyond : cell, least) == 4;
    if (whole >= 3) return true;
  }
  return false;
}

// A comb of half the pitch meets a line at every second tooth, and only digits between.
static bool is_halved(const Survey *survey, Window window, Axis axis) {
  float totals[2] = {0};
  for (int line = 1; line < SIDE; line++)
    for (int cell = 0; cell < SIDE; cell++) totals[line % 2] += side_of(survey, window, axis, line, cell);
  return lower(totals[0], totals[1]) < 0.5F * higher(totals[0], totals[1]);
}

Lattice settle_lattice(Frame guess, const Edges edges[AXES], const View *view, bool may_drift) {
  Survey survey;
  for (Axis axis = X; axis < AXES; axis++) {
    Strip strips[SPAN];
    lay_strips(strips, SPAN, guess, edges, axis, may_drift);
    survey_axis(&survey, strips, guess.combs[other(axis)], view, axis);
  }
  Window window = best_window(&survey);
  float usual = lower(usual_crossing(&survey, window, X, false), usual_crossing(&survey, window, Y, false));

  // A keypad or a second puzzle may carry the lines on one way, but only a larger grid does so both ways.
  Lattice lattice = {.frame = guess, .clarity = clarity_of(&survey, window), .is_inside = true};
  for (Axis axis = X; axis < AXES; axis++) {
    lattice.frame.combs[axis].start = tooth(guess.combs[axis], (float)(window.first[axis] - AROUND));
    lattice.is_short |= !is_crossed(&survey, window, axis, 0) || !is_crossed(&survey, window, axis, SIDE - 1);
    if (is_halved(&survey, window, axis)) lattice.clarity = 0;
    lattice.is_inside &= goes_on(&survey, window, axis, higher(0.6F * usual, 2 * FAINTEST_SIDE));
  }
  for (Cell cell = 0; cell < CELLS && usual > 2 * FAINTEST_SIDE; cell++)
    if (sides_above(&survey, window, cell / SIDE, cell % SIDE, 0.25F * usual) <= 1) lattice.unlined |= only(cell);
  return lattice;
}
