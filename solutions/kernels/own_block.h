// This rank's share of a loop.
#pragma once

#include "blocks.h"
#include "ranks.h"

// From `first` up to, but not including, `end`.
typedef struct {
  int first;
  int end;
} span;

static inline span own_block(int count) {
  int first = block_start(count, own_rank(), rank_count());
  int end = block_start(count, own_rank() + 1, rank_count());
  return (span){first, end};
}
