#include "scan/find/comb.h"

static const float LEAST_PITCH = 12, COARSE_GROWTH = 1.018F, FINE_GROWTH = 1.005F;
// As factors: the most that a cell's sides differ by, and that a first guess at a pitch is out by.
static const float LONGEST_CELL = 1.45F, CLOSE_PITCH = 1.06F;
// In cells: how far a line may be from its tooth, and how far a comb may reach beyond the view.
static const float PLAY = 0.1F, OVERHANG = 1.5F;
// A band of six cells fits inside the grid wherever that is, if they are tried three cells apart.
enum { BAND = 6, BAND_STEP = 3 };
// Places of a profile beyond each end of the view. A cell has at most 45, so this is more than OVERHANG.
enum { PADDING = 72 };

typedef struct {
  Comb comb;
  float score;
  float middle; // of the stretch, along the lines
} Fit;

// For each of some evenly spaced places, the strongest edge within PLAY of it.
typedef struct {
  float at[PADDING + VIEW_SIDE + PADDING];
  int spacing;
} Profile;

static void take_profile(Profile *profile, Stretch stretch, float pitch) {
  int spacing = profile->spacing = greater(1, (int)(pitch * PLAY * 0.7F)), count = stretch.breadth / spacing + 1;
  float before = 0, here = 0;
  for (int index = -PADDING; index < count + PADDING; index++) {
    float next = 0;
    for (int place = 0; place < spacing; place++) next = higher(next, edge_at(stretch, (index + 1) * spacing + place));
    profile->at[PADDING + index] = higher(before, higher(here, next));
    before = here;
    here = next;
  }
}

// What an edge is worth at each tooth, and halfway to the next. The outer lines are often not drawn.
static const float WORTH[][2 * SIDE + 1] = {
    [ALL_LINES] = {.5F, -.6F, 1, -.6F, 1, -.6F, 1, -.6F, 1, -.6F, 1, -.6F, 1, -.6F, 1, -.6F, 1, -.6F, .5F},
    [BOX_LINES] = {.2F, 0, -.3F, 0, -.3F, 0, 1, 0, -.3F, 0, -.3F, 0, 1, 0, -.3F, 0, -.3F, 0, .2F},
};

// The best comb of this pitch that starts between `from` and `to`.
static Fit slide(const Profile *profile, int breadth, Ruling ruling, float pitch, float from, float to) {
  float spacing = (float)profile->spacing;
  int first = (int)(higher(from, -OVERHANG * pitch) / spacing);
  int count = (int)(lower(to, (float)breadth + (OVERHANG - SIDE) * pitch) / spacing) - first + 1;
  float scores[PADDING + VIEW_SIDE];
  for (int index = 0; index < count; index++) scores[index] = 0;
  for (int half_step = 0; half_step <= 2 * SIDE && count > 0; half_step++) {
    const float *edges = profile->at + PADDING + first + rounded((float)half_step * pitch / 2 / spacing);
    float weight = WORTH[ruling][half_step];
    for (int index = 0; index < count; index++) scores[index] += weight * edges[index];
  }
  Fit best = {0};
  for (int index = 0; index < count; index++)
    if (scores[index] > best.score) best = (Fit){{((float)(first + index) + 0.5F) * spacing, pitch}, scores[index], 0};
  return best;
}

// The best comb whose middle is within `reach` cells of the given one's, and whose pitch is within a factor of its.
static Comb refit(Stretch stretch, Ruling ruling, Comb near, float reach, float leeway) {
  float middle = tooth(near, SIDE / 2.0F), pitch = near.pitch;
  Profile profile;
  take_profile(&profile, stretch, pitch);
  Fit best = {near, 0, 0};
  for (int step = 0; step < (int)(2 * logf(leeway) / logf(FINE_GROWTH)); step++) {
    float tried = pitch / leeway * powf(FINE_GROWTH, (float)step), start = middle - SIDE * tried / 2;
    Fit fit = slide(&profile, stretch.breadth, ruling, tried, start - reach * tried, start + reach * tried);
    fit.score *= 1 - fabsf(logf(tried / pitch)) / 2;
    if (fit.score > best.score) best = fit;
  }
  return best.comb;
}

static bool are_alike(Fit a, Fit b) {
  float pitch = a.comb.pitch;
  return fabsf(b.comb.pitch - pitch) < 0.12F * pitch && fabsf(b.comb.start - a.comb.start) < 3 * pitch &&
         fabsf(b.middle - a.middle) < 5 * pitch;
}

// Puts the fit in the place of one that is like it, or else of the worst, if it is better.
static void keep_best(Fit kept[MOST_FRAMES], Fit fit) {
  Fit *rival = kept;
  for (Fit *old = kept; old < kept + MOST_FRAMES; old++) {
    if (are_alike(*old, fit)) {
      rival = old;
      break;
    }
    if (old->score < rival->score) rival = old;
  }
  if (fit.score > rival->score) *rival = fit;
}

// Tries every pitch in every band of the view. Close pitches share their bands and profiles.
static void search_bands(Fit kept[MOST_FRAMES], const Edges *edges, Ruling ruling) {
  enum { SHARING = 10 };
  float widest = (float)lesser(edges->breadth, edges->length * 3 / 2) / (SIDE - OVERHANG);
  for (int group = 0;; group++) {
    float least = LEAST_PITCH * powf(COARSE_GROWTH, (float)(group * SHARING));
    if (least > widest) return;
    for (int top = 0; (float)top + (BAND - 1) * least < (float)edges->length; top += (int)(BAND_STEP * least)) {
      Profile profile;
      take_profile(&profile, stretch_of(edges, (float)top, (float)top + BAND * least), least);
      for (int member = 0; member < SHARING; member++) {
        Fit fit =
            slide(&profile, edges->breadth, ruling, least * powf(COARSE_GROWTH, (float)member), -VIEW_SIDE, VIEW_SIDE);
        fit.middle = (float)top + BAND * least / 2;
        keep_best(kept, fit);
      }
    }
  }
}

static Stretch spanned_by(const Edges *edges, Comb comb) { return stretch_of(edges, comb.start, tooth(comb, SIDE)); }

int guess_frames(Frame frames[MOST_FRAMES], const Edges edges[AXES], Ruling ruling) {
  Fit kept[MOST_FRAMES] = {0};
  search_bands(kept, &edges[X], ruling);
  int count = 0;
  for (const Fit *fit = kept; fit < kept + MOST_FRAMES; fit++) {
    if (fit->score <= 0) continue;
    Comb rows = {fit->middle - SIDE * fit->comb.pitch / 2, fit->comb.pitch};
    rows = refit(spanned_by(&edges[Y], fit->comb), ruling, rows, BAND_STEP, LONGEST_CELL);
    frames[count++] = (Frame){{refit(spanned_by(&edges[X], rows), ruling, fit->comb, BAND_STEP, CLOSE_PITCH), rows}};
  }
  return count;
}

Frame tightened(Frame frame, const Edges edges[AXES], Ruling ruling) {
  for (Axis axis = X; axis < AXES; axis++)
    frame.combs[axis] =
        refit(spanned_by(&edges[axis], frame.combs[other(axis)]), ruling, frame.combs[axis], 0.4F, CLOSE_PITCH);
  return frame;
}
