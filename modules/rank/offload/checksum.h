#pragma once

#include <stddef.h>

// Never 0.
static inline unsigned long ppc_hmpp_checksum(const char *data, long long bytes) {
  unsigned long sum = (unsigned long)bytes;
  for (long long at = 0; at < bytes; at += sizeof sum) {
    unsigned long word = 0;
    __builtin_memcpy(&word, data + at,
                     bytes - at < (long long)sizeof word ? (size_t)(bytes - at) : sizeof word);
    sum = (sum ^ word ^ sum >> 29) * 0x9E3779B97F4A7C15UL;
  }
  return sum | 1;
}
