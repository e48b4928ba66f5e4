// What can be told of a `for` loop without a directive.
#pragma once

#include "cli/hmpp/tree.h"

// The variable that it starts with, or NULL.
hmpp_node *hmpp_counter_of(const hmpp_node *loop);

// Whether its trips can be counted beforehand, as OpenACC needs.
bool hmpp_is_countable(const hmpp_node *loop);

// Whether each trip surely has its own elements of every array that the loop writes.
bool hmpp_has_disjoint_trips(const hmpp_node *loop);
