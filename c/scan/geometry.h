// Points, and the mesh that says where a grid lies. Pixel (0, 0) covers the square from (0, 0) to (1, 1).
#pragma once

#include <math.h>

typedef struct {
  float x, y;
} Point;

static inline Point plus(Point a, Point b) { return (Point){a.x + b.x, a.y + b.y}; }
static inline Point minus(Point a, Point b) { return (Point){a.x - b.x, a.y - b.y}; }
static inline Point scaled(Point a, float factor) { return (Point){a.x * factor, a.y * factor}; }
static inline Point between(Point a, Point b, float share) { return plus(a, scaled(minus(b, a), share)); }
static inline float length(Point a) { return sqrtf(a.x * a.x + a.y * a.y); }
static inline float cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }

#define PI 3.14159265F

enum { SIDE = 9, GRID_LINES = SIDE + 1 };

// Where the grid's lines meet, by row and column. Each cell has corners of its own, so curled paper fits too.
typedef struct {
  Point nodes[GRID_LINES][GRID_LINES];
} Mesh;

static inline float cell_width(const Mesh *mesh) { return length(minus(mesh->nodes[4][5], mesh->nodes[4][4])); }

// The same grid, with its rows counted from what was its left side.
static inline Mesh turned(const Mesh *mesh) {
  Mesh result;
  for (int row = 0; row < GRID_LINES; row++)
    for (int column = 0; column < GRID_LINES; column++) result.nodes[row][column] = mesh->nodes[SIDE - column][row];
  return result;
}
