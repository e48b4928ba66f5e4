#pragma once

#include <ppc/problems/bellman_ford.h>

#define UNREACHED INT64_MAX

// The edges out of the `size` vertices from `first` on. The arrays count from there.
typedef struct {
  int first;
  int size;
  const int *starts;
  const int *targets;
  const int *weights;
} block;

static inline bool graph_is_valid(const ppc_input *in) {
  return in->edges >= 0 && in->source >= 0 && in->source < in->n;
}

static inline void start_at_source(const ppc_input *in, int64_t *distances) {
  for (int v = 0; v < in->n; v++) distances[v] = v == in->source ? 0 : UNREACHED;
}

// Returns whether any distance fell.
static inline bool relax_edges(block own, int64_t *distances) {
  bool changed = false;
  for (int i = 0; i < own.size; i++) {
    int64_t from = distances[own.first + i];
    // A negative edge must not make a vertex look reached when its start is not.
    if (from == UNREACHED) continue;
    for (int e = own.starts[i]; e < own.starts[i + 1]; e++) {
      int64_t through = from + own.weights[e];
      if (through < distances[own.targets[e]]) {
        distances[own.targets[e]] = through;
        changed = true;
      }
    }
  }
  return changed;
}
