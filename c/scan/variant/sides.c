#include "scan/variant/sides.h"

// In pixels of the straightened grid. A profile runs across a side, and is the mean over one stretch of it.
enum { REACH = 22, BREADTH = 2 * REACH, STRETCH = 20 };
// Two stretches lie clear of a cage's sum, and of the outlines that cross the side near its ends.
enum { FIRST_STRETCH = 40 };
// An outline lies so far inside its cell, and the mesh may miss a line by PLAY.
enum { NEAREST = 4, FARTHEST = 16, PLAY = 3 };

typedef struct {
  Floats colours[BREADTH];
  float flicker[BREADTH]; // how much the brightness changes along the side
} Profile;

static Pixel pixel_by(const Straightened *grid, int side, int along, int across) {
  int top = second_cell(side) / SIDE * STRAIGHT_CELL, left = second_cell(side) % SIDE * STRAIGHT_CELL;
  return side < SIDES / 2 ? grid->pixels[top + along][left + across - REACH]
                          : grid->pixels[top + across - REACH][left + along];
}

static void take_profile(Profile *profile, const Straightened *grid, int side, int start, int length) {
  for (int across = 0; across < BREADTH; across++) {
    Floats sum = {0};
    int last = brightness(pixel_by(grid, side, start, across)), rises = 0, falls = 0;
    for (int along = start + 2; along <= start + length; along += 2) {
      Pixel pixel = pixel_by(grid, side, along, across);
      sum += colour_of(pixel);
      rises += greater(0, brightness(pixel) - last);
      falls += greater(0, last - brightness(pixel));
      last = brightness(pixel);
    }
    profile->colours[across] = sum * (2 / (float)length);
    // A line that drifts across the pixels only rises, or only falls.
    profile->flicker[across] = (float)lesser(rises, falls) / 2;
  }
}

static float ridge_at(const float inks[BREADTH], int at) {
  float before = inks[at], after = inks[at];
  for (int step = 1; step <= 5; step++) before = lower(before, inks[at - step]), after = lower(after, inks[at + step]);
  return inks[at] - higher(before, after);
}

static float strongest(const float values[BREADTH], int from, int to) {
  float most = 0;
  for (int at = from; at <= to; at++) most = higher(most, values[at]);
  return most;
}

typedef struct {
  float outlines[2], inset, pair, dashes, boldness;
} Measures;

static Measures measure_profile(const Profile *profile, const Floats papers[2]) {
  Measures measures = {0};
  float inks[BREADTH], ridges[BREADTH] = {0};
  for (int at = 0; at < BREADTH; at++) {
    float first_ink = colour_size(profile->colours[at] - papers[0]);
    float second_ink = colour_size(profile->colours[at] - papers[1]);
    bool is_on_line = at >= REACH - PLAY && at < REACH + PLAY;
    inks[at] = is_on_line ? lower(first_ink, second_ink) : at < REACH ? first_ink : second_ink;
  }
  // What runs right across the side, as a thermometer does, is no part of its line.
  float ground = inks[REACH];
  for (int at = REACH - 10; at < REACH + 10; at++) ground = lower(ground, inks[at]);
  for (int at = REACH - 10; at < REACH + 10; at++) measures.boldness += inks[at] - ground;
  for (int at = REACH - 1 - FARTHEST; at <= REACH + FARTHEST; at++) ridges[at] = ridge_at(inks, at);
  for (int inset = NEAREST; inset <= FARTHEST; inset++) {
    float opposite = strongest(ridges, REACH + greater(inset - 2 * PLAY, 2), REACH + inset + 2 * PLAY - 1);
    measures.pair = higher(measures.pair, lower(ridges[REACH - 1 - inset], opposite));
  }
  measures.outlines[0] = strongest(ridges, REACH - 1 - FARTHEST, REACH - 2 - NEAREST);
  measures.outlines[1] = strongest(ridges, REACH + 1 + NEAREST, REACH + FARTHEST);
  for (int inset = NEAREST + 1; inset <= FARTHEST; inset++)
    if (higher(ridges[REACH - 1 - inset], ridges[REACH + inset]) == higher(measures.outlines[0], measures.outlines[1]))
      measures.inset = (float)inset / STRAIGHT_CELL;
  measures.dashes = strongest(profile->flicker, REACH - 14, REACH + 13);
  return measures;
}

// A dot, an X or an arrow's head lies on both sides of the line, and is unlike the line before it and after it.
static float dot_on(const Straightened *grid, int side) {
  Profile before, middle, after;
  take_profile(&before, grid, side, 17, 12);
  take_profile(&middle, grid, side, 39, 16);
  take_profile(&after, grid, side, 65, 12);
  float halves[2] = {0};
  for (int at = REACH - 10; at < REACH + 10; at++) {
    Floats colour = middle.colours[at];
    halves[at >= REACH] +=
        lower(colour_size(colour - before.colours[at]), colour_size(colour - after.colours[at])) / 10;
  }
  return lower(halves[0], halves[1]);
}

static void measure_side(Sides *sides, const Tints *tints, int side) {
  const Straightened *grid = tints->grid;
  Floats papers[2] = {colour_of(tints->papers[first_cell(side)]), colour_of(tints->papers[second_cell(side)])};
  Measures both[2];
  for (int index = 0; index < 2; index++) {
    Profile profile;
    take_profile(&profile, grid, side, FIRST_STRETCH + index * STRETCH, STRETCH);
    both[index] = measure_profile(&profile, papers);
  }
  // A digit near the side reaches only one of the stretches.
  float *outlines = sides->outlines[side];
  for (int half = 0; half < 2; half++) outlines[half] = lower(both[0].outlines[half], both[1].outlines[half]);
  sides->walls[OUTLINES][side] = lower(both[0].pair, both[1].pair);
  sides->walls[OUTLINE][side] = higher(outlines[0], outlines[1]);
  sides->walls[DASHES][side] = lower(both[0].dashes, both[1].dashes);
  sides->walls[BOLDNESS][side] = lower(both[0].boldness, both[1].boldness);
  sides->walls[COLOUR_CHANGE][side] = colour_size(papers[0] - papers[1]);
  sides->insets[side] = both[1].inset;
  sides->dots[side] = dot_on(grid, side);
}

static float quantile_of_kind(const float walls[SIDES], bool of_boxes, float share) {
  float values[SIDES];
  int count = 0;
  for (int side = 0; side < SIDES; side++)
    if (parts_boxes(side) == of_boxes) values[count++] = walls[side];
  return quantile(values, count, share);
}

void measure_sides(Sides *sides, const Tints *tints) {
  for (int side = 0; side < SIDES; side++) measure_side(sides, tints, side);
  float(*walls)[SIDES] = sides->walls;
  float plain[2] = {quantile_of_kind(walls[BOLDNESS], false, 0.3F), quantile_of_kind(walls[BOLDNESS], true, 0.05F)};
  float balance = quantile_of_kind(walls[OUTLINES], false, 0.8F) / (quantile_of_kind(walls[DASHES], false, 0.8F) + 5);
  for (int side = 0; side < SIDES; side++) {
    walls[EXTRA_INK][side] = higher(0, walls[BOLDNESS][side] - plain[parts_boxes(side)]);
    walls[ANY_OUTLINE][side] = walls[OUTLINES][side] + lower(balance, 2) * walls[DASHES][side];
  }
}

// Where the ink across a side is most nearly its own mirror image, in cells from the side.
static float mirror_line(const Straightened *grid, const Tiles *tiles, int side) {
  Profile profile;
  take_profile(&profile, grid, side, FIRST_STRETCH, 2 * STRETCH);
  float inks[BREADTH], most = 0;
  for (int at = 0; at < BREADTH; at++)
    inks[at] = sqrtf(lower(colour_size(profile.colours[at] - colour_of(tiles->at[first_cell(side)].paper)),
                           colour_size(profile.colours[at] - colour_of(tiles->at[second_cell(side)].paper))));
  int best = BREADTH - 1;
  for (int twice = BREADTH / 2; twice < 3 * BREADTH / 2 - 1; twice++) {
    float match = 0;
    for (int at = greater(0, twice - BREADTH + 1); at <= lesser(twice, BREADTH - 1); at++)
      match += inks[at] * inks[twice - at];
    if (match > most) most = match, best = twice;
  }
  return (float)(best - BREADTH + 1) / (2 * STRAIGHT_CELL);
}

static Point *node_of(Mesh *mesh, bool runs_down, int line, int along) {
  return runs_down ? &mesh->nodes[along][line] : &mesh->nodes[line][along];
}

bool recentre(Mesh *mesh, const Straightened *grid, const Tiles *tiles) {
  Mesh moved = *mesh;
  for (int down = 0; down < 2; down++) {
    for (int line = 1; line < SIDE; line++) {
      float offsets[SIDE];
      for (int along = 0; along < SIDE; along++)
        offsets[along] = mirror_line(grid, tiles, down ? along * 8 + line - 1 : SIDES / 2 + (line - 1) * SIDE + along);
      for (int along = 0; along <= SIDE; along++) {
        const float *from = offsets + clamped(along - 2, 0, SIDE - 3);
        float near[3] = {from[0], from[1], from[2]}, offset = median(near, 3);
        Point across = minus(*node_of(mesh, down, line + 1, along), *node_of(mesh, down, line - 1, along));
        *node_of(&moved, down, line, along) = plus(*node_of(&moved, down, line, along), scaled(across, offset / 2));
      }
    }
    for (int along = 0; along <= SIDE; along++)
      for (int end = 0, inwards = 1; end <= SIDE; end += SIDE, inwards = -1)
        *node_of(&moved, down, end, along) =
            between(*node_of(&moved, down, end + 2 * inwards, along), *node_of(&moved, down, end + inwards, along), 2);
  }
  bool is_far = false;
  for (int down = 0; down < 2; down++)
    for (int line = 0; line <= SIDE; line++) {
      float moves[GRID_LINES];
      for (int along = 0; along <= SIDE; along++)
        moves[along] = length(minus(*node_of(&moved, down, line, along), *node_of(mesh, down, line, along)));
      is_far |= median(moves, GRID_LINES) > 0.035F * cell_width(mesh);
    }
  if (is_far) *mesh = moved;
  return is_far;
}

void sort_sides(uint8_t order[SIDES], const float walls[SIDES]) {
  for (int side = 0; side < SIDES; side++) {
    int place = side;
    for (; place > 0 && walls[order[place - 1]] > walls[side]; place--) order[place] = order[place - 1];
    order[place] = (uint8_t)side;
  }
}

void begin_groups(Groups groups) {
  for (Cell cell = 0; cell < CELLS; cell++) groups[cell] = (uint8_t)(cell + 1);
}

void open_side(Groups groups, int side) {
  int one = groups[first_cell(side)], another = groups[second_cell(side)];
  for (Cell cell = 0; cell < CELLS; cell++)
    if (groups[cell] == greater(one, another)) groups[cell] = (uint8_t)lesser(one, another);
}

WallContrast contrast_of(const Groups groups, const float walls[SIDES], const uint8_t order[SIDES]) {
  float sorted[2][SIDES];
  int counts[2] = {0}, fewest = 0;
  for (int rank = 0; rank < SIDES; rank++) {
    bool is_wall = groups[first_cell(order[rank])] != groups[second_cell(order[rank])];
    sorted[is_wall][counts[is_wall]++] = walls[order[rank]];
    fewest = lesser(fewest, counts[true] - counts[false]);
  }
  if (!counts[true] || !counts[false]) return (WallContrast){.misfits = SIDES};
  return (WallContrast){counts[false] + fewest, sorted[true][counts[true] / 2], sorted[false][counts[false] / 2]};
}
