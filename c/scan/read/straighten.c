#include "scan/read/straighten.h"

static Pixel mean_around(const Picture *picture, Point centre, float reach) {
  Point falling = {reach, reach}, rising = {reach, -reach};
  return mean_of_four(pixel_at(picture, plus(centre, falling)), pixel_at(picture, minus(centre, falling)),
                      pixel_at(picture, plus(centre, rising)), pixel_at(picture, minus(centre, rising)));
}

static void straighten_cell(Straightened *result, const Picture *picture, const Mesh *mesh, int row, int column) {
  const Point *top = &mesh->nodes[row][column], *bottom = &mesh->nodes[row + 1][column];
  float stride = length(minus(top[1], top[0])) / STRAIGHT_CELL;
  bool skips_pixels = stride > 2;
  for (int y = 0; y < STRAIGHT_CELL; y++) {
    float down = ((float)y + 0.5F) / STRAIGHT_CELL;
    Point left = between(top[0], bottom[0], down), right = between(top[1], bottom[1], down);
    Point step = scaled(minus(right, left), 1.0F / STRAIGHT_CELL), point = plus(left, scaled(step, 0.5F));
    Pixel *line = &result->pixels[row * STRAIGHT_CELL + y][column * STRAIGHT_CELL];
    for (int x = 0; x < STRAIGHT_CELL; x++, point = plus(point, step))
      line[x] = skips_pixels ? mean_around(picture, point, stride / 4) : pixel_at(picture, point);
  }
}

void straighten(Straightened *result, const Picture *picture, const Mesh *mesh) {
  for (int row = 0; row < SIDE; row++)
    for (int column = 0; column < SIDE; column++) straighten_cell(result, picture, mesh, row, column);
}

Pixel grid_pixel(const Straightened *grid, Point place) {
  return pixel_at(&(Picture){STRAIGHT_SIDE, STRAIGHT_SIDE, (Pixel *)grid->pixels}, scaled(place, STRAIGHT_CELL));
}
