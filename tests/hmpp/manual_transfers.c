// Manual transfers, sizes and host data in an allocate, continuation lines, a missing comma.
#include "bench.h"

// clang-format off
#pragma hmpp 2step codelet, &
#pragma hmpp & args[n;scale].transfer=atcall, &
#pragma hmpp & args[a,b,c;sums].transfer=manual &
#pragma hmpp & target=CUDA:OpenCL
static
void two_steps(int n, REAL scale, REAL MATRIX(a, N, n), REAL MATRIX(b, N, n),
               REAL MATRIX(c, N, n), REAL VECTOR(sums, N, n)) {
  int i, j, k;
#pragma scop
  # pragma hmppcg gridify(i,j)
  for (i = 0; i < BOUND; i++)
    for (j = 0; j < BOUND; j++) {
      c[i][j] = 0;
      for (k = 0; k < BOUND; ++k) c[i][j] += scale * a[i][k] * b[k][j];
    }
  for (i = 0; i < BOUND; i++) {
    sums[i] = 0;
    for (j = 0; j <= i; j++) sums[i] += c[i][j];
  }
  for (i = 1; i < BOUND; i++) sums[i] += sums[i - 1];
#pragma endscop
}

int main(void) {
  #pragma hmpp 2step acquire
  int n = N;
  REAL scale = (REAL)1.5;
  NEW(MATRIX, a, N, n);
  NEW(MATRIX, b, N, n);
  NEW(MATRIX, c, N, n);
  NEW(VECTOR, sums, N, n);
  #pragma hmpp 2step allocate, &
  #pragma hmpp & args[n;scale], &
  #pragma hmpp & args[a].size={n,n}, args[a].hostdata="a", &
  #pragma hmpp & args[b].size={n,n}, args[b].hostdata="b" &
  #pragma hmpp & args[c].size={n,n}, args[c].hostdata="c", &
  #pragma hmpp & args[sums].size={n}, args[sums].hostdata="sums"
  for (int i = 0; i < n; i++) {
    for (int j = 0; j < n; j++) (*a)[i][j] = (*b)[j][i] = sample(i, j);
  }
  #pragma hmpp 2step advancedload, args[a;b]
  #pragma hmpp 2step callsite
  two_steps(n, scale, ARRAY(a), ARRAY(b), ARRAY(c), ARRAY(sums));
  #pragma hmpp 2step delegatedstore, args[c,sums]
  for (int i = 0; i < n; i++) print("c", n, (*c)[i]);
  print("sums", n, *sums);
  free(a);
  free(b);
  free(c);
  free(sums);
  #pragma hmpp 2step release
  return 0;
}
