// Deals out blocks of one size, for which the array is padded at its end.
#pragma once

#include <mpi.h>
#include <ppc/task.h>
#include <stdlib.h>
#include <string.h>

#include "ranks.h"
#include "sequence.h"

// No value may be greater than `padding`, so that it ends up last.
static inline sequence scatter_padded(const ppc_input *in, element padding) {
  int n = in->n;
  int ranks = rank_count();
  int size = (n + ranks - 1) / ranks;
  sequence padded = new_sequence(own_rank() == 0 ? size * ranks : 0);
  if (own_rank() == 0) {
    memcpy(padded.values, in->values, (size_t)n * sizeof(element));
    for (int i = n; i < padded.count; i++) padded.values[i] = padding;
  }
  sequence mine = new_sequence(size);
  MPI_Scatter(padded.values, size, ELEMENT_TYPE, mine.values, size, ELEMENT_TYPE, 0,
              MPI_COMM_WORLD);
  free(padded.values);
  return mine;
}

// Frees the block. Rank 0 writes the first n values to `sorted`.
static inline void gather_unpadded(sequence mine, element *sorted, int n) {
  sequence padded = new_sequence(own_rank() == 0 ? mine.count * rank_count() : 0);
  MPI_Gather(mine.values, mine.count, ELEMENT_TYPE, padded.values, mine.count, ELEMENT_TYPE, 0,
             MPI_COMM_WORLD);
  if (own_rank() == 0) memcpy(sorted, padded.values, (size_t)n * sizeof(element));
  free(padded.values);
  free(mine.values);
}
