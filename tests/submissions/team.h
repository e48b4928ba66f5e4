// Keeps the samples with threads short. They all sum a vector.
#pragma once

#include <ppc/problems/vector_sum.h>

enum { MOST_THREADS = 64 };

static inline bool validation(ppc_task *task) { return task->in->n >= 0; }

static inline int64_t sum_between(const ppc_input *in, int first, int end) {
  int64_t sum = 0;
  for (int i = first; i < end; i++) sum += in->values[i];
  return sum;
}

static inline int64_t sum_of_part(const ppc_input *in, int part, int parts) {
  return sum_between(in, (int)((int64_t)in->n * part / parts),
                     (int)((int64_t)in->n * (part + 1) / parts));
}
