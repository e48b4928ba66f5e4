#pragma once

#include <ppc/problems/gather.h>

static inline bool is_valid(const ppc_input *in) {
  return in->count >= 0 && in->root >= 0 && in->root < in->ranks;
}

// The bytes of one rank's elements.
static inline size_t portion_bytes(const ppc_input *in) {
  return (size_t)in->count * ppc_type_size(in->type);
}
