#include "scan/find/hough.h"

#include <stdlib.h>
#include <string.h>

// A pixel votes for the angles within SPREAD bins of its own. A peak is the highest within PEAK bins.
enum { SPREAD = 14, PEAK_ANGLES = 6, PEAK_DISTANCES = 3, LEAST_VOTES = 30, STEEPEST = 1024 };
static const float BIN_ANGLE = PI / ANGLES, BIN_DISTANCE = 2;

// Sobel's operator. The pixel must not be on the view's rim.
static Point gradient_at(const View *view, int x, int y) {
  const uint8_t *here = view->greys + y * view->width + x, *above = here - view->width, *below = here + view->width;
  return (Point){(float)(above[1] + 2 * here[1] + below[1] - above[-1] - 2 * here[-1] - below[-1]),
                 (float)(below[-1] + 2 * below[0] + below[1] - above[-1] - 2 * above[0] - above[1])};
}

static float least_slope(const View *view) {
  int histogram[STEEPEST] = {0}, samples = 0;
  for (int y = 1; y < view->height - 1; y += 3)
    for (int x = 1; x < view->width - 1; x += 3, samples++)
      histogram[lesser((int)length(gradient_at(view, x, y)), STEEPEST - 1)]++;
  return 8 + 2 * (float)bin_at_rank(histogram, STEEPEST, samples / 3);
}

// Whether the slope is steepest here, so that a blurred edge votes no more than a sharp one.
static bool is_crest(const View *view, int x, int y, Point gradient) {
  int across = fabsf(gradient.x) > fabsf(gradient.y), down = !across;
  return length(gradient) > length(gradient_at(view, x - across, y - down)) &&
         length(gradient) >= length(gradient_at(view, x + across, y + down));
}

static void cast_votes(Ballot *ballot, const View *view) {
  Point normals[ANGLES];
  for (int angle = 0; angle < ANGLES; angle++)
    normals[angle] = scaled((Point){cosf((float)angle * BIN_ANGLE), sinf((float)angle * BIN_ANGLE)}, 1 / BIN_DISTANCE);
  memset(ballot, 0, sizeof *ballot);
  float least = least_slope(view);
  for (int y = 2; y < view->height - 2; y++)
    for (int x = 2; x < view->width - 2; x++) {
      Point gradient = gradient_at(view, x, y);
      if (length(gradient) < least || !is_crest(view, x, y, gradient)) continue;
      Point point = {(float)(2 * x + 1 - view->width) / 2, (float)(2 * y + 1 - view->height) / 2};
      int own = rounded(atan2f(gradient.y, gradient.x) / BIN_ANGLE) + 2 * ANGLES;
      for (int near = own - SPREAD; near <= own + SPREAD; near++) {
        Point normal = normals[near % ANGLES];
        ballot->votes[near % ANGLES][(int)(point.x * normal.x + point.y * normal.y + DISTANCES / 2.0F)]++;
      }
    }
}

static bool is_peak(const Ballot *ballot, int angle, int distance) {
  for (int a = angle - PEAK_ANGLES; a <= angle + PEAK_ANGLES; a++)
    for (int d = distance - PEAK_DISTANCES; d <= distance + PEAK_DISTANCES; d++) {
      // Half a turn on, the same line has the opposite distance.
      bool wraps = a < 0 || a >= ANGLES;
      int rival = ballot->votes[(a + ANGLES) % ANGLES][wraps ? DISTANCES - 1 - d : d];
      if (rival > ballot->votes[angle][distance]) return false;
    }
  return true;
}

int find_straights(Straight straights[MOST_STRAIGHTS], const View *view, Ballot *ballot) {
  cast_votes(ballot, view);
  int count = 0;
  for (int angle = 0; angle < ANGLES; angle++)
    for (int distance = PEAK_DISTANCES; distance < DISTANCES - PEAK_DISTANCES; distance++) {
      float votes = ballot->votes[angle][distance];
      float least = count == MOST_STRAIGHTS ? straights[count - 1].votes : LEAST_VOTES;
      if (votes <= least || !is_peak(ballot, angle, distance)) continue;
      count = lesser(count + 1, MOST_STRAIGHTS);
      int place = count - 1;
      for (; place > 0 && straights[place - 1].votes < votes; place--) straights[place] = straights[place - 1];
      straights[place] =
          (Straight){(float)angle * BIN_ANGLE, ((float)distance + 0.5F - DISTANCES / 2.0F) * BIN_DISTANCE, votes};
    }
  return count;
}
