#include "bellman_ford.h"

#include <inttypes.h>
#include <limits.h>
#include <ppc/author.h>
#include <stdio.h>

#include "families/shortest_paths/cases.h"
#include "families/shortest_paths/distances.h"

// Only the place `detail` keeps changing, so only one rank may notice. It stays far above 0.
static void star_with_loop(graph_sketch *graph) {
  for (int place = 1; place < graph->n; place++) graph_join(graph, 0, place, 1000000);
  graph_join(graph, graph->detail, graph->detail, -1);
}

// Its length is `detail`.
static void ring(graph_sketch *graph) {
  for (int place = 1; place < graph->n; place++) graph_join(graph, place - 1, place, 1000);
  graph_join(graph, graph->n - 1, 0, graph->detail - 1000 * (graph->n - 1));
}

// A cycle through the last `detail` places, which takes all n rounds to close.
static void path_into_cycle(graph_sketch *graph) {
  for (int place = 1; place < graph->n; place++) graph_join(graph, place - 1, place, 5);
  graph_join(graph, graph->n - 1, graph->n - graph->detail, -5 * (graph->detail - 1) - 1);
}

// The distances fall as fast as they can.
static void lightest_clique(graph_sketch *graph) {
  for (int from = 0; from < graph->n; from++) {
    for (int to = 0; to < graph->n; to++) graph_join(graph, from, to, INT_MIN);
  }
}

// The nearest place is not final: a heavy edge leads to a lighter way back to it.
static void late_bargain(graph_sketch *graph) {
  int last = graph->n - 1;
  for (int place = 1; place < last; place++) graph_join(graph, place - 1, place, 1);
  graph_join(graph, 0, last, INT_MAX);
  graph_join(graph, last, 1, INT_MIN);
}

static void add_negative_edges(ppc_cases *cases, int ranks) {
  int n = 2 * ranks + 3;
  const graph_recipe recipes[] = {
      {"random", graph_tangle, ranks + 1, GRAPH_SHUFFLED, 2, .tilted = true},
      {"random", graph_tangle, 23, GRAPH_SHUFFLED, 4, .tilted = true},
      {"long_way", graph_long_way, n, GRAPH_DOWN, 2, .tilted = true},
      {"falling_path", graph_path, n, GRAPH_DOWN, -1},
      {"lightest_path", graph_path, ranks + 4, GRAPH_ZIGZAG, INT_MIN},
      {"late_bargain", late_bargain, ranks + 3, GRAPH_UP},
      {"ring_of_length_0", ring, ranks + 2, GRAPH_DOWN, 0},
  };
  for (size_t i = 0; i < sizeof recipes / sizeof *recipes; i++) graph_add_case(cases, recipes[i]);
}

static void add_negative_cycles(ppc_cases *cases, int ranks) {
  const graph_recipe recipes[] = {
      {"negative_ring", ring, 1, GRAPH_UP, -1},
      {"negative_ring", ring, 2, GRAPH_DOWN, -1},
      {"negative_ring", ring, 2 * ranks + 1, GRAPH_DOWN, -1},
      {"negative_ring", ring, ranks + 2, GRAPH_ZIGZAG, -1},
      {"far_negative_loop", path_into_cycle, ranks + 2, GRAPH_DOWN, 1},
      {"far_negative_cycle", path_into_cycle, ranks + 3, GRAPH_UP, 3},
      {"lightest_clique", lightest_clique, 5, GRAPH_UP},
      {"unreachable_negative_cycle", graph_unreachable_half, 2, GRAPH_UP, -1},
      {"unreachable_negative_cycle", graph_unreachable_half, 2 * ranks + 3, GRAPH_DOWN, -1},
      {"unreachable_lightest_cycle", graph_unreachable_half, ranks + 4, GRAPH_UP, INT_MIN},
  };
  for (size_t i = 0; i < sizeof recipes / sizeof *recipes; i++) graph_add_case(cases, recipes[i]);
  for (int place = 0; place <= ranks; place++) {
    char name[40];
    snprintf(name, sizeof name, "negative_loop_at%d", place);
    graph_add_case(cases, (graph_recipe){name, star_with_loop, ranks + 1, GRAPH_UP, place});
  }
}

static void cases(ppc_cases *cases, int ranks) {
  shortest_paths_add_cases(cases, ranks);
  add_negative_edges(cases, ranks);
  add_negative_cycles(cases, ranks);
}

// It takes all the rounds, so a task that stops early has as much to do as one that does not.
static void timed_case(ppc_cases *cases, int ranks) {
  graph_add_case(cases,
                 (graph_recipe){"timed", graph_long_way, 200, GRAPH_DOWN, 400, .tilted = true});
}

static void oracle(const ppc_input *in, ppc_output *out) {
  out->negative_cycle = !shortest_paths_find(in, out->distances);
  for (int v = 0; out->negative_cycle && v < in->n; v++) out->distances[v] = 0;
}

static bool check(const ppc_input *in, const ppc_output *right, const ppc_output *given,
                  ppc_objection *why) {
  if (given->negative_cycle != right->negative_cycle) {
    return ppc_reject(why, "negative_cycle is %d, but should be %d: the source reaches %s",
                      given->negative_cycle, right->negative_cycle,
                      right->negative_cycle ? "one" : "none");
  }
  for (int v = 0; !right->negative_cycle && v < in->n; v++) {
    if (given->distances[v] == right->distances[v]) continue;
    if (right->distances[v] == INT64_MAX) {
      return ppc_reject(
          why, "distances[%d] is %" PRId64 ", but should be INT64_MAX: no path leads there", v,
          given->distances[v]);
    }
    return ppc_reject(why, "distances[%d] is %" PRId64 ", but should be %" PRId64, v,
                      given->distances[v], right->distances[v]);
  }
  return true;
}

PPC_PROBLEM(.title = "Bellman-Ford shortest paths", .cases = cases,
            .large_cases = shortest_paths_add_large_cases, .bounds = {{"negative_cycle", 1}},
            .oracle = oracle, .check = check,
            .review = {"Does each rank relax only its own edges in a round, and not all of them?"},
            .sharing.add_case = shortest_paths_add_shared_case,
            .timing = {.add_case = timed_case, .baseline_seconds = 1.5, .target_speedup = 4});
