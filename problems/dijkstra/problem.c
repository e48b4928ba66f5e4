#include "dijkstra.h"

#include <ppc/author.h>

#include "families/shortest_paths/cases.h"
#include "families/shortest_paths/distances.h"

static bool promised(const ppc_input *in, ppc_objection *why) {
  for (int e = 0; e < in->edges; e++) {
    if (in->weights[e] < 0) return ppc_reject(why, "weights[%d] is negative", e);
  }
  return shortest_paths_is_graph(in, why);
}

static void oracle(const ppc_input *in, ppc_output *out) {
  shortest_paths_find(in, out->distances);
}

// With few edges, the search for the nearest vertex is nearly all the work, and every way of
// dealing out the edges shares that. Each vertex costs a reduction, which only a long search on a
// slow host outweighs.
static void timed_case(ppc_cases *cases, int ranks) {
  graph_add_case(cases, (graph_recipe){"timed", graph_tangle, 4000, GRAPH_SHUFFLED, 2});
}

PPC_PROBLEM(
        .title = "Dijkstra's shortest paths", .promised = promised,
        .cases = shortest_paths_add_cases, .large_cases = shortest_paths_add_large_cases,
        .oracle = oracle,
        .review = {"Are the vertices settled once each, in the order of their distances?",
                   "Does each rank search only its own vertices, and not repeat the others' work?"},
        .sharing.add_case = shortest_paths_add_shared_case,
        .timing = {.add_case = timed_case, .baseline_seconds = 5, .target_speedup = 2.2});
