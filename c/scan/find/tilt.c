// The page's straight edges run two ways, and each family meets in a vanishing point. A view that sends both points to
// infinity shows the grid square on, with its lines evenly spaced.
#include "scan/find/hough.h"

// The picture's area in the new view. A photo's lines are blurred and noisy, and gain nothing from more.
static const float AREA = 400000;
enum { MOST_REACH = 520 };
_Static_assert(4 * MOST_REACH * MOST_REACH <= VIEW_AREA, "the view must fit");

static const float SLOPE_TOLERANCE = 0.025F, STRONGEST_LEAN = 0.7F, STRONGEST_FAN = 1.1F / HOUGH_SIDE;

// In axes that are turned to suit its family, a line is u = offset + slope * v.
typedef struct {
  float offset, slope, weight;
} Member;

// Lines meet in one point just if slope = lean + spread * offset for them all.
typedef struct {
  float lean, spread;
} Fan;

// The way that most edges run, give or take quarter turns.
static float main_angle(const Straight *straights, int count) {
  Point sum = {0, 0};
  for (const Straight *line = straights; line < straights + count; line++)
    sum = plus(sum, scaled((Point){cosf(4 * line->angle), sinf(4 * line->angle)}, squared(line->votes)));
  return atan2f(sum.y, sum.x) / 4;
}

static float agreement(Fan fan, Member member) {
  return member.weight *
         higher(0, 1 - squared((fan.lean + fan.spread * member.offset - member.slope) / SLOPE_TOLERANCE));
}

// Least squares over the members that agree. With few of them, or all in one place, it leans toward parallel lines.
static Fan polished(Fan fan, const Member *members, int count) {
  float total = 1e-3F, offsets = 0, slopes = 0, squares = 0, products = 0;
  for (const Member *member = members; member < members + count; member++) {
    float weight = agreement(fan, *member);
    total += weight;
    offsets += weight * member->offset;
    slopes += weight * member->slope;
    squares += weight * squared(member->offset);
    products += weight * member->offset * member->slope;
  }
  float spread = (products - offsets * slopes / total) / (squares - squared(offsets) / total + 100 * total);
  return (Fan){limited((slopes - spread * offsets) / total, -STRONGEST_LEAN, STRONGEST_LEAN),
               limited(spread, -STRONGEST_FAN, STRONGEST_FAN)};
}

// Tries the fan through each pair of members.
static Fan best_fan(const Member *members, int count) {
  Fan best = {0, 0};
  float most = 0;
  for (const Member *a = members; a < members + count; a++)
    for (const Member *b = a + 1; b < members + count; b++) {
      if (fabsf(b->offset - a->offset) < 20) continue;
      float spread = (b->slope - a->slope) / (b->offset - a->offset), support = 0;
      Fan fan = {a->slope - spread * a->offset, spread};
      for (int index = 0; index < count; index++) support += agreement(fan, members[index]);
      if (support > most && fabsf(spread) < STRONGEST_FAN) most = support, best = fan;
    }
  return polished(polished(best, members, count), members, count);
}

// The vanishing point of the lines whose normals are near this angle, as a direction and one over its distance.
static void find_vanishing_point(float point[3], const Straight *straights, int count, float angle) {
  Member members[MOST_STRAIGHTS];
  int size = 0;
  for (const Straight *line = straights; line < straights + count; line++) {
    float cosine = cosf(line->angle - angle), sine = sinf(line->angle - angle);
    if (fabsf(cosine) > 0.8F) members[size++] = (Member){line->distance / cosine, -sine / cosine, squared(line->votes)};
  }
  Fan fan = best_fan(members, size);
  float scale = 1 / length((Point){fan.lean, 1});
  point[0] = scale * (fan.lean * cosf(angle) - sinf(angle));
  point[1] = scale * (fan.lean * sinf(angle) + cosf(angle));
  point[2] = scale * -fan.spread;
}

// Both planes have the middle of the view at (0, 0), and the same scale there.
static Homography tilt_of(const View *view, Ballot *ballot) {
  Straight straights[MOST_STRAIGHTS];
  int count = find_straights(straights, view, ballot);
  float angle = main_angle(straights, count), right[3], down[3];
  find_vanishing_point(right, straights, count, angle - PI / 2);
  find_vanishing_point(down, straights, count, angle);
  return (Homography){{{right[0], down[0], 0}, {right[1], down[1], 0}, {right[2], down[2], 1}}};
}

// Shows as much of the source as fits, given a map that has (0, 0) at the source's middle.
static void view_all(View *view, const View *source, Homography to_source) {
  Homography back = inverse(to_source);
  Point least = {-1, -1}, most = {1, 1};
  for (int corner = 0; corner < 4; corner++) {
    Point point = mapped(&back, (Point){corner & 1 ? (float)source->width : 0, corner & 2 ? (float)source->height : 0});
    least = (Point){limited(point.x, -MOST_REACH, least.x), limited(point.y, -MOST_REACH, least.y)};
    most = (Point){limited(point.x, most.x, MOST_REACH), limited(point.y, most.y, MOST_REACH)};
  }
  view_through(view, source, composed(to_source, scaling(1, least)), (int)(most.x - least.x), (int)(most.y - least.y));
}

void view_untilted(View *view, const View *upright, float share, Ballot *ballot) {
  Point size = {(float)upright->width, (float)upright->height}, middle = scaled(size, 0.5F);
  float stride = higher(1, share * higher(size.x, size.y) / HOUGH_SIDE);
  Point part = scaled(size, share / stride);
  view_through(view, upright, scaling(stride, scaled(middle, 1 - share)), (int)part.x, (int)part.y);
  Homography tilt = composed(scaling(stride, middle), tilt_of(view, ballot));
  float zoom = higher(1, sqrtf(size.x * size.y / AREA)) / stride;
  view_all(view, upright, composed(tilt, scaling(zoom, (Point){0, 0})));
}
