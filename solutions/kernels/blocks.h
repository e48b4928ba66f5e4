// Cuts a range into blocks at even fractions of its length. They differ in size by at most one, and
// any may be empty.
#pragma once

#include <stdint.h>

// The product needs 64 bits.
static inline int block_start(int count, int block, int blocks) {
  return (int)((int64_t)count * block / blocks);
}
