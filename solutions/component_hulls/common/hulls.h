// The hulls of labelled points, by Andrew's monotone chain.
#pragma once

#include <ppc/problems/component_hulls.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  int32_t label;
  int32_t x;
  int32_t y;
} point;

typedef struct {
  point *points;
  int count;
} point_list;

static inline point *new_points(int count) { return malloc(((size_t)count + 1) * sizeof(point)); }

// A pixel between two others of its row is never a vertex, so only the ends of runs are listed.
// `top` is the row of the whole image at which the labels start.
static inline point_list run_ends(const int32_t *labels, int rows, int width, int top) {
  point_list list = {new_points(rows * width), 0};
  for (int y = 0; y < rows; y++) {
    const int32_t *row = labels + y * width;
    for (int x = 0; x < width; x++) {
      if (!row[x] || (x > 0 && x < width - 1 && row[x - 1] && row[x + 1])) continue;
      list.points[list.count++] = (point){row[x], x, top + y};
    }
  }
  return list;
}

static inline int by_label_and_place(const void *left, const void *right) {
  const point *a = left;
  const point *b = right;
  if (a->label != b->label) return a->label - b->label;
  return a->y != b->y ? a->y - b->y : a->x - b->x;
}

static inline int turn(point a, point b, point c) {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

// Appends a point to a chain, after dropping those that it shows to be no corners.
static inline int extend(point *chain, int length, point next) {
  while (length >= 2 && turn(chain[length - 2], chain[length - 1], next) <= 0) length--;
  chain[length] = next;
  return length + 1;
}

// Writes the hull of sorted points, down one side and up the other, and returns its size.
static inline int hull_of(const point *sorted, int count, point *hull) {
  int down = 0;
  for (int i = 0; i < count; i++) down = extend(hull, down, sorted[i]);
  if (count == 1) return 1;
  // Each chain ends where the other starts.
  int up = 0;
  for (int i = count - 1; i >= 0; i--) up = extend(hull + down - 1, up, sorted[i]);
  return down + up - 2;
}

// How many points from `first` on have its label.
static inline int group_size(point_list list, int first) {
  int end = first;
  while (end < list.count && list.points[end].label == list.points[first].label) end++;
  return end - first;
}

// Replaces the points of each label by their hull.
static inline void keep_hulls(point_list *list) {
  qsort(list->points, (size_t)list->count, sizeof(point), by_label_and_place);
  point *hull = new_points(2 * list->count);
  int kept = 0;
  for (int first = 0, count = 0; first < list->count; first += count) {
    count = group_size(*list, first);
    int size = hull_of(list->points + first, count, hull);
    memcpy(list->points + kept, hull, (size_t)size * sizeof(point));
    kept += size;
  }
  list->count = kept;
  free(hull);
}

static inline void write_hulls(ppc_task *task, point_list hulls) {
  size_t count = 0;
  for (int first = 0; first < hulls.count; first += group_size(hulls, first)) count++;
  int *sizes = task->out->sizes = ppc_output_alloc(task, count, sizeof(int));
  for (int first = 0; first < hulls.count; first += *sizes++) *sizes = group_size(hulls, first);

  int *vertices = task->out->vertices =
      ppc_output_alloc(task, 2 * (size_t)hulls.count, sizeof(int));
  for (int i = 0; i < hulls.count; i++) {
    vertices[2 * i] = hulls.points[i].x;
    vertices[2 * i + 1] = hulls.points[i].y;
  }
}
