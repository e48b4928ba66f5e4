#include "cases.h"

#include <ppc/families/convex_hull.h>
#include <ppc/fields.h>

#include "geometry.h"

typedef convex_hull_point point;

enum { LIMIT = CONVEX_HULL_LIMIT };

typedef struct {
  point *points;
  int n;
  ppc_random *random;
} cloud;

static cloud cloud_of(ppc_draft draft) {
  return (cloud){(point *)draft.in->points, draft.in->n, draft.random};
}

static cloud add(ppc_cases *cases, int n, const char *kind) {
  return cloud_of(ppc_cases_add(cases, &(ppc_input){.n = n}, "n%d_%s", n, kind));
}

static int32_t pick(cloud in, int32_t low, int32_t high) {
  return (int32_t)ppc_random_int(in.random, low, high);
}

static cloud fill(cloud in, int32_t low, int32_t high) {
  for (int i = 0; i < in.n; i++) {
    in.points[i].x = pick(in, low, high);
    in.points[i].y = pick(in, low, high);
  }
  return in;
}

static void shuffle(cloud in) {
  for (int i = in.n - 1; i > 0; i--) {
    int other = pick(in, 0, i);
    point moved = in.points[i];
    in.points[i] = in.points[other];
    in.points[other] = moved;
  }
}

// Every point is a corner, so none can be lost unseen.
static cloud add_parabola(ppc_cases *cases, int n, const char *kind) {
  cloud in = add(cases, n, kind);
  int32_t lift = pick(in, 1, 9);
  for (int i = 0; i < n; i++) {
    int32_t x = i - n / 2;
    in.points[i] = (point){x, x * x + lift};
  }
  return in;
}

// On one line, and some of them more than once.
static void add_line(ppc_cases *cases, int n, const char *kind, int32_t dx, int32_t dy) {
  cloud in = add(cases, n, kind);
  for (int i = 0; i < n; i++) {
    int32_t along = pick(in, -n, n);
    in.points[i] = (point){3 + along * dx, -2 + along * dy};
  }
}

// The only point off the line is at `position`, so the other ranks have flat hulls.
static void add_apex(ppc_cases *cases, int n, int position) {
  cloud in = cloud_of(ppc_cases_add(cases, &(ppc_input){.n = n}, "n%d_apex%d", n, position));
  for (int i = 0; i < n; i++) in.points[i] = (point){i, 1};
  in.points[position].y = position % 2 ? pick(in, 2, 9) : pick(in, -9, 0);
}

// A full lattice has points inside every edge, and on many rays from any point. A square one has
// ties for the lowest and the leftmost point, and a slanted one has edges along no axis.
static cloud add_lattice(ppc_cases *cases, int side, const char *kind, int32_t slant) {
  cloud in = add(cases, side * side, kind);
  for (int i = 0; i < in.n; i++) {
    int32_t u = i % side;
    int32_t v = i / side;
    in.points[i] = (point){u - slant * v, v + slant * u};
  }
  return in;
}

// Each corner comes again on another rank, the starting one included.
static void add_twice(ppc_cases *cases, int half) {
  cloud in = add_parabola(cases, 2 * half, "twice");
  shuffle(in);
  for (int i = 0; i < half; i++) in.points[half + i] = in.points[i];
}

// The corners and edges of the whole range: the greatest products, and ties among them.
static void add_extremes(ppc_cases *cases, int n) {
  static const int32_t choices[] = {-LIMIT, LIMIT, -LIMIT, LIMIT, 0, 1 - LIMIT, LIMIT - 1};
  cloud in = add(cases, n, "extremes");
  for (int i = 0; i < n; i++) {
    in.points[i].x = choices[pick(in, 0, 6)];
    in.points[i].y = choices[pick(in, 0, 6)];
  }
}

// A parallelogram whose sides have a cross product of 1, from terms near 10^18. It is a line to a
// double, and its corners have the same angle.
static void add_sliver(ppc_cases *cases, const char *kind, int32_t mirror) {
  cloud in = add(cases, 4, kind);
  int32_t k = pick(in, LIMIT - 9999, LIMIT - 9);
  in.points[0] = (point){-k * mirror, -k};
  in.points[1] = (point){0, -1};
  in.points[2] = (point){mirror, 0};
  in.points[3] = (point){(k + 1) * mirror, k - 1};
  shuffle(in);
}

// Here it is the distances that overflow 32 bits.
static void add_long_line(ppc_cases *cases, int n) {
  int32_t step = LIMIT / n - 9;
  add_line(cases, n, "long_line", step, step + 1);
}

void convex_hull_cases(ppc_cases *cases, int ranks) {
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    int n = ppc_edge_size(ranks, i);
    fill(add(cases, n, "random"), -9, 9);
    // A march may talk at every corner, so hulls with many are few.
    if (n > 0 && n < 100) shuffle(add_parabola(cases, n, "convex"));
  }
  int uneven = 3 * ranks + 1;
  add_parabola(cases, uneven, "convex_in_order");
  fill(add(cases, 2, "equal"), 5, 5);
  fill(add(cases, uneven, "equal"), -4, -4);
  fill(add(cases, uneven, "crowded"), 0, 2);
  fill(add(cases, uneven, "negative"), -99, -50);
  fill(add(cases, uneven, "positive"), 50, 99);
  add_line(cases, 3, "rising", 1, 1);
  add_line(cases, uneven, "horizontal", 1, 0);
  add_line(cases, uneven, "vertical", 0, 1);
  add_line(cases, uneven, "falling", 2, -3);
  add_long_line(cases, uneven);
  for (int position = 0; position < ranks + 2; position++) add_apex(cases, ranks + 2, position);
  add_lattice(cases, 3, "square_in_order", 0);
  shuffle(add_lattice(cases, 5, "square", 0));
  shuffle(add_lattice(cases, 5, "slanted", 1));
  add_twice(cases, ranks + 2);
  add_extremes(cases, uneven);
  add_sliver(cases, "sliver_rising", 1);
  add_sliver(cases, "sliver_falling", -1);
  fill(add(cases, 1009, "random"), -LIMIT, LIMIT);
  // For a hull in an array of fixed size, which no rank count changes.
  if (ranks == 1) shuffle(add_parabola(cases, 1031, "convex"));
  add(cases, -1, "invalid");
  add(cases, INT32_MIN, "invalid");
}

void convex_hull_large_cases(ppc_cases *cases, int ranks, int share) {
  // The last point is a corner, so the end of the input counts.
  cloud in = fill(add(cases, ranks * share, "random"), -LIMIT / 2, LIMIT / 2);
  in.points[in.n - 1] = (point){LIMIT, LIMIT};
}

void convex_hull_large_cases_with_corners(ppc_cases *cases, int ranks, int share) {
  convex_hull_large_cases(cases, ranks, share);
  // Two parabolas that face each other, since one has too few points within the limits.
  cloud in = add(cases, share, "lens");
  for (int i = 0; i < share; i++) {
    int32_t x = i / 2 - share / 4;
    in.points[i] = (point){x, i % 2 ? LIMIT - x * x : x * x - LIMIT};
  }
  shuffle(in);
}

// Every point is a corner, so each rank has some under any division. The coordinates are far
// smaller than the steps that spoil them: a spoiled block lies well away from the rest, and in
// another shape, so it shows whether a rank answers with points or with their indices. It is still
// a set of points whose products fit. The origin, both lowest and leftmost, comes first and last,
// so that a march of all ranks together finds its way back when one of them is spoiled.
void convex_hull_shared_case(ppc_cases *cases, int ranks) {
  cloud in = add(cases, 24 * ranks - 1, "shared");
  for (int32_t x = 1; x < in.n - 1; x++) in.points[x] = (point){x, x * x};
  shuffle((cloud){in.points + 1, in.n - 2, in.random});
}

// A square, whose hull has about 28 corners: few enough for ranks to talk at each.
void convex_hull_timed_case(ppc_cases *cases, int ranks) {
  fill(add(cases, ppc_timed_size(cases, 40009, 200003), "timed"), -LIMIT, LIMIT);
}
