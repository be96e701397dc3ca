// Finds evenly spaced lines: first guesses at where a grid is.
#pragma once

#include "scan/find/edges.h"

// The ten lines of one axis.
typedef struct {
  float start, pitch;
} Comb;

static inline float tooth(Comb comb, float index) { return comb.start + index * comb.pitch; }

// A grid with straight lines.
typedef struct {
  Comb combs[AXES];
} Frame;

enum { MOST_FRAMES = 8 };

// Which lines a grid has.
typedef enum { ALL_LINES, BOX_LINES } Ruling;

// Gives how many it found. Each may be out by a whole cell or two.
int guess_frames(Frame frames[MOST_FRAMES], const Edges edges[AXES], Ruling ruling);

// Fits a frame that has the right rows and columns more closely.
Frame tightened(Frame frame, const Edges edges[AXES], Ruling ruling);

// One cell's width across the lines of one axis. On curled paper those lines drift together from one strip to the next,
// so each strip has a comb of its own.
typedef struct {
  Stretch stretch;
  Comb comb;
} Strip;

// The middle one of the `count` strips is the frame's middle row or column.
void lay_strips(Strip *strips, int count, Frame frame, const Edges edges[AXES], Axis axis, bool may_drift);

// Moves each line of the frame onto the line that is drawn there. The mesh is in the picture's pixels.
// Tells whether the lines run dead straight in the view, as a screenshot's do.
bool trace_mesh(Mesh *mesh, Frame frame, const Edges edges[AXES], const View *view);
