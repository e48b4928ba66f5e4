// Comparing a task's output with the expected one.
#pragma once

#include "judge/problem/element.h"

typedef struct {
  size_t wrong;  // how many elements; one that only one side has counts too
  size_t first;
} ppc_difference;

// `tolerance` has an element for each expected one, or none where the answer is exact.
// Zeros of either sign are equal, and a NaN equals nothing but an expected NaN.
bool ppc_element_matches(ppc_span expected, ppc_span actual, ppc_span tolerance, size_t index);

ppc_difference ppc_compare(ppc_span expected, ppc_span actual, ppc_span tolerance);
