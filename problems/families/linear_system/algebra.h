// What all problems about a linear system share, whatever their fields.
#pragma once

#include <ppc/problem.h>

typedef struct {
  int n;
  const double *a;
  const double *b;
} algebra_system;

enum { ALGEBRA_MOST_UNKNOWNS = 1000 };

#define ALGEBRA_SYSTEM(in) ((algebra_system){(in)->n, (in)->a, (in)->b})

// Zeros, to be freed. It is never NULL.
double *algebra_new(int count);

// The largest absolute value, or NaN if there is one.
double algebra_largest(const double *values, int count);

// The largest sum of the absolute values in a row.
double algebra_norm(const double *a, int n);

double algebra_dot(const double *u, const double *v, int n);

void algebra_scale(double *values, int count, double factor);

// b[row] - (a * x)[row]
double algebra_residual(algebra_system system, const double *x, int row);

// For `promised`: the size is modest, and no product of a few values overflows or underflows.
bool algebra_is_in_range(algebra_system system, ppc_objection *why);

// For `promised`: the matrix is well-conditioned, and partial pivoting is stable on it.
bool algebra_is_well_conditioned(algebra_system system, ppc_objection *why);

// For `check`.
bool algebra_is_finite(const double *x, int n, ppc_objection *why);

// Writes x after at most `limit` iterations from zero, and returns how many it made.
typedef int (*algebra_iteration)(const void *subject, int limit, double *x);

// For `check`: the method makes all `limit` iterations, and x is the result, give or take one.
// If it stops before that, `why` is left as it is.
bool algebra_is_last_iterate(algebra_iteration iterate, const void *subject, int limit,
                             const double *x, int n, ppc_objection *why);

// ppc_edge_size, but smaller on many ranks, where every step of a method costs much to monitor.
int algebra_edge_size(int ranks, int index);

// The size of a shared case. Each rank gets at least three rows, which are not short messages. The
// ranks do not divide it, since some tasks are parallel only when they do.
int algebra_shared_size(int ranks);

// The size of a system whose matrix has more than `cells` entries.
int algebra_large_size(int cells);

// A number of either sign whose absolute value lies between `low` and `high`.
double algebra_random_signed(ppc_random *random, double low, double high);
