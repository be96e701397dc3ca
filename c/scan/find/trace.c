
#include "scan/find/comb.h"

// A line is sought at so many offsets from its tooth, STEP of a cell apart.
enum { REACH = 14, OFFSETS = 2 * REACH + 1 };
static const float STEP = 0.025F;
// What a path pays for straying from the tooth, and for bending, by the square of the steps.
static const float STRAYING = 0.0012F, BENDING = 0.022F;
static const float FAINTEST_LINE = 0.14F;
// In cells: the most that lies between the middle of a thick line or a gap and its edges.
static const float HALF_GAP = 0.2F;

typedef struct {
  float places[SIDE]; // beside each cell
  float strength;
} Line;

static float place_of(const Strip *strip, int index, int offset) {
  return tooth(strip->comb, (float)index + (float)(offset - REACH) * STEP);
}

// The path through the offsets that passes the most edge, by Viterbi's method.
static Line follow(const Strip strips[SIDE], int index, bool may_bend) {
  float blur = higher(1.5F, 0.04F * strips->comb.pitch), gains[SIDE][OFFSETS];
  int origins[SIDE][OFFSETS] = {0};
  for (int cell = 0; cell < SIDE; cell++)
    for (int offset = 0; offset < OFFSETS; offset++) {
      float place = place_of(&strips[cell], index, offset), best = cell ? gains[cell - 1][offset] : 0;
      origins[cell][offset] = offset;
      for (int from = 0; from < OFFSETS && cell && may_bend; from++) {
        float gain = gains[cell - 1][from] - BENDING * squared((float)(offset - from));
        if (gain > best) best = gain, origins[cell][offset] = from;
      }
      gains[cell][offset] = best + mean_edge(strips[cell].stretch, place - blur, place + blur) -
                            STRAYING * squared((float)(offset - REACH));
    }
  int offset = 0;
  for (int end = 0; end < OFFSETS; end++)
    if (gains[SIDE - 1][end] > gains[SIDE - 1][offset]) offset = end;
  Line line = {0};
  for (int cell = SIDE - 1; cell >= 0; offset = origins[cell--][offset])
    line.places[cell] = place_of(&strips[cell], index, offset);
  return line;
}

// Digits stand beside only some of a line, so the weaker cells tell more than the mean does.
static float edge_beside(const Strip strips[SIDE], const Line *line, int aside) {
  float edges[SIDE];
  for (int cell = 0; cell < SIDE; cell++)
    edges[cell] = edge_at(strips[cell].stretch, (int)floorf(line->places[cell]) + aside);
  return quantile(edges, SIDE, 0.35F);
}

// A path follows one edge of a thick line. This moves it halfway between the outermost edges near it.
static void centre(Line *line, const Strip strips[SIDE]) {
  int reach = rounded(HALF_GAP * strips->comb.pitch), first = reach, last = -reach;
  for (int aside = -reach; aside <= reach; aside++)
    line->strength = higher(line->strength, edge_beside(strips, line, aside));
  for (int aside = -reach; aside <= reach; aside++)
    if (edge_beside(strips, line, aside) >= 0.6F * line->strength) first = lesser(first, aside), last = aside;
  for (int cell = 0; cell < SIDE; cell++)
    line->places[cell] = floorf(line->places[cell]) + (float)(first + last + 1) / 2;
}

// The comb that fits the drawn inner lines best beside one cell, by least squares.
static Comb fitted_comb(const Line lines[GRID_LINES], int cell, Comb fallback) {
  float count = 0, indices = 0, places = 0, squares = 0, products = 0;
  for (int index = 1; index < SIDE; index++) {
    if (lines[index].strength < FAINTEST_LINE) continue;
    count++;
    indices += (float)index;
    squares += squared((float)index);
    places += lines[index].places[cell];
    products += (float)index * lines[index].places[cell];
  }
  if (count < 2) return fallback;
  float pitch = (count * products - indices * places) / (count * squares - squared(indices));
  return (Comb){(places - pitch * indices) / count, pitch};
}

// Frames, margins and captions crowd an outer line, so it may be only so far from where its neighbours put it.
static void restrain(Line *outer, const Line *next, const Line *third, float leeway) {
  for (int cell = 0; cell < SIDE; cell++) {
    float expected = 2 * next->places[cell] - third->places[cell];
    outer->places[cell] = limited(outer->places[cell], expected - leeway, expected + leeway);
  }
}

// Paper bends neighbouring lines alike, so a kink in one alone is a path that a digit has lured away.
static void iron(Line lines[GRID_LINES]) {
  float middles[GRID_LINES], bends[GRID_LINES][SIDE];
  for (int index = 0; index < GRID_LINES; index++) {
    Line sorted = lines[index];
    middles[index] = median(sorted.places, SIDE);
    for (int cell = 0; cell < SIDE; cell++) bends[index][cell] = lines[index].places[cell] - middles[index];
  }
  for (int index = 1; index < SIDE; index++)
    for (int cell = 0; cell < SIDE; cell++) {
      float near[3] = {bends[index - 1][cell], bends[index][cell], bends[index + 1][cell]};
      lines[index].places[cell] = middles[index] + median(near, 3);
    }
}

// Whether most lines end where they began, though they are free to bend.
static bool runs_straight(const Strip strips[SIDE]) {
  int straight = 0;
  for (int index = 0; index < GRID_LINES; index++) {
    Line line = follow(strips, index, true);
    float start = line.places[0], middle = line.places[SIDE / 2], end = line.places[SIDE - 1];
    straight += fabsf(middle - start) + fabsf(end - middle) < 1.5F * STEP * strips->comb.pitch;
  }
  return straight > GRID_LINES / 2;
}

static void trace_axis(Line lines[GRID_LINES], const Strip strips[SIDE], bool may_bend) {
  for (int index = 0; index < GRID_LINES; index++) lines[index] = follow(strips, index, may_bend);
  iron(lines);
  for (int index = 0; index < GRID_LINES; index++) centre(&lines[index], strips);
  for (int cell = 0; cell < SIDE; cell++) {
    Comb comb = fitted_comb(lines, cell, strips[cell].comb);
    for (int index = 0; index < GRID_LINES; index++)
      if (lines[index].strength < FAINTEST_LINE) lines[index].places[cell] = tooth(comb, (float)index);
  }
  float leeway = (may_bend ? 0.12F : 0.02F) * strips->comb.pitch;
  restrain(&lines[0], &lines[1], &lines[2], leeway);
  restrain(&lines[SIDE], &lines[SIDE - 1], &lines[SIDE - 2], leeway);
}

// Where a line is at the node before this cell.
static float place_at_node(const Line *line, int node) {
  int before = clamped(node - 1, 0, SIDE - 2);
  return line->places[before] + (line->places[before + 1] - line->places[before]) * ((float)(node - before) - 0.5F);
}

bool trace_mesh(Mesh *mesh, Frame frame, const Edges edges[AXES], const View *view) {
  Strip strips[SIDE];
  bool is_straight = true;
  for (Axis axis = X; axis < AXES; axis++) {
    lay_strips(strips, SIDE, frame, edges, axis, false);
    is_straight &= runs_straight(strips);
  }
  Line lines[AXES][GRID_LINES];
  for (Axis axis = X; axis < AXES; axis++) {
    lay_strips(strips, SIDE, frame, edges, axis, !is_straight);
    trace_axis(lines[axis], strips, !is_straight);
  }
  for (int row = 0; row < GRID_LINES; row++)
    for (int column = 0; column < GRID_LINES; column++) {
      Point node = {place_at_node(&lines[X][column], row), place_at_node(&lines[Y][row], column)};
      mesh->nodes[row][column] = mapped(&view->to_picture, node);
    }
  return is_straight;
}
