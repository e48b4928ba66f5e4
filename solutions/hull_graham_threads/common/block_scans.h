// A corner of the whole hull is a corner of its block's hull, so threads can scan a block each, and
// a last scan needs only the corners that they found.
#pragma once

#include <ppc/problems/hull_graham.h>
#include <stdlib.h>
#include <string.h>

#include "kernels/blocks.h"
#include "kernels/graham_scan.h"

static inline bool validation(ppc_task *task) { return task->in->n >= 0; }

// The last scan, which gives the answer.
static inline void scan_last(ppc_task *task, const point *candidates, int count) {
  point *corners = new_points(count);
  write_hull(task, corners, graham_scan(candidates, count, corners));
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

// The caller frees the corners.
static inline point_list scan_block(const point *points, int count, int block, int blocks) {
  int first = block_start(count, block, blocks);
  int size = block_start(count, block + 1, blocks) - first;
  point_list corners = {new_points(size), 0};
  corners.count = graham_scan(points + first, size, corners.points);
  return corners;
}
