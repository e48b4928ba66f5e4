#pragma once

#include <ppc/problems/torus.h>

#include "kernels/message.h"

static inline bool is_valid_torus(const ppc_input *in) {
  return is_valid(in) && in->rows >= 1 && (int64_t)in->rows * in->columns == in->ranks;
}
