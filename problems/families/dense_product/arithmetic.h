// The arithmetic of a dense product, for every family that has one. It knows no fields.
#pragma once

#include <ppc/problem.h>

// Both are row-major: a is m x k, and b is k x n.
typedef struct {
  int m;
  int k;
  int n;
  double *a;
  double *b;
} dense_factors;

// Small whole numbers, so that a wrong cell can be worked out by hand.
void dense_product_fill_whole(dense_factors factors, ppc_random *random);

void dense_product_fill_real(dense_factors factors, ppc_random *random, double scale);

// Whether no value is a NaN or beyond +-limit, and the product is small enough for an oracle.
bool dense_product_is_bounded(dense_factors factors, double limit, ppc_objection *why);

// `c` starts as zeros.
void dense_product_multiply(dense_factors factors, double *c);

// What any order of summation meets, for each cell. `allowed` starts as zeros.
void dense_product_tolerance(dense_factors factors, double *allowed);
