// Graham's scan. A corner of the whole hull is a corner of its block's hull, so threads can scan a
// block each, and a last scan needs only the corners that they found.
#pragma once

#include <ppc/problems/hull_graham.h>
#include <stdlib.h>
#include <string.h>

// Laid out as the input's pairs are.
typedef struct {
  int32_t x;
  int32_t y;
} point;

static inline bool validation(ppc_task *task) { return task->in->n >= 0; }

// One more, since malloc(0) may return NULL.
static inline point *new_points(int count) {
  return (point *)malloc(((size_t)count + 1) * sizeof(point));
}

// The way from a to b. Coordinates are within 10^9, so their differences fit.
static inline point offset(point a, point b) {
  point way = {b.x - a.x, b.y - a.y};
  return way;
}

// Positive if v points to the left of u.
static inline int64_t cross(point u, point v) { return (int64_t)u.x * v.y - (int64_t)u.y * v.x; }

static inline int64_t squared_length(point u) { return (int64_t)u.x * u.x + (int64_t)u.y * u.y; }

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

// The last scan, which gives the answer.
static inline void write_hull(ppc_task *task, const point *candidates, int count) {
  point *corners = new_points(count);
  size_t found = graham_scan(candidates, count, corners);
  task->out->hull = (int32_t *)ppc_output_alloc(task, 2 * found, sizeof(int32_t));
  memcpy(task->out->hull, corners, found * sizeof *corners);
  free(corners);
}

typedef struct {
  point *points;
  int count;
} point_list;

// The list must have room. Only one thread at a time may add to it.
static inline void append(point_list *list, const point *points, int count) {
  memcpy(list->points + list->count, points, count * sizeof *points);
  list->count += count;
}

// Blocks differ in size by at most one, and may be empty. The product needs 64 bits.
static inline int block_start(int count, int block, int blocks) {
  return (int)((int64_t)count * block / blocks);
}

// The caller frees the corners.
static inline point_list scan_block(const point *points, int count, int block, int blocks) {
  int first = block_start(count, block, blocks);
  int size = block_start(count, block + 1, blocks) - first;
  point_list corners = {new_points(size), 0};
  corners.count = graham_scan(points + first, size, corners.points);
  return corners;
}
