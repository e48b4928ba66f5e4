// The two halves of a step of Dijkstra's method, each on a block of the vertices.
#pragma once

#include <ppc/problems/dijkstra.h>
#include <stdlib.h>

#include "kernels/blocks.h"

#define UNREACHED INT64_MAX

typedef struct {
  const ppc_input *graph;
  int64_t *distances;
  bool *settled;
} search;

typedef struct {
  int64_t distance;
  int vertex;
} candidate;

static inline bool validation(ppc_task *task) {
  const ppc_input *in = task->in;
  return in->edges >= 0 && in->source >= 0 && in->source < in->n;
}

// The caller frees `settled`.
static inline search new_search(const ppc_input *graph, int64_t *distances) {
  search s = {graph, distances, (bool *)calloc(graph->n, sizeof(bool))};
  for (int v = 0; v < graph->n; v++) distances[v] = v == graph->source ? 0 : UNREACHED;
  return s;
}

static inline candidate no_candidate(void) {
  candidate none = {UNREACHED, -1};
  return none;
}

// The lower vertex wins a tie, so the order in which candidates are compared does not matter.
static inline candidate nearer(candidate a, candidate b) {
  if (a.distance != b.distance) return a.distance < b.distance ? a : b;
  return a.vertex < b.vertex ? a : b;
}

// Its distance is UNREACHED if the block has nothing left to settle.
static inline candidate find_nearest(search s, int first, int end) {
  candidate nearest = no_candidate();
  for (int v = first; v < end; v++) {
    if (s.settled[v] || s.distances[v] >= nearest.distance) continue;
    nearest.distance = s.distances[v];
    nearest.vertex = v;
  }
  return nearest;
}

// The vertex can be anywhere. Only the block is read and written, so threads can take one each.
static inline void settle(search s, candidate nearest, int first, int end) {
  const ppc_input *graph = s.graph;
  if (nearest.vertex >= first && nearest.vertex < end) s.settled[nearest.vertex] = true;
  for (int e = graph->starts[nearest.vertex]; e < graph->starts[nearest.vertex + 1]; e++) {
    int to = graph->targets[e];
    if (to < first || to >= end) continue;
    int64_t through = nearest.distance + graph->weights[e];
    if (through < s.distances[to]) s.distances[to] = through;
  }
}

// Settles the last winner, and returns the block's candidate for the next.
static inline candidate step(search s, candidate winner, int first, int end) {
  settle(s, winner, first, end);
  return find_nearest(s, first, end);
}

static inline candidate first_winner(const ppc_input *graph) {
  candidate source = {0, graph->source};
  return source;
}
