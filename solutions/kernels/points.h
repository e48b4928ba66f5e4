// Points in the plane. C++ includes this too, hence the casts.
#pragma once

#include <ppc/task.h>
#include <stdlib.h>
#include <string.h>

// Laid out as the input's pairs are.
typedef struct {
  int32_t x;
  int32_t y;
} point;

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

static inline void write_hull(ppc_task *task, const point *corners, int count) {
  task->out->hull = (int32_t *)ppc_output_alloc(task, 2 * (size_t)count, sizeof(int32_t));
  memcpy(task->out->hull, corners, (size_t)count * sizeof *corners);
}
