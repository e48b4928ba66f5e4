// Deals out the parts of an array on rank 0, and collects them again. The array has n items, such
// as rows, of `width` values each.
#pragma once

#include <mpi.h>
#include <stdlib.h>

#include "parts.h"
#include "ranks.h"

static inline int own_size(int n) { return part_size(n, own_rank(), rank_count()); }

static inline int own_start(int n) { return part_start(n, own_rank(), rank_count()); }

// Returns this rank's part, for the caller to free. It has room for one value more, so malloc is
// never asked for 0 bytes.
static inline void *scatter_parts(const void *all, int n, int width, MPI_Datatype type) {
  int rank = own_rank();
  int ranks = rank_count();
  int counts[ranks];
  int starts[ranks];
  locate_parts(n, width, ranks, counts, starts);
  int size = 0;
  MPI_Type_size(type, &size);
  void *part = malloc(((size_t)counts[rank] + 1) * size);
  MPI_Scatterv(all, counts, starts, type, part, counts[rank], type, 0, MPI_COMM_WORLD);
  return part;
}

static inline void gather_parts(const void *part, void *all, int n, int width, MPI_Datatype type) {
  int ranks = rank_count();
  int counts[ranks];
  int starts[ranks];
  locate_parts(n, width, ranks, counts, starts);
  MPI_Gatherv(part, counts[own_rank()], type, all, counts, starts, type, 0, MPI_COMM_WORLD);
}
