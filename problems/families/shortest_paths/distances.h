// What the problems of shortest_paths make their promises and oracles from.
#pragma once

#include <ppc/problem.h>

bool shortest_paths_is_graph(const ppc_input *in, ppc_objection *why);

// False if the source reaches a negative cycle. The distances then mean nothing.
bool shortest_paths_find(const ppc_input *in, int64_t *distances);
