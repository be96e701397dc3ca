#include "scan/find/comb.h"

// From one strip to the next, a comb may shift by so many steps, and widen or narrow by one. Both are in cells.
// The first strip has more room, since the frame's own comb is only the mean of the curve.
enum { MOST_SHIFTS = 7, MOST_FIRST_SHIFTS = 16 };
static const float SHIFT = 0.03F, WIDENING = 0.008F;
// What the longest shift costs, in whole edges.
static const float INERTIA = 0.75F;

static float support(Stretch stretch, Comb comb) {
  float blur = higher(1.5F, 0.05F * comb.pitch), total = 0;
  for (int line = 0; line < GRID_LINES; line++)
    total += mean_edge(stretch, tooth(comb, (float)line) - blur, tooth(comb, (float)line) + blur);
  return total;
}

static Comb drifted(Stretch stretch, Comb from, int most_shifts) {
  Comb best = from;
  float most = 0;
  for (int shifts = -most_shifts; shifts <= most_shifts; shifts++)
    for (int widenings = -1; widenings <= 1; widenings++) {
      float middle = tooth(from, SIDE / 2.0F + (float)shifts * SHIFT),
            pitch = from.pitch * (1 + (float)widenings * WIDENING);
      Comb comb = {middle - SIDE * pitch / 2, pitch};
      float score = support(stretch, comb) -
                    INERTIA * (squared((float)shifts / (float)most_shifts) + 0.12F * squared((float)widenings));
      if (score > most) most = score, best = comb;
    }
  return best;
}

void lay_strips(Strip *strips, int count, Frame frame, const Edges edges[AXES], Axis axis, bool may_drift) {
  int middle = count / 2, beyond = (count - SIDE) / 2;
  for (int index = 0; index < count; index++) {
    // The lines that cross hide these ones.
    float from = (float)(index - beyond) + 0.13F, to = from + 0.74F;
    Comb cells = frame.combs[other(axis)];
    strips[index] = (Strip){stretch_of(&edges[axis], tooth(cells, from), tooth(cells, to)), frame.combs[axis]};
  }
  if (!may_drift) return;
  strips[middle].comb = drifted(strips[middle].stretch, strips[middle].comb, MOST_FIRST_SHIFTS);
  for (int way = -1; way <= 1; way += 2)
    for (int index = middle + way; index >= 0 && index < count; index += way)
      strips[index].comb = drifted(strips[index].stretch, strips[index - way].comb, MOST_SHIFTS);
}
