// For a count that depends on what comes before a block of text.
#pragma once

#include <mpi.h>

#include "blocks.h"
#include "ranks.h"

// Gives each rank the byte before its block, or `before_text` at the start. The root has the whole
// text, so an empty block in between needs no care.
static inline char scatter_previous(const char *text, int n, char before_text) {
  int rank = own_rank();
  int ranks = rank_count();
  char previous[ranks];
  for (int r = 0; rank == 0 && r < ranks; r++) {
    int start = block_start(n, r, ranks);
    previous[r] = before_text;
    if (start > 0) previous[r] = text[start - 1];
  }
  char own = 0;
  MPI_Scatter(previous, 1, MPI_CHAR, &own, 1, MPI_CHAR, 0, MPI_COMM_WORLD);
  return own;
}
