#include "cases.h"

#include "shortest_paths.h"

#include <limits.h>
#include <math.h>
#include <ppc/fields.h>

// A spoiled vertex crashes the task, and starting many ranks again for each of them takes long.
enum { MOST_SPOILED_RANKS = 4 };

void graph_path(graph_sketch *graph) {
  for (int place = 1; place < graph->n; place++) graph_join(graph, place - 1, place, graph->detail);
}

static void join_at_random(graph_sketch *graph, int extra, int lightest, int heaviest) {
  for (int place = 0; place < graph->n; place++) {
    if (place > 0) {
      int parent = graph_random(graph, 0, place - 1);
      graph_join(graph, parent, place, graph_random(graph, lightest, heaviest));
    }
    for (int i = 0; i < extra; i++) {
      int to = graph_random(graph, 0, graph->n - 1);
      graph_join(graph, place, to, graph_random(graph, lightest, heaviest));
    }
  }
}

void graph_tangle(graph_sketch *graph) { join_at_random(graph, graph->detail, 1, 10 * graph->n); }

static void ties(graph_sketch *graph) { join_at_random(graph, 2, 0, 2); }

static void heavy(graph_sketch *graph) { join_at_random(graph, 1, INT_MAX - 9, INT_MAX); }

static void zero_cycle(graph_sketch *graph) {
  for (int place = 0; place < graph->n; place++) {
    graph_join(graph, place, place, 0);
    graph_join(graph, place, (place + 1) % graph->n, 0);
  }
}

static void no_edges(graph_sketch *graph) {}

static void only_into_source(graph_sketch *graph) {
  for (int place = 1; place < graph->n; place++) graph_join(graph, place, place - 1, 3);
}

void graph_long_way(graph_sketch *graph) {
  for (int place = 0; place < graph->n; place++) {
    for (int i = 0; i < graph->detail; i++) {
      int to = graph_random(graph, 0, graph->n - 1);
      int hops = to > place ? to - place : 0;
      graph_join(graph, place, to, 10 * hops + graph_random(graph, 1, 1000));
    }
    if (place + 1 < graph->n) graph_join(graph, place, place + 1, graph_random(graph, 1, 9));
  }
}

// Each place is first found by a jump that is 1 too long, so settling any too early shows. The
// first `detail` edges are so heavy that the later distances straddle 2^31 or 2^32, where neither
// an int nor a float keeps their order.
static void ladder(graph_sketch *graph) {
  for (int place = 0; place + 1 < graph->n; place++) {
    bool leads_in = place < graph->detail;
    if (!leads_in && place + 2 < graph->n) graph_join(graph, place, place + 2, 5);
    graph_join(graph, place, place + 1, leads_in ? INT_MAX - 2 : 2);
  }
}

void graph_unreachable_half(graph_sketch *graph) {
  for (int place = 0; place < graph->n; place++) {
    bool has_next = place + 2 < graph->n;
    if (place % 2 == 1) {
      graph_join(graph, place, place - 1, graph->detail);
      graph_join(graph, place, has_next ? place + 2 : 1, graph->detail);
    } else if (has_next) {
      graph_join(graph, place, place + 2, graph_random(graph, 5, 9));
    }
  }
}

// Ranks run out of vertices to settle at different times, and some never have any.
static void short_path(graph_sketch *graph) {
  for (int place = 1; place < graph->n; place++) {
    if (place != graph->n / 2) graph_join(graph, place - 1, place, graph_random(graph, 1, 9));
  }
}

// The lightest of three edges comes first, second and third in turn.
static void parallel_edges(graph_sketch *graph) {
  for (int place = 0; place + 1 < graph->n; place++) {
    for (int i = 0; i < 3; i++) graph_join(graph, place, place + 1, 2 + 3 * ((place + i) % 3));
    graph_join(graph, place, place, 1);
  }
}

// One vertex has far more edges than there are vertices, and each is better than the last.
static void bundle(graph_sketch *graph) {
  for (int weight = 100; weight > 0; weight--) {
    graph_join(graph, 0, 1 + weight % (graph->n - 1), weight);
  }
}

// Half the places are equally far, and each is the only way to one of the others.
static void star(graph_sketch *graph) {
  int rays = graph->n / 2;
  for (int place = 1; place < graph->n; place++) {
    graph_join(graph, place > rays ? place - rays : 0, place, 4);
  }
}

// Each place improves on all later ones, so a heap that keeps old entries grows far beyond n.
static void ever_better(graph_sketch *graph) {
  for (int from = 0; from < graph->n; from++) {
    for (int to = graph->n - 1; to > from; to--) {
      graph_join(graph, from, to, to == from + 1 ? 1 : 3 * graph->n - 2 * from + to);
    }
  }
}

static void add_invalid(ppc_cases *cases, int n, int edges, int source) {
  ppc_cases_add(cases, &(ppc_input){.n = n, .edges = edges, .source = source},
                "n%d_edges%d_source%d_invalid", n, edges, source);
}

void shortest_paths_add_cases(ppc_cases *cases, int ranks) {
  for (int i = 0; i < PPC_EDGE_SIZES; i++) {
    int n = ppc_edge_size(ranks, i);
    if (n == 0) continue;
    graph_add_case(cases, (graph_recipe){"random", graph_tangle, n, GRAPH_SHUFFLED, 2});
    // Every edge of a path matters, so none can be lost in a split.
    if (n <= 2 * ranks) graph_add_case(cases, (graph_recipe){"path", graph_path, n, GRAPH_DOWN, 7});
  }
  int n = 2 * ranks + 3;
  const graph_recipe recipes[] = {
      {"no_edges", no_edges, ranks + 1, GRAPH_SHUFFLED},
      {"dead_end", only_into_source, ranks + 2, GRAPH_DOWN},
      {"path", graph_path, n, GRAPH_UP, 7},
      {"heaviest_path", graph_path, ranks + 4, GRAPH_ZIGZAG, INT_MAX},
      {"heavy", heavy, n, GRAPH_SHUFFLED},
      {"ladder", ladder, n, GRAPH_DOWN},
      {"ladder", ladder, n, GRAPH_ZIGZAG},
      {"ladder_past_int32", ladder, ranks + 6, GRAPH_DOWN, 1},
      {"ladder_past_uint32", ladder, ranks + 7, GRAPH_ZIGZAG, 2},
      {"ties", ties, n, GRAPH_SHUFFLED},
      {"zero_cycle", zero_cycle, ranks + 2, GRAPH_DOWN},
      {"unreachable", graph_unreachable_half, n, GRAPH_UP, 1},
      {"cut_path", short_path, n, GRAPH_UP},
      {"cut_path", short_path, n, GRAPH_DOWN},
      {"parallel_edges", parallel_edges, ranks + 4, GRAPH_ZIGZAG},
      {"bundle", bundle, 3, GRAPH_SHUFFLED},
      {"star", star, n, GRAPH_UP},
      {"ever_better", ever_better, 17, GRAPH_ZIGZAG},
  };
  for (size_t i = 0; i < sizeof recipes / sizeof *recipes; i++) graph_add_case(cases, recipes[i]);
  add_invalid(cases, 0, 0, 0);
  add_invalid(cases, -1, 0, 0);
  add_invalid(cases, 3, -1, 0);
  add_invalid(cases, 3, 0, -1);
  add_invalid(cases, 3, 0, 3);
}

// Only the first `detail` places can be reached, so a method that stops early takes few steps.
static void island(graph_sketch *graph) {
  for (int place = 1; place < graph->n; place++) {
    int from = place < graph->detail ? graph_random(graph, 0, place - 1) : place;
    graph_join(graph, from, place % graph->detail, graph_random(graph, 1, 99));
  }
}

// Many vertices, and then `share` edges.
void shortest_paths_add_large_cases(ppc_cases *cases, int ranks, int share) {
  int vertices = share / 10 + 7;
  graph_add_case(cases,
                 (graph_recipe){"island", island, vertices, GRAPH_SHUFFLED, vertices / 50 + 2});
  graph_add_case(cases,
                 (graph_recipe){"ever_better", ever_better, (int)sqrt(2.0 * share) + 2, GRAPH_UP});
}

// Every vertex but one has an edge that a shortest path needs, so every block shows in the answer,
// whether the split is by the edges, their starts or their ends.
void shortest_paths_add_shared_case(ppc_cases *cases, int ranks) {
  if (ranks > MOST_SPOILED_RANKS) return;
  graph_add_case(cases, (graph_recipe){"shared", graph_long_way, 8 * ranks + 3, GRAPH_SHUFFLED, 5});
}
