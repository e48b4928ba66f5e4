// Moore's method: a queue holds the vertices whose distance fell since their edges were last tried.
#include "distances.h"

#include "shortest_paths.h"

#include <ppc/fields.h>
#include <stdlib.h>

typedef struct {
  int hops;  // the edges of the best path so far
  bool waits;
  int next;  // in the queue
} label;

bool shortest_paths_find(const ppc_input *in, int64_t *distances) {
  label *labels = calloc((size_t)in->n, sizeof *labels);
  if (!labels) abort();
  for (int v = 0; v < in->n; v++) distances[v] = v == in->source ? 0 : INT64_MAX;
  int first = in->source;
  int last = in->source;
  bool has_cycle = false;
  for (int waiting = 1; waiting > 0 && !has_cycle;) {
    int from = first;
    first = labels[from].next;
    labels[from].waits = false;
    waiting--;
    for (int e = in->starts[from]; e < in->starts[from + 1] && !has_cycle; e++) {
      int to = in->targets[e];
      if (distances[from] + in->weights[e] >= distances[to]) continue;
      distances[to] = distances[from] + in->weights[e];
      labels[to].hops = labels[from].hops + 1;
      // Such a path has met a vertex twice, and was shorter the second time.
      has_cycle = labels[to].hops >= in->n;
      if (labels[to].waits) continue;
      labels[to].waits = true;
      *(waiting++ > 0 ? &labels[last].next : &first) = to;
      last = to;
    }
  }
  free(labels);
  return !has_cycle;
}
