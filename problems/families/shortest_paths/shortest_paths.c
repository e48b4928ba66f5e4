#include "shortest_paths.h"

#include <ppc/author.h>

#include "distances.h"

enum { MOST_VERTICES = 20000, MOST_RELAXATIONS = 1000000000 };

static bool valid(const ppc_input *in) {
  return in->edges >= 0 && in->source >= 0 && in->source < in->n;
}

bool shortest_paths_is_graph(const ppc_input *in, ppc_objection *why) {
  if (in->n > MOST_VERTICES || (int64_t)in->n * in->edges > MOST_RELAXATIONS) {
    return ppc_reject(why, "n is above %d, or n * edges is above %d", MOST_VERTICES,
                      MOST_RELAXATIONS);
  }
  bool sound = in->starts[0] == 0 && in->starts[in->n] == in->edges;
  for (int v = 0; v < in->n; v++) sound &= in->starts[v] <= in->starts[v + 1];
  if (!sound) return ppc_reject(why, "starts must go from 0 to edges, and never fall");
  for (int e = 0; e < in->edges; e++) {
    if (in->targets[e] >= 0 && in->targets[e] < in->n) continue;
    return ppc_reject(why, "targets[%d] is %d, which is no vertex", e, in->targets[e]);
  }
  return true;
}

PPC_FAMILY(.valid = valid, .valid_when = "n >= 1, edges >= 0 and 0 <= source < n",
           .promised = shortest_paths_is_graph, .bounds = {{"n", MOST_VERTICES}},
           .sharing.idle_ranks = 1, .timing.baseline = "seq");
