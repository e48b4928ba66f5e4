// Quickhull, which shares no step with Graham's scan or Jarvis's march.
#include "geometry.h"

typedef convex_hull_point point;

// Grows with the distance of p to the right of the line from a to b.
static int64_t height(point a, point b, point p) {
  return ((int64_t)p.x - a.x) * ((int64_t)b.y - a.y) - ((int64_t)p.y - a.y) * ((int64_t)b.x - a.x);
}

static bool precedes(point a, point b) { return a.x != b.x ? a.x < b.x : a.y < b.y; }

// Adds the corners between a and b, which lie to the right of that line, and returns their end.
static point *add_between(point a, point b, point *points, int count, point *corners) {
  int outside = 0;
  for (int i = 0; i < count; i++) {
    point p = points[i];
    if (height(a, b, p) <= 0) continue;
    points[i] = points[outside];
    points[outside++] = p;
  }
  if (outside == 0) return corners;

  // The farthest points lie on one line, and the first of them is a corner.
  point top = points[0];
  for (int i = 1; i < outside; i++) {
    int64_t gain = height(a, b, points[i]) - height(a, b, top);
    if (gain > 0 || (gain == 0 && precedes(points[i], top))) top = points[i];
  }
  corners = add_between(a, top, points, outside, corners);
  *corners++ = top;
  return add_between(top, b, points, outside, corners);
}

int convex_hull_corners(point *points, int count, point *corners) {
  if (count == 0) return 0;
  point first = points[0];
  point last = points[0];
  for (int i = 1; i < count; i++) {
    if (precedes(points[i], first)) first = points[i];
    if (precedes(last, points[i])) last = points[i];
  }
  corners[0] = first;
  if (convex_hull_same(first, last)) return 1;
  point *end = add_between(first, last, points, count, corners + 1);
  *end++ = last;
  return (int)(add_between(last, first, points, count, end) - corners);
}
