// Deals the blocks of a matrix out to a square grid of ranks, moves them, and collects them again.
#pragma once

#include <mpi.h>
#include <stdlib.h>

typedef struct {
  MPI_Comm comm;  // Its ranks are numbered row by row.
  int rank;
  int side;  // of the grid, in ranks
  int n;     // of the matrix
  int size;  // of a block, whose cells beyond the matrix are zeros
} grid;

// The largest that fits. The ranks that are left over get MPI_COMM_NULL.
static inline grid new_grid(int n) {
  grid g = {.side = 1, .n = n};
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &g.rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  while ((g.side + 1) * (g.side + 1) <= ranks) g.side++;
  g.size = (n + g.side - 1) / g.side;
  // Without reordering, rank 0 stays the one that has the input.
  MPI_Cart_create(MPI_COMM_WORLD, 2, (int[]){g.side, g.side}, (int[]){1, 1}, 0, &g.comm);
  return g;
}

static inline int block_cells(const grid *g) { return g->size * g->size; }

static inline double *new_blocks(const grid *g, int count) {
  return calloc((size_t)count * (size_t)block_cells(g), sizeof(double));
}

// Where a cell of the matrix is, when the blocks lie one after another in the order of the ranks.
static inline int place_in_blocks(const grid *g, int i, int j) {
  int block = i / g->size * g->side + j / g->size;
  return block * block_cells(g) + i % g->size * g->size + j % g->size;
}

// Returns this rank's block of the root's matrix.
static inline double *scatter_blocks(const grid *g, const double *matrix) {
  double *all = NULL;
  if (g->rank == 0) {
    all = new_blocks(g, g->side * g->side);
    for (int i = 0; i < g->n; i++) {
      for (int j = 0; j < g->n; j++) all[place_in_blocks(g, i, j)] = matrix[i * g->n + j];
    }
  }
  double *own = new_blocks(g, 1);
  MPI_Scatter(all, block_cells(g), MPI_DOUBLE, own, block_cells(g), MPI_DOUBLE, 0, g->comm);
  free(all);
  return own;
}

static inline void gather_blocks(const grid *g, const double *own, double *matrix) {
  double *all = g->rank == 0 ? new_blocks(g, g->side * g->side) : NULL;
  MPI_Gather(own, block_cells(g), MPI_DOUBLE, all, block_cells(g), MPI_DOUBLE, 0, g->comm);
  if (!all) return;
  for (int i = 0; i < g->n; i++) {
    for (int j = 0; j < g->n; j++) matrix[i * g->n + j] = all[place_in_blocks(g, i, j)];
  }
  free(all);
}

// The coordinate that changes when a block moves that way.
enum { UP = 0, LEFT = 1 };

static inline void shift(const grid *g, double *block, int direction, int places) {
  if (places == 0) return;
  int from = 0;
  int to = 0;
  MPI_Cart_shift(g->comm, direction, -places, &from, &to);
  MPI_Sendrecv_replace(block, block_cells(g), MPI_DOUBLE, to, 0, from, 0, g->comm,
                       MPI_STATUS_IGNORE);
}
