// The arithmetic of a reduction.
#pragma once

#include <ppc/task.h>
#include <string.h>

// The same loop for each type, so that the arithmetic is the type's own.
#define DEFINE_COMBINE(name, element)                                                  \
  static inline void name(ppc_op op, int count, element *total, const element *part) { \
    for (int i = 0; i < count; i++) {                                                  \
      if (op == PPC_SUM) total[i] += part[i];                                          \
      if (op == PPC_MIN && part[i] < total[i]) total[i] = part[i];                     \
      if (op == PPC_MAX && part[i] > total[i]) total[i] = part[i];                     \
    }                                                                                  \
  }

DEFINE_COMBINE(combine_ints, int)
DEFINE_COMBINE(combine_floats, float)
DEFINE_COMBINE(combine_doubles, double)

// Takes `part` into `total`, element by element.
static inline void combine(const ppc_input *in, void *total, const void *part) {
  if (in->type == PPC_INT) combine_ints(in->op, in->count, total, part);
  if (in->type == PPC_FLOAT) combine_floats(in->op, in->count, total, part);
  if (in->type == PPC_DOUBLE) combine_doubles(in->op, in->count, total, part);
}

// The whole reduction on one process, whose `send` has the arrays of all ranks.
static inline void combine_all(const ppc_input *in, void *total) {
  const char *arrays = in->send;
  size_t bytes = (size_t)in->count * ppc_type_size(in->type);
  // Starting from the first array needs no neutral element for each type and operation.
  memcpy(total, arrays, bytes);
  for (int rank = 1; rank < in->ranks; rank++) combine(in, total, arrays + (size_t)rank * bytes);
}
