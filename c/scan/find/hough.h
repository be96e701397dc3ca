// Finds the long straight edges of a view, at any angle, by Hough's transform.
#pragma once

#include "scan/find/view.h"

enum { HOUGH_SIDE = 640, ANGLES = 360, DISTANCES = HOUGH_SIDE * 3 / 4, MOST_STRAIGHTS = 80 };

// The points p, counted from the middle of the view, with p . (cos angle, sin angle) = distance.
typedef struct {
  float angle, distance;
  float votes;
} Straight;

typedef struct {
  uint16_t votes[ANGLES][DISTANCES];
} Ballot;

// The view's sides are at most HOUGH_SIDE. Gives how many it found, the longest first.
int find_straights(Straight straights[MOST_STRAIGHTS], const View *view, Ballot *ballot);

// Undoes a photo's turn and perspective. `share` is how much of the picture's width and height to learn the tilt from,
// round its middle.
void view_untilted(View *view, const View *upright, float share, Ballot *ballot);
