// Arrays in the manner of benchmark suites: declared, sized and passed through macros.
#pragma once

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef REAL
#define REAL double
#endif
#ifndef N
#define N 24
#endif
#define PADDING 3

#ifdef VARIABLE_SIZES
#define EXTENT(fixed, variable) (variable)
#else
#define EXTENT(fixed, variable) (fixed)
#endif

// NOLINTBEGIN(bugprone-macro-parentheses): these are declarators.
#define VECTOR(name, fixed, variable) name[EXTENT(fixed, variable) + PADDING]
#define MATRIX(name, fixed, variable) \
  name[EXTENT(fixed, variable) + PADDING][EXTENT(fixed, variable) + PADDING]
#define NEW(shape, name, fixed, variable) \
  REAL shape((*name), fixed, variable) = calloc(1, sizeof *name)
// NOLINTEND(bugprone-macro-parentheses)
#define ARRAY(name) *name
#define BOUND EXTENT(N, n)

static inline REAL sample(int i, int j) { return (REAL)((i * 7 + j * 13) % 29) / 8 - 1; }

static inline void print(const char *name, int n, const REAL *values) {
  for (int i = 0; i < n; i++) printf("%s[%d] = %.6g\n", name, i, (double)values[i]);
}
