#include "convex_hull.h"

#include <ppc/author.h>
#include <stdlib.h>
#include <string.h>

#include "cases.h"
#include "geometry.h"

typedef convex_hull_point point;

static bool valid(const ppc_input *in) { return in->n >= 0; }

static bool promised(const ppc_input *in, ppc_objection *why) {
  for (int64_t i = 0; i < 2 * (int64_t)in->n; i++) {
    if (llabs(in->points[i]) <= CONVEX_HULL_LIMIT) continue;
    return ppc_reject(why, "point %d has the coordinate %d, which is not within +-10^9",
                      (int)(i / 2), in->points[i]);
  }
  return true;
}

static void oracle(const ppc_input *in, ppc_output *out) {
  point *points = malloc((2 * (size_t)in->n + 1) * sizeof *points);
  point *corners = points + in->n;
  memcpy(points, in->points, (size_t)in->n * sizeof *points);
  size_t count = (size_t)convex_hull_corners(points, in->n, corners);
  out->hull = ppc_expected_alloc(2 * count, sizeof *out->hull);
  memcpy(out->hull, corners, count * sizeof *corners);
  free(points);
}

// Returns `count` if it is not there.
static size_t find(const point *points, size_t count, point wanted) {
  size_t index = 0;
  while (index < count && !convex_hull_same(points[index], wanted)) index++;
  return index;
}

// `given` must be `right`, started at any corner. The first difference tells what is wrong.
static bool is_rotation(const point *right, size_t corners, const point *given, size_t count,
                        ppc_objection *why) {
  size_t start = count > 0 ? find(right, corners, given[0]) : 0;
  for (size_t i = 0; i < count; i++) {
    point p = given[i];
    if (i < corners && convex_hull_same(p, right[(start + i) % corners])) continue;
    if (corners == 0 || find(right, corners, p) == corners) {
      return ppc_reject(why, "(%d, %d) is not a corner of the hull", p.x, p.y);
    }
    if (find(given, i, p) < i) return ppc_reject(why, "(%d, %d) is there twice", p.x, p.y);
    point next = right[(start + i) % corners];
    return ppc_reject(why, "counter-clockwise, the corner after (%d, %d) is (%d, %d), not (%d, %d)",
                      given[i - 1].x, given[i - 1].y, next.x, next.y, p.x, p.y);
  }
  if (count == corners) return true;
  point missing = right[(start + count) % corners];
  return ppc_reject(why, "the corner (%d, %d) is missing", missing.x, missing.y);
}

static bool check(const ppc_input *in, const ppc_output *right, const ppc_output *given,
                  ppc_objection *why) {
  size_t length = ppc_length(given->hull);
  if (length % 2 != 0) {
    return ppc_reject(why, "hull has a length of %zu, but each corner takes two values", length);
  }
  return is_rotation((const point *)right->hull, ppc_length(right->hull) / 2,
                     (const point *)given->hull, length / 2, why);
}

PPC_FAMILY(.valid = valid, .valid_when = "n >= 0", .promised = promised, .cases = convex_hull_cases,
           .large_cases = convex_hull_large_cases, .oracle = oracle, .check = check,
           .sharing = {.add_case = convex_hull_shared_case, .idle_ranks = 1},
           .timing = {.add_case = convex_hull_timed_case,
                      .baseline = "seq",
                      .baseline_of = "hull_graham",
                      .baseline_seconds = 0.2});
