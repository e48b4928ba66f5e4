// Deals out a text on rank 0 in blocks.
#pragma once

#include <mpi.h>
#include <stdlib.h>

#include "blocks.h"
#include "ranks.h"

typedef struct {
  char *bytes;  // for the caller to free
  int start;    // in the whole text
  int length;
} text_block;

static inline text_block scatter_text(const char *text, int n) {
  int rank = own_rank();
  int ranks = rank_count();
  int counts[ranks];
  int starts[ranks];
  for (int r = 0; r < ranks; r++) {
    starts[r] = block_start(n, r, ranks);
    counts[r] = block_start(n, r + 1, ranks) - starts[r];
  }
  char *bytes = malloc((size_t)counts[rank] + 1);
  MPI_Scatterv(text, counts, starts, MPI_CHAR, bytes, counts[rank], MPI_CHAR, 0, MPI_COMM_WORLD);
  return (text_block){bytes, starts[rank], counts[rank]};
}
