// A product of compressed matrices, whatever the storage and the type of the values.
//
// The columns of a matrix are the rows of its transpose, and c' = b' a'. So a product by columns is
// one by rows with the factors swapped, and this code speaks of lines: a line of c is the sum of
// the lines of the `inner` factor, each times an entry in the same line of the `outer` factor.
#pragma once

#include <ppc/problem.h>

enum { SPARSE_MOST_PARTS = 2, SPARSE_LARGEST_SIDE = 10000 };

// A type of values, each of which is `parts` doubles in a row. Its product must commute.
typedef struct {
  int parts;
  void (*add_product)(double *sum, const double *left, const double *right);
  const char *part_of[SPARSE_MOST_PARTS];  // goes before the name of a cell in a message
} sparse_arithmetic;

extern const sparse_arithmetic sparse_real;
extern const sparse_arithmetic sparse_complex;

typedef struct {
  bool by_columns;
  const sparse_arithmetic *arithmetic;
} sparse_form;

typedef struct {
  int m;
  int k;
  int n;
  int a_count;
  int b_count;
} sparse_sizes;

typedef struct {
  int *starts;
  int *indices;
  double *values;
} sparse_arrays;

typedef struct {
  const char *name;
  int lines;
  int length;  // of a line, with its zeros
  int count;
  sparse_arrays arrays;
} sparse_matrix;

typedef struct {
  sparse_form form;
  sparse_matrix outer;
  sparse_matrix inner;
} sparse_factors;

// ---- factors.c

sparse_factors sparse_factors_of(sparse_form form, sparse_sizes sizes, sparse_arrays a,
                                 sparse_arrays b);

bool sparse_factors_are_as_promised(const sparse_factors *factors, ppc_objection *why);

// ---- product.c

// `c` has its starts, and gets the other two arrays.
void sparse_multiply(const sparse_factors *factors, sparse_arrays *c);

bool sparse_is_product(const sparse_factors *factors, sparse_arrays c, ppc_objection *why);

// ---- cases.c

typedef struct {
  sparse_factors factors;
  ppc_random *random;
} sparse_draft;

// A list of cases, and how to add to it with a problem's own fields.
typedef struct {
  ppc_cases *cases;
  sparse_form form;
  sparse_draft (*add)(ppc_cases *cases, sparse_sizes sizes, const char *kind);
} sparse_cases;

void sparse_add_cases(const sparse_cases *list, int ranks);
void sparse_add_large_cases(const sparse_cases *list, int share);
void sparse_add_shared_case(const sparse_cases *list, int ranks);
void sparse_add_timed_case(const sparse_cases *list);
