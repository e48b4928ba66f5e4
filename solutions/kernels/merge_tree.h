// Sorted runs merge in pairs up a binary tree: at steps 1, 2, 4 and so on, every second rank that
// is left hands its run to the one `step` below, and retires.
#pragma once

#include <mpi.h>
#include <ppc/task.h>
#include <stdlib.h>
#include <string.h>

#include "scatter.h"
#include "sequence.h"

static inline sequence scatter_values(const ppc_input *in) {
  return (sequence){scatter_parts(in->values, in->n, 1, ELEMENT_TYPE), own_size(in->n)};
}

// The message itself tells how long the run is.
static inline sequence receive(int source) {
  MPI_Status status;
  int count = 0;
  MPI_Probe(source, 0, MPI_COMM_WORLD, &status);
  MPI_Get_count(&status, ELEMENT_TYPE, &count);
  sequence received = new_sequence(count);
  MPI_Recv(received.values, count, ELEMENT_TYPE, source, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  return received;
}

// Frees both runs.
static inline sequence merge(sequence a, sequence b) {
  sequence merged = new_sequence(a.count + b.count);
  element *next = merged.values;
  int i = 0;
  int j = 0;
  while (i < a.count && j < b.count) {
    *next++ = a.values[i] <= b.values[j] ? a.values[i++] : b.values[j++];
  }
  while (i < a.count) *next++ = a.values[i++];
  while (j < b.count) *next++ = b.values[j++];
  free(a.values);
  free(b.values);
  return merged;
}

// Frees the run. Rank 0 writes all the values to `sorted`.
static inline void merge_up_tree(sequence mine, element *sorted) {
  int rank = own_rank();
  int ranks = rank_count();
  for (int step = 1; step < ranks; step *= 2) {
    if (rank % (2 * step) != 0) {
      MPI_Send(mine.values, mine.count, ELEMENT_TYPE, rank - step, 0, MPI_COMM_WORLD);
      break;
    }
    if (rank + step < ranks) mine = merge(mine, receive(rank + step));
  }

  if (rank == 0) memcpy(sorted, mine.values, (size_t)mine.count * sizeof(element));
  free(mine.values);
}
