// For the oracles.
#pragma once

#include <ppc/problem.h>

// `members` are the indices of a component's pixels. The first is the smallest.
typedef void binary_visitor(const ppc_input *in, const int *members, int count, void *context);

// Visits the components in the order of their first pixels.
void binary_image_visit(const ppc_input *in, binary_visitor *visit, void *context);
