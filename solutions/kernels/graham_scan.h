// Graham's scan.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "points.h"

// The leftmost of the lowest. Every other point lies at an angle in [0, 180) degrees from it.
static inline point find_pivot(const point *points, int count) {
  point pivot = points[0];
  for (int i = 1; i < count; i++) {
    point p = points[i];
    if (p.y < pivot.y || (p.y == pivot.y && p.x < pivot.x)) pivot = p;
  }
  return pivot;
}

// For offsets from the pivot. At equal angles the nearer goes first, so the farther pops it.
static inline int by_angle(const void *a, const void *b) {
  point u = *(const point *)a;
  point v = *(const point *)b;
  int64_t order = cross(v, u);
  if (order == 0) order = squared_length(u) - squared_length(v);
  return (order > 0) - (order < 0);
}

static inline bool turns_left(point a, point b, point c) {
  return cross(offset(a, b), offset(a, c)) > 0;
}

// Writes the corners counter-clockwise, and returns how many there are: at most `count`.
static inline int graham_scan(const point *points, int count, point *stack) {
  if (count == 0) return 0;
  point pivot = find_pivot(points, count);
  point *offsets = new_points(count);
  for (int i = 0; i < count; i++) offsets[i] = offset(pivot, points[i]);
  qsort(offsets, (size_t)count, sizeof *offsets, by_angle);

  int size = 0;
  stack[size++] = pivot;
  for (int i = 0; i < count; i++) {
    if (squared_length(offsets[i]) == 0) continue;  // the pivot, or a copy of it
    point next = {pivot.x + offsets[i].x, pivot.y + offsets[i].y};
    while (size > 1 && !turns_left(stack[size - 2], stack[size - 1], next)) size--;
    stack[size++] = next;
  }
  free(offsets);
  return size;
}
