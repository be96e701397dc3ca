#include "scan/find/finder.h"

static const float LEAST_CLARITY = 0.1F;

void begin_finding(Finder *finder, const Picture *picture) { view_upright(&finder->upright, picture); }

static void find_all_edges(Finder *finder, const View *view) {
  for (Axis axis = X; axis < AXES; axis++) find_edges(&finder->edges[axis], view, axis);
}

// Of two grids that are about as clear, the larger is the puzzle, and the smaller yesterday's solution or a thumbnail.
static float promise_of(const Lattice *lattice) {
  return lattice->clarity * powf(lattice->frame.combs[X].pitch, 0.25F) * (lattice->is_short ? 0.7F : 1);
}

static bool are_same(Frame a, Frame b) {
  for (Axis axis = X; axis < AXES; axis++)
    for (int end = 0; end <= SIDE; end += SIDE)
      if (fabsf(tooth(a.combs[axis], (float)end) - tooth(b.combs[axis], (float)end)) > 0.6F * a.combs[axis].pitch)
        return false;
  return true;
}

// Takes the most promising lattice out of the list, and its doubles too.
static Lattice take_best(Lattice *lattices, int *count) {
  Lattice best = lattices[0];
  for (int index = 1; index < *count; index++)
    if (promise_of(&lattices[index]) > promise_of(&best)) best = lattices[index];
  for (int index = *count - 1; index >= 0; index--)
    if (are_same(best.frame, lattices[index].frame)) lattices[index] = lattices[--*count];
  return best;
}

int find_candidates(Candidate candidates[MOST_CANDIDATES], Finder *finder, Approach approach) {
  bool is_photo = approach == AS_PHOTO || approach == AS_PHOTO_AMID_CLUTTER;
  Ruling ruling = approach == AS_BARE_BOXES ? BOX_LINES : ALL_LINES;
  if (is_photo) view_untilted(&finder->untilted, &finder->upright, approach == AS_PHOTO ? 1 : 0.55F, &finder->ballot);
  const View *view = is_photo ? &finder->untilted : &finder->upright;
  find_all_edges(finder, view);

  Frame frames[MOST_FRAMES];
  Lattice lattices[MOST_FRAMES];
  int left = guess_frames(frames, finder->edges, ruling), count = 0;
  for (int index = 0; index < left; index++)
    lattices[index] = settle_lattice(frames[index], finder->edges, view, is_photo);
  while (left && count < MOST_CANDIDATES) {
    Lattice lattice = take_best(lattices, &left);
    if (lattice.clarity < LEAST_CLARITY) continue;
    lattice = settle_lattice(tightened(lattice.frame, finder->edges, ruling), finder->edges, view, is_photo);
    Candidate *candidate = &candidates[count++];
    candidate->lattice = lattice;
    candidate->is_exact = trace_mesh(&candidate->mesh, lattice.frame, finder->edges, view) && !is_photo;
  }
  return count;
}

// Clockwise, from the one most to the top left.
static void put_in_order(Point ordered[4], const Point corners[4]) {
  Point middle = scaled(plus(plus(corners[0], corners[1]), plus(corners[2], corners[3])), 0.25F);
  float angles[4];
  for (int index = 0; index < 4; index++)
    angles[index] = atan2f(corners[index].y - middle.y, corners[index].x - middle.x);
  for (int index = 0; index < 4; index++) {
    int rank = 0;
    for (int k = 0; k < 4; k++) rank += angles[k] < angles[index] || (angles[k] == angles[index] && k < index);
    ordered[rank] = corners[index];
  }
}

static bool is_convex(const Point corners[4]) {
  const float LEAST_AREA = 20 * 20;
  for (int index = 0; index < 4; index++) {
    Point here = corners[(index + 1) % 4];
    if (cross(minus(here, corners[index]), minus(corners[(index + 2) % 4], here)) < LEAST_AREA) return false;
  }
  return true;
}

bool close_in(Candidate *candidate, Finder *finder, const Point corners[4]) {
  enum { PITCH = 56, MARGIN = 5 * PITCH / 2, SIZE = SIDE * PITCH + 2 * MARGIN };
  Point ordered[4];
  put_in_order(ordered, corners);
  if (!is_convex(ordered)) return false;
  float start = -(float)MARGIN / (SIDE * PITCH);
  Homography to_square = scaling(1.0F / (SIDE * PITCH), (Point){start, start});
  Homography to_upright = composed(inverse(finder->upright.to_picture), composed(square_to(ordered), to_square));
  view_through(&finder->untilted, &finder->upright, to_upright, SIZE, SIZE);
  finder->upright = finder->untilted;
  find_all_edges(finder, &finder->upright);
  Frame frame = {{{MARGIN, PITCH}, {MARGIN, PITCH}}};
  trace_mesh(&candidate->mesh, frame, finder->edges, &finder->upright);
  Lattice *lattice = &candidate->lattice;
  *lattice = settle_lattice(frame, finder->edges, &finder->upright, true);
  // On squared paper any nine rows are as good as any others.
  candidate->is_exact =
      lattice->clarity > LEAST_CLARITY && !lattice->is_short && (lattice->is_inside || are_same(frame, lattice->frame));
  return true;
}
