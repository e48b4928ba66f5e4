// A message from one rank to another.
#pragma once

#include <ppc/task.h>
#include <string.h>

static inline bool is_rank(const ppc_input *in, int rank) { return rank >= 0 && rank < in->ranks; }

static inline bool is_valid(const ppc_input *in) {
  return in->count >= 0 && is_rank(in, in->root) && is_rank(in, in->destination);
}

static inline void copy_message(const ppc_input *in, int *copy) {
  memcpy(copy, in->send, (size_t)in->count * sizeof *copy);
}
