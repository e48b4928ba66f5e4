// Loops that depend on each other, and scalars that are computed on the device between them.
#include "bench.h"

// clang-format off
#pragma hmpp orthogonalise codelet, target=CUDA, args[a;r;q].io=inout
static void orthogonalise(int n, REAL a[n][n], REAL r[n][n], REAL q[n][n]) {
  int i, j, k;
  REAL norm;
  #pragma hmppcg noParallel
  for (k = 0; k < n; k++) {
    norm = 0;
    for (i = 0; i < n; i++) norm += a[i][k] * a[i][k];
    r[k][k] = (REAL)sqrt((double)norm);
    #pragma hmppcg parallel
    for (i = 0; i < n; i++) q[i][k] = a[i][k] / r[k][k];
    #pragma hmppcg gridify(j)
    for (j = k + 1; j < n; j++) {
      r[k][j] = 0;
      for (i = 0; i < n; i++) r[k][j] += q[i][k] * a[i][j];
      for (i = 0; i < n; i++) a[i][j] -= q[i][k] * r[k][j];
    }
    if (r[k][k] < 0) return;
  }
}

int main(void) {
  int n = N;
  REAL(*a)[n] = calloc(n, sizeof *a);
  REAL(*r)[n] = calloc(n, sizeof *r);
  REAL(*q)[n] = calloc(n, sizeof *q);
  for (int i = 0; i < n * n; i++) a[i / n][i % n] = sample(i, i / n) + (i / n == i % n ? 40 : 0);
  #pragma hmpp orthogonalise callsite
  orthogonalise(n, a, r, q);
  for (int i = 0; i < n; i++) print("r", n, r[i]);
  free(a);
  free(r);
  free(q);
  return 0;
}
