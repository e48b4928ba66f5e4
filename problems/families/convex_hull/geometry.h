// Points, and the hull that the oracle gives.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Differences of coordinates then fit an int32_t, and sums of two products of them an int64_t.
enum { CONVEX_HULL_LIMIT = 1000000000 };

typedef struct {
  int32_t x;
  int32_t y;
} convex_hull_point;

static inline bool convex_hull_same(convex_hull_point a, convex_hull_point b) {
  return a.x == b.x && a.y == b.y;
}

// Writes the corners counter-clockwise, and returns how many there are. It reorders `points`.
int convex_hull_corners(convex_hull_point *points, int count, convex_hull_point *corners);
