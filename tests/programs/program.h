// What the sample programs for `ppc mpirun` share.
#pragma once

#include <mpi.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// GCC takes MPICH's MPI_STATUSES_IGNORE and MPI_UNWEIGHTED for arrays that are too short.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC diagnostic ignored "-Wstringop-overflow"
#pragma GCC diagnostic ignored "-Wstringop-overread"
#endif

#define WORLD MPI_COMM_WORLD
#define CHECK(condition) check_at(condition, #condition, __FILE__, __LINE__)

// `left` and `right` are the neighbours on a ring.
static int rank, size, left, right;

static inline void learn_world(void) {
  MPI_Comm_rank(WORLD, &rank);
  MPI_Comm_size(WORLD, &size);
  left = (rank + size - 1) % size;
  right = (rank + 1) % size;
}

static inline void check_at(bool holds, const char *condition, const char *file, int line) {
  if (holds) return;
  fprintf(stderr, "%s:%d: rank %d: %s is false\n", file, line, rank, condition);
  MPI_Abort(WORLD, 1);
}

static inline bool describes(const MPI_Status *status, int source, int tag, int ints) {
  int count;
  MPI_Get_count(status, MPI_INT, &count);
  return status->MPI_SOURCE == source && status->MPI_TAG == tag && count == ints;
}

static inline bool is_empty(const MPI_Status *status) {
  return describes(status, MPI_ANY_SOURCE, MPI_ANY_TAG, 0);
}

static inline void fill(int *values, int count, int first) {
  for (int i = 0; i < count; i++) values[i] = first + i;
}

static inline bool is_filled(const int *values, int count, int first) {
  for (int i = 0; i < count; i++) {
    if (values[i] != first + i) return false;
  }
  return true;
}

static inline MPI_Win window_over(int *cells, int count) {
  MPI_Win window;
  MPI_Win_create(cells, count * (MPI_Aint)sizeof *cells, sizeof *cells, MPI_INFO_NULL, WORLD,
                 &window);
  return window;
}

// Runs the block that follows between MPI_Init and MPI_Finalize.
#define PROGRAM()                   \
  static void body(void);           \
  int main(int argc, char **argv) { \
    MPI_Init(&argc, &argv);         \
    learn_world();                  \
    body();                         \
    MPI_Finalize();                 \
    return 0;                       \
  }                                 \
  static void body(void)
