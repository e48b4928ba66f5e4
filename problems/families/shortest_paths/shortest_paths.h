#pragma once

#define PPC_FAMILY_ID shortest_paths

#define PPC_INPUTS(SCALAR, ARRAY, MATRIX)                                                          \
  SCALAR(int, n, ON_ALL, "how many vertices there are")                                            \
  SCALAR(int, edges, ON_ALL, "how many edges there are")                                           \
  SCALAR(int, source, ON_ALL, "the vertex at which all paths start")                               \
  ARRAY(int, starts, in->n + 1, ON_ROOT, "where the edges out of each vertex start, then `edges`") \
  ARRAY(int, targets, in->edges, ON_ROOT, "the vertex that each edge leads to")                    \
  ARRAY(int, weights, in->edges, ON_ROOT, "the weight of each edge")
