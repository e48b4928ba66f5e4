#include "fold.h"

// By halves, so that it needs no starting value, which is what a loop tends to get wrong.
int64_t integer_fold(ppc_op op, const int32_t *values, int64_t first, int count, int stride) {
  if (count <= 1) return count == 1 ? values[first] : 0;
  int half = count / 2;
  int64_t left = integer_fold(op, values, first, half, stride);
  int64_t right = integer_fold(op, values, first + (int64_t)half * stride, count - half, stride);
  if (op == PPC_SUM) return left + right;
  return (left > right) == (op == PPC_MAX) ? left : right;
}
