#include "torus.h"

#include <ppc/author.h>
#include <stdio.h>
#include <stdlib.h>

#include "families/delivery/journeys.h"

static bool valid(const ppc_input *in) {
  return delivery_is_valid(in) && in->rows >= 1 && in->columns >= 1 &&
         (int64_t)in->rows * in->columns == in->ranks;
}

typedef struct {
  ppc_input network;
  char prefix[32];
} grid;

static grid grid_of(int ranks, int rows, int columns) {
  grid made = {.network = {.ranks = ranks, .rows = rows, .columns = columns}};
  snprintf(made.prefix, sizeof made.prefix, "grid%dx%d_", rows, columns);
  return made;
}

// From corner to corner of the squarest grid: two hops for a route that wraps round.
static void timed_case(ppc_cases *cases, int ranks) {
  int rows = 1;
  for (int side = 2; side * side <= ranks; side++) {
    if (ranks % side == 0) rows = side;
  }
  grid squarest = grid_of(ranks, rows, ranks / rows);
  delivery_add_long(cases, &squarest.network, squarest.prefix, 0, ranks - 1);
}

static void add_misfit(ppc_cases *cases, int ranks, int rows, int columns) {
  grid misfit = grid_of(ranks, rows, columns);
  ppc_cases_add(cases, &misfit.network, "%sinvalid", misfit.prefix);
}

static void cases(ppc_cases *cases, int ranks) {
  for (int rows = 1; rows <= ranks; rows++) {
    if (ranks % rows != 0) continue;
    grid shape = grid_of(ranks, rows, ranks / rows);
    delivery_add_journeys(cases, &shape.network, shape.prefix);
    if (rows == 1) delivery_add_invalid(cases, &shape.network, shape.prefix);
  }
  timed_case(cases, ranks);  // Timing does not look at the edges, so a shortcut must show here.
  add_misfit(cases, ranks, 2, ranks);
  add_misfit(cases, ranks, 1, ranks - 1);
  add_misfit(cases, ranks, 0, ranks);
  add_misfit(cases, ranks, -1, -ranks);
}

static void large_cases(ppc_cases *cases, int ranks, int share) {
  grid line = grid_of(ranks, 1, ranks);
  delivery_add_large(cases, &line.network, line.prefix, share);
}

static int distance_round(int a, int b, int side) {
  int direct = abs(a - b);
  return direct < side - direct ? direct : side - direct;
}

static bool may_send(const ppc_input *in, int ranks, int from, int to) {
  if (!valid(in)) return true;  // A task may send during validation, when there may be no grid.
  int down = distance_round(from / in->columns, to / in->columns, in->rows);
  int across = distance_round(from % in->columns, to % in->columns, in->columns);
  return down + across == 1;
}

PPC_PROBLEM(.title = "Delivery on a torus", .valid = valid,
            .valid_when =
                "count >= 0, 0 <= root < ranks, 0 <= destination < ranks, rows >= 1 and "
                "rows * columns == ranks",
            .cases = cases, .large_cases = large_cases, .may_send = may_send,
            .may_send_when = "a message goes one step along a row or a column, which wrap round",
            .timing = {.add_case = timed_case, .target_speedup = 0.29});
