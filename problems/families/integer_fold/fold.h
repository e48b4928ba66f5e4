// The oracle of sums, maxima and minima.
#pragma once

#include <ppc/task.h>

// Combines `count` values that lie `stride` apart, from values[first] on. None give 0.
int64_t integer_fold(ppc_op op, const int32_t *values, int64_t first, int count, int stride);
