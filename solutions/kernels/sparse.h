// Gustavson's product of matrices in compressed row storage. A value is a `number`, which the
// including file defines.
#pragma once

#include <ppc/task.h>
#include <stdlib.h>
#include <string.h>

// A matrix, or a band of its rows.
typedef struct {
  int rows;
  int *starts;
  int *columns;
  number *values;
} matrix;

static inline bool sizes_are_valid(const ppc_input *in) {
  return in->m >= 0 && in->k >= 0 && in->n >= 0 && in->a_count >= 0 && in->b_count >= 0;
}

// These two are the input itself, which must not be changed or freed.
static inline matrix input_a(const ppc_input *in, int rows) {
  return (matrix){rows, (int *)in->a_starts, (int *)in->a_indices, (number *)in->a_values};
}

static inline matrix input_b(const ppc_input *in, int rows) {
  return (matrix){rows, (int *)in->b_starts, (int *)in->b_indices, (number *)in->b_values};
}

static inline void *new_array(int count, size_t size) { return malloc(((size_t)count + 1) * size); }

static inline matrix new_matrix(int rows, int entries) {
  return (matrix){rows, new_array(rows + 1, sizeof(int)), new_array(entries, sizeof(int)),
                  new_array(entries, sizeof(number))};
}

static inline void free_matrix(matrix old) {
  free(old.starts);
  free(old.columns);
  free(old.values);
}

static inline int entry_count(matrix whole) { return whole.starts[whole.rows]; }

// A row of the product has no more entries than terms, and no more than its width.
static inline int most_entries(matrix a, matrix b, int width) {
  int total = 0;
  for (int i = 0; i < a.rows; i++) {
    int terms = 0;
    for (int e = a.starts[i]; e < a.starts[i + 1]; e++) {
      terms += b.starts[a.columns[e] + 1] - b.starts[a.columns[e]];
    }
    total += terms < width ? terms : width;
  }
  return total;
}

// b has `width` columns. The entries of a row of the product are in the order of their first terms.
static inline matrix new_product(matrix a, matrix b, int width) {
  matrix c = new_matrix(a.rows, most_entries(a, b, width));
  number *sums = new_array(width, sizeof *sums);
  // The last row that had a term in each column. A sum of 0 cannot tell, since terms may cancel.
  int *last_row = new_array(width, sizeof *last_row);
  for (int j = 0; j < width; j++) last_row[j] = -1;

  int count = 0;
  for (int i = 0; i < a.rows; i++) {
    int start = c.starts[i] = count;
    for (int e = a.starts[i]; e < a.starts[i + 1]; e++) {
      int l = a.columns[e];
      for (int f = b.starts[l]; f < b.starts[l + 1]; f++) {
        int j = b.columns[f];
        if (last_row[j] != i) {
          last_row[j] = i;
          sums[j] = 0;
          c.columns[count++] = j;
        }
        sums[j] += a.values[e] * b.values[f];
      }
    }
    for (int e = start; e < count; e++) c.values[e] = sums[c.columns[e]];
  }
  c.starts[c.rows] = count;

  free(sums);
  free(last_row);
  return c;
}

// The whole product on one process.
static inline void multiply(ppc_task *task, matrix a, matrix b, int width, ppc_output *out) {
  matrix c = new_product(a, b, width);
  size_t count = (size_t)entry_count(c);
  out->c_indices = ppc_output_alloc(task, count, sizeof(int));
  out->c_values = ppc_output_alloc(task, count, sizeof(number));
  memcpy(out->c_starts, c.starts, ((size_t)c.rows + 1) * sizeof(int));
  memcpy(out->c_indices, c.columns, count * sizeof(int));
  memcpy(out->c_values, c.values, count * sizeof(number));
  free_matrix(c);
}
