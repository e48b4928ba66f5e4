#pragma once

#include <ppc/problems/allreduce.h>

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
