#pragma once

#include <string.h>

#include "wire/messages.h"

static inline void *ppc_poison(void *block, size_t bytes) {
  const uint32_t word = PPC_POISON_WORD;
  size_t filled = bytes < sizeof word ? bytes : sizeof word;
  memcpy(block, &word, filled);
  for (; filled < bytes; filled *= 2) {
    memcpy((char *)block + filled, block, filled < bytes - filled ? filled : bytes - filled);
  }
  return block;
}
