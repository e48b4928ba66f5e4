// The shapes and cases that suit every method. No weight is negative unless a recipe is tilted.
#pragma once

#include "graphs.h"

// A line through all places, whose edges weigh `detail`.
void graph_path(graph_sketch *graph);

// Every place can be reached, and has `detail` edges more to anywhere.
void graph_tangle(graph_sketch *graph);

// Every shortest path follows one line through all places. Each has `detail` edges more that only
// seem to be short cuts.
void graph_long_way(graph_sketch *graph);

// The odd places cannot be reached, but have edges to the even ones and round a cycle of their own.
// Those edges weigh `detail`.
void graph_unreachable_half(graph_sketch *graph);

void shortest_paths_add_cases(ppc_cases *cases, int ranks);
void shortest_paths_add_large_cases(ppc_cases *cases, int ranks, int share);

void shortest_paths_add_shared_case(ppc_cases *cases, int ranks);
