// For a problem that has more inputs than the family. `network` holds those and `ranks`; these
// functions overwrite its other scalars. `prefix` starts the name of each case.
#pragma once

#include <ppc/problem.h>

bool delivery_is_valid(const ppc_input *in);

// Every pair of ranks, and some of them with messages of other lengths.
void delivery_add_journeys(ppc_cases *cases, ppc_input *network, const char *prefix);

// Cases that are invalid in the family's scalars.
void delivery_add_invalid(ppc_cases *cases, ppc_input *network, const char *prefix);

// A message of `count` elements, from the last rank to the second.
void delivery_add_large(ppc_cases *cases, ppc_input *network, const char *prefix, int count);

// A message so long that its hops decide the time, and a barrier or a header does not.
void delivery_add_long(ppc_cases *cases, ppc_input *network, const char *prefix, int from, int to);
