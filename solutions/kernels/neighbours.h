// Pairs of neighbours in a vector that was scattered.
#pragma once

#include <mpi.h>
#include <stdbool.h>
#include <stdint.h>

#include "scatter.h"

// The pair that straddles two blocks belongs to the left one, which borrows the next block's first
// value for it. The block must have room for that. Returns its new length.
static inline int borrow_next(int32_t *block, int n) {
  int rank = own_rank();
  int ranks = rank_count();
  int count = part_size(n, rank, ranks);
  if (count == 0) return 0;
  bool has_next = rank + 1 < ranks && part_size(n, rank + 1, ranks) > 0;
  int previous = rank > 0 ? rank - 1 : MPI_PROC_NULL;
  int next = has_next ? rank + 1 : MPI_PROC_NULL;
  MPI_Sendrecv(&block[0], 1, MPI_INT32_T, previous, 0, &block[count], 1, MPI_INT32_T, next, 0,
               MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return count + has_next;
}
