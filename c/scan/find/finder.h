// Finds where a grid may be. It knows lines, and nothing of digits.
#pragma once

#include "scan/find/hough.h"
#include "scan/find/lattice.h"

typedef struct {
  View upright, untilted;
  Edges edges[AXES];
  Ballot ballot;
} Finder;

// The ways to look at a picture, in the order to try them. A photo's middle has the least of what lies round the page.
typedef enum { AS_SCREENSHOT, AS_PHOTO, AS_PHOTO_AMID_CLUTTER, AS_BARE_BOXES, APPROACHES } Approach;

typedef struct {
  Lattice lattice;
  Mesh mesh;
  bool is_exact; // its lines run along the picture's pixels, so no other approach can better the mesh
} Candidate;

enum { MOST_CANDIDATES = 3 };

void begin_finding(Finder *finder, const Picture *picture);

// Gives how many it found, the likeliest first.
int find_candidates(Candidate candidates[MOST_CANDIDATES], Finder *finder, Approach approach);

// Gives the grid that has about these corners, in any order, which `is_exact` if lines are drawn there. From now on
// the finder sees only what is near it. False if the corners make no convex shape of some size.
bool close_in(Candidate *candidate, Finder *finder, const Point corners[4]);
