#include "scan/find/view.h"

#include <string.h>

enum { BEYOND_THE_PICTURE = 128 };

void view_upright(View *view, const Picture *picture) {
  int factor = shrinkage(picture->width, picture->height, VIEW_AREA, VIEW_SIDE);
  int width = view->width = picture->width / factor;
  view->height = picture->height / factor;
  view->to_picture = scaling((float)factor, (Point){0, 0});
  for (int y = 0; y < view->height; y++) {
    int sums[VIEW_SIDE];
    memset(sums, 0, sizeof(int) * (size_t)width);
    for (int down = 0; down < factor; down++)
      for (int across = 0; across < factor; across++) {
        const Pixel *pixels = picture->pixels + (y * factor + down) * picture->width + across;
        for (int x = 0; x < width; x++) sums[x] += brightness(pixels[x * factor]);
      }
    for (int x = 0; x < width; x++) view->greys[y * width + x] = (uint8_t)(sums[x] / (factor * factor));
  }
}

static uint8_t grey_between(const View *view, Point point) {
  bool is_inside = point.x >= 0 && point.y >= 0 && point.x < (float)view->width && point.y < (float)view->height;
  if (!is_inside) return BEYOND_THE_PICTURE;
  Straddle x = straddle(point.x, view->width), y = straddle(point.y, view->height);
  const uint8_t *above = view->greys + y.first * view->width, *below = view->greys + y.second * view->width;
  uint32_t upper = above[x.first] * (256 - x.share) + above[x.second] * x.share;
  uint32_t under = below[x.first] * (256 - x.share) + below[x.second] * x.share;
  return (uint8_t)((upper * (256 - y.share) + under * y.share + 0x8000) >> 16);
}

void view_through(View *view, const View *source, Homography to_source, int width, int height) {
  view->width = width;
  view->height = height;
  view->to_picture = composed(source->to_picture, to_source);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      view->greys[y * width + x] = grey_between(source, mapped(&to_source, (Point){(float)x + 0.5F, (float)y + 0.5F}));
}
