// Gustavson's product of complex matrices in compressed column storage.
#pragma once

#include <complex.h>
#include <ppc/problems/complex_product_ccs.h>
#include <stdlib.h>

// A matrix, or a band of its columns.
typedef struct {
  int columns;
  int *starts;
  int *rows;
  double complex *values;
} matrix;

static inline bool sizes_are_valid(const ppc_input *in) {
  return in->m >= 0 && in->k >= 0 && in->n >= 0 && in->a_count >= 0 && in->b_count >= 0;
}

// These two are the input itself, which must not be changed or freed. A double complex is laid
// out as two doubles, the real part first.
static inline matrix input_a(const ppc_input *in) {
  return (matrix){in->k, (int *)in->a_starts, (int *)in->a_indices, (double complex *)in->a_values};
}

static inline matrix input_b(const ppc_input *in) {
  return (matrix){in->n, (int *)in->b_starts, (int *)in->b_indices, (double complex *)in->b_values};
}

static inline void *new_array(int count, size_t size) { return malloc(((size_t)count + 1) * size); }

static inline matrix new_matrix(int columns, int entries) {
  return (matrix){columns, new_array(columns + 1, sizeof(int)), new_array(entries, sizeof(int)),
                  new_array(entries, sizeof(double complex))};
}

static inline void free_matrix(matrix old) {
  free(old.starts);
  free(old.rows);
  free(old.values);
}

static inline int entry_count(matrix whole) { return whole.starts[whole.columns]; }

// A column of the product has no more entries than terms, and no more than its height.
static inline int most_entries(matrix a, matrix b, int height) {
  int total = 0;
  for (int j = 0; j < b.columns; j++) {
    int terms = 0;
    for (int e = b.starts[j]; e < b.starts[j + 1]; e++) {
      terms += a.starts[b.rows[e] + 1] - a.starts[b.rows[e]];
    }
    total += terms < height ? terms : height;
  }
  return total;
}

static inline int compare_ints(const void *left, const void *right) {
  return *(const int *)left - *(const int *)right;
}

// a has `height` rows. The product's columns are sorted, so that it can be a factor in turn.
static inline matrix new_product(matrix a, matrix b, int height) {
  matrix c = new_matrix(b.columns, most_entries(a, b, height));
  double complex *sums = new_array(height, sizeof *sums);
  // The last column that had a term in each row. A sum of 0 cannot tell, since terms may cancel.
  int *last_column = new_array(height, sizeof *last_column);
  for (int i = 0; i < height; i++) last_column[i] = -1;

  int count = 0;
  for (int j = 0; j < b.columns; j++) {
    int start = c.starts[j] = count;
    for (int e = b.starts[j]; e < b.starts[j + 1]; e++) {
      int l = b.rows[e];
      for (int f = a.starts[l]; f < a.starts[l + 1]; f++) {
        int i = a.rows[f];
        if (last_column[i] != j) {
          last_column[i] = j;
          sums[i] = 0;
          c.rows[count++] = i;
        }
        sums[i] += b.values[e] * a.values[f];
      }
    }
    qsort(c.rows + start, (size_t)(count - start), sizeof(int), compare_ints);
    for (int e = start; e < count; e++) c.values[e] = sums[c.rows[e]];
  }
  c.starts[c.columns] = count;

  free(sums);
  free(last_column);
  return c;
}
