// The two halves of a step of Dijkstra's method, on a block of the vertices.
#pragma once

#include <ppc/problems/dijkstra.h>
#include <stdlib.h>

#define UNREACHED INT64_MAX

// The vertices from `first` on. Both arrays count from there.
typedef struct {
  int first;
  int size;
  int64_t *distances;
  bool *settled;
} block;

// Laid out as MPI_LONG_INT.
typedef struct {
  long distance;
  int vertex;
} candidate;

_Static_assert(sizeof(long) == sizeof(int64_t), "a long must hold any distance");

static inline bool graph_is_valid(const ppc_input *in) {
  return in->edges >= 0 && in->source >= 0 && in->source < in->n;
}

static inline block new_block(int first, int size, int source) {
  block own = {first, size, malloc(((size_t)size + 1) * sizeof(int64_t)),
               calloc((size_t)size + 1, sizeof(bool))};
  for (int i = 0; i < size; i++) own.distances[i] = first + i == source ? 0 : UNREACHED;
  return own;
}

static inline void free_block(block own) {
  free(own.distances);
  free(own.settled);
}

static inline bool holds(block own, int vertex) {
  return vertex >= own.first && vertex < own.first + own.size;
}

// Its distance is UNREACHED if the block has nothing left to settle.
static inline candidate find_nearest(block own) {
  candidate nearest = {UNREACHED, -1};
  for (int i = 0; i < own.size; i++) {
    if (!own.settled[i] && own.distances[i] < nearest.distance) {
      nearest = (candidate){own.distances[i], own.first + i};
    }
  }
  return nearest;
}

// The vertex can be in any block. Only its edges into this one are followed.
static inline void settle(const ppc_input *graph, block own, candidate nearest) {
  if (holds(own, nearest.vertex)) own.settled[nearest.vertex - own.first] = true;
  for (int e = graph->starts[nearest.vertex]; e < graph->starts[nearest.vertex + 1]; e++) {
    if (!holds(own, graph->targets[e])) continue;
    int64_t *known = &own.distances[graph->targets[e] - own.first];
    int64_t through = nearest.distance + graph->weights[e];
    if (through < *known) *known = through;
  }
}
