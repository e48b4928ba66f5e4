// Keeps the MPI samples short.
#pragma once

#include <mpi.h>
#include <stdint.h>
#include <stdlib.h>

#define WORLD MPI_COMM_WORLD

static inline int my_rank(void) {
  int rank = 0;
  MPI_Comm_rank(WORLD, &rank);
  return rank;
}

static inline int world_size(void) {
  int size = 0;
  MPI_Comm_size(WORLD, &size);
  return size;
}

// Gives each rank its block of rank 0's values, with room for all `n`.
static inline int32_t *scatter_blocks(const int32_t *values, int n, int *count) {
  int counts[64];
  int starts[64];
  for (int rank = 0, size = world_size(); rank < size; rank++) {
    starts[rank] = (int)((int64_t)n * rank / size);
    counts[rank] = (int)((int64_t)n * (rank + 1) / size) - starts[rank];
  }
  *count = counts[my_rank()];
  int32_t *block = (int32_t *)calloc((size_t)n + 1, sizeof *block);
  MPI_Scatterv(values, counts, starts, MPI_INT32_T, block, *count, MPI_INT32_T, 0, WORLD);
  return block;
}

static inline int64_t sum_of_my_block(const int32_t *values, int n) {
  int count = 0;
  int32_t *block = scatter_blocks(values, n, &count);
  int64_t sum = 0;
  for (int i = 0; i < count; i++) sum += block[i];
  free(block);
  return sum;
}
