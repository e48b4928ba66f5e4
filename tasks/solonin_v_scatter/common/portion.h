#pragma once

#include <ppc/problems/scatter.h>

static inline bool scatter_is_valid(const ppc_input *in) {
  return in->count >= 0 && in->root >= 0 && in->root < in->ranks;
}

static inline size_t portion_bytes(const ppc_input *in) {
  return (size_t)in->count * ppc_type_size(in->type);
}

// Only the root has `send`, so only the root may ask for this.
static inline const void *portion_of(const ppc_input *in, int rank) {
  return (const char *)in->send + (size_t)rank * portion_bytes(in);
}
