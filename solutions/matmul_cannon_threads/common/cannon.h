// Cannon's method in shared memory. No block has to move: the skew and the shifts only change
// which blocks a place in the grid reads.
#pragma once

#include <ppc/problems/matmul_cannon.h>

#include "kernels/blocks.h"

static inline bool validation(ppc_task *task) { return task->in->n >= 0; }

typedef struct {
  int first;
  int end;
} span;

static inline span block_span(int count, int block, int blocks) {
  span s = {block_start(count, block, blocks), block_start(count, block + 1, blocks)};
  return s;
}

// c += a * b for matrices of n x n, but only in these rows and columns, and only these terms.
static inline void add_product(int n, const double *a, const double *b, double *c, span rows,
                               span columns, span terms) {
  for (int i = rows.first; i < rows.end; i++) {
    for (int j = columns.first; j < columns.end; j++) {
      double sum = 0;
      for (int l = terms.first; l < terms.end; l++) sum += a[i * n + l] * b[l * n + j];
      c[i * n + j] += sum;
    }
  }
}

// All the steps of one place in a grid of side x side. It writes only its own block of c, and
// nothing writes a or b, so no place waits for another between the steps.
static inline void compute_block(const ppc_input *in, double *c, int side, int row, int column) {
  int n = in->n;
  span rows = block_span(n, row, side);
  span columns = block_span(n, column, side);
  for (int i = rows.first; i < rows.end; i++) {
    for (int j = columns.first; j < columns.end; j++) c[i * n + j] = 0;
  }
  for (int step = 0; step < side; step++) {
    int held = (row + column + step) % side;  // the skew, and then one shift for each step
    add_product(n, in->a, in->b, c, rows, columns, block_span(n, held, side));
  }
}
