#include "graphs.h"

#include "shortest_paths.h"

#include <ppc/fields.h>
#include <stdlib.h>

enum { GREATEST_HEIGHT = 100 };

struct graph_edge {
  int from;
  int to;
  int weight;
};

void graph_join(graph_sketch *graph, int from, int to, int weight) {
  if (graph->edges) graph->edges[graph->count] = (graph_edge){from, to, weight};
  graph->count++;
}

int graph_random(graph_sketch *graph, int low, int high) {
  return (int)ppc_random_int(graph->random, low, high);
}

static void *new_zeros(int count, size_t size) {
  void *array = calloc((size_t)count + 1, size);
  if (!array) abort();
  return array;
}

// Before any shuffling, which leaves the source where it is.
static int vertex_at(graph_recipe recipe, int place) {
  switch (recipe.numbering) {
    case GRAPH_UP:
      return place;
    case GRAPH_DOWN:
      return recipe.n - 1 - place;
    case GRAPH_ZIGZAG:
      return place % 2 ? place / 2 : recipe.n - 1 - place / 2;
    case GRAPH_SHUFFLED:
      return (place + recipe.n / 2) % recipe.n;
  }
  return place;
}

static void number_vertices(graph_sketch *graph, graph_recipe recipe) {
  int *vertices = new_zeros(graph->n, sizeof *vertices);
  for (int place = 0; place < graph->n; place++) {
    bool moves = recipe.numbering == GRAPH_SHUFFLED && place > 0;
    int other = moves ? graph_random(graph, 1, place) : place;
    vertices[place] = vertices[other];
    vertices[other] = vertex_at(recipe, place);
  }
  for (graph_edge *edge = graph->edges; edge < graph->edges + graph->count; edge++) {
    *edge = (graph_edge){vertices[edge->from], vertices[edge->to], edge->weight};
  }
  free(vertices);
}

static void tilt(graph_sketch *graph) {
  int *heights = new_zeros(graph->n, sizeof *heights);
  for (int v = 0; v < graph->n; v++) heights[v] = graph_random(graph, 0, GREATEST_HEIGHT);
  for (graph_edge *edge = graph->edges; edge < graph->edges + graph->count; edge++) {
    edge->weight += heights[edge->to] - heights[edge->from];
  }
  free(heights);
}

// A vertex's edges keep the order in which they were drawn.
static void compress(const graph_sketch *graph, ppc_input *in) {
  for (int v = 0; v <= graph->n; v++) in->starts[v] = 0;
  for (int e = 0; e < graph->count; e++) in->starts[graph->edges[e].from]++;
  for (int v = 0; v < graph->n; v++) in->starts[v + 1] += in->starts[v];
  for (int e = graph->count - 1; e >= 0; e--) {
    int at = --in->starts[graph->edges[e].from];
    in->targets[at] = graph->edges[e].to;
    in->weights[at] = graph->edges[e].weight;
  }
}

void graph_add_case(ppc_cases *cases, graph_recipe recipe) {
  static const char *const numberings[] = {"up", "down", "zigzag", "shuffled"};
  graph_sketch counted = {recipe.n, recipe.detail, &(ppc_random){0}};
  recipe.shape(&counted);
  ppc_input scalars = {.n = recipe.n, .edges = counted.count, .source = vertex_at(recipe, 0)};
  ppc_draft draft = ppc_cases_add(cases, &scalars, "n%d_%s_%s%s", recipe.n, recipe.name,
                                  numberings[recipe.numbering], recipe.tilted ? "_negative" : "");

  graph_sketch graph = {recipe.n, recipe.detail, draft.random,
                        .edges = new_zeros(counted.count, sizeof(graph_edge))};
  recipe.shape(&graph);
  number_vertices(&graph, recipe);
  if (recipe.tilted) tilt(&graph);
  compress(&graph, draft.in);
  free(graph.edges);
}
