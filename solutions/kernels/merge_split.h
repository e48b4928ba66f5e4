// Two ranks merge sorted blocks of one size: the lower keeps the smaller half, and the higher the
// larger. The including file defines `element`, and its MPI_Datatype, ELEMENT_TYPE.
#pragma once

#include <mpi.h>
#include <string.h>

// Both blocks have `size` values, so neither runs out before `size` have been taken. On a tie each
// rank takes its own value, so that between them they keep every -0.0 and every 0.0.
static inline void keep_smaller(const element *mine, const element *theirs, element *kept,
                                int size) {
  for (int i = 0, j = 0, next = 0; next < size; next++) {
    kept[next] = mine[i] <= theirs[j] ? mine[i++] : theirs[j++];
  }
}

static inline void keep_larger(const element *mine, const element *theirs, element *kept,
                               int size) {
  for (int i = size - 1, j = size - 1, next = size - 1; next >= 0; next--) {
    kept[next] = mine[i] >= theirs[j] ? mine[i--] : theirs[j--];
  }
}

// `spare` has room for two blocks.
static inline void merge_split(element *mine, element *spare, int size, int rank, int partner) {
  element *theirs = spare;
  element *kept = spare + size;
  // With MPI_Send on both sides, each would wait for the other to receive.
  MPI_Sendrecv(mine, size, ELEMENT_TYPE, partner, 0, theirs, size, ELEMENT_TYPE, partner, 0,
               MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  if (rank < partner) {
    keep_smaller(mine, theirs, kept, size);
  } else {
    keep_larger(mine, theirs, kept, size);
  }
  memcpy(mine, kept, (size_t)size * sizeof *mine);
}
