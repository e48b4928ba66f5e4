#pragma once

#include <ppc/problems/hull_jarvis.h>

#include "kernels/points.h"

// The lowest of the leftmost, which cannot lie inside an edge.
static inline point find_start(const point *points, int count) {
  point start = points[0];
  for (int i = 1; i < count; i++) {
    point p = points[i];
    if (p.x < start.x || (p.x == start.x && p.y < start.y)) start = p;
  }
  return start;
}

// The point farthest to the right as seen from `corner`, and the most distant in that direction.
// The corner's own copies are at distance 0, so they lose to any other point.
static inline point next_corner(const point *points, int count, point corner) {
  point best = corner;
  for (int i = 0; i < count; i++) {
    point to_best = offset(corner, best);
    point to_other = offset(corner, points[i]);
    int64_t turn = cross(to_best, to_other);
    if (turn < 0 || (turn == 0 && squared_length(to_other) > squared_length(to_best))) {
      best = points[i];
    }
  }
  return best;
}

// Writes the corners counter-clockwise, and returns how many there are: at most `count`.
static inline int jarvis_march(const point *points, int count, point *corners) {
  if (count == 0) return 0;
  point start = find_start(points, count);
  point corner = start;
  int found = 0;
  do {
    corners[found++] = corner;
    corner = next_corner(points, count, corner);
  } while (corner.x != start.x || corner.y != start.y);
  return found;
}
