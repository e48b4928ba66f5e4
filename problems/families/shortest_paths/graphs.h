// Makes cases from shapes. A shape joins places, of which 0 is the source, and a numbering then
// says which vertex is at each place. So one shape can run with the order of the ranks, or against
// it.
#pragma once

#include <ppc/problem.h>

typedef enum {
  GRAPH_UP,
  GRAPH_DOWN,
  GRAPH_ZIGZAG,  // n - 1, 0, n - 2, 1, ...
  GRAPH_SHUFFLED,
} graph_numbering;

typedef struct graph_edge graph_edge;

typedef struct {
  int n;
  int detail;  // what the shape makes of it
  ppc_random *random;
  int count;
  graph_edge *edges;
} graph_sketch;

// How many edges it draws must not depend on the random numbers: a first call only counts them.
typedef void (*graph_shape)(graph_sketch *graph);

typedef struct {
  const char *name;
  graph_shape shape;
  int n;
  graph_numbering numbering;
  int detail;
  // Adds to each weight the height of the edge's end less that of its start, for random heights.
  // That makes many weights negative, and changes no cycle's length and no choice of path.
  bool tilted;
} graph_recipe;

void graph_join(graph_sketch *graph, int from, int to, int weight);

int graph_random(graph_sketch *graph, int low, int high);

void graph_add_case(ppc_cases *cases, graph_recipe recipe);
