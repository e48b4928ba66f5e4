// A group whose codelets hand on their results in mapped buffers, with hints on the loops.
#include "bench.h"

// clang-format off
#pragma hmpp <chain> group, target=OpenCL
#pragma hmpp <chain> map, args[first::product, second::left]
#pragma hmpp <chain> map, args[first::right; second::right]

#pragma hmpp <chain> first codelet, args[product].io=inout
void first(REAL left[N][N], REAL right[N][N], REAL product[N][N]) {
  int i, j, k;
  #pragma hmppcg grid blocksize 32 X 8
  #pragma hmppcg permute j, i
  #pragma hmppcg parallel
  for (i = 0; i < N; i++) {
    #pragma hmppcg unroll 2, split, guarded
    #pragma hmppcg parallel
    for (j = 0; j < N; j++) {
      product[i][j] = 0;
      #pragma hmppcg tile k:4
      #pragma hmppcg noParallel
      for (k = 0; k < N; ++k) product[i][j] += left[i][k] * right[k][j];
    }
  }
}

#pragma hmpp <chain> second codelet, args[norms].io=out
void second(REAL left[N][N], REAL right[N][N], REAL norms[N]) {
  int i, j;
  REAL sum;
  #pragma hmppcg(CUDA) gridify(i), blocksize 256x2, private(sum), global(j)
  for (i = 0; i < N; i++) {
    sum = 0;
    #pragma hmppcg noparallel
    for (j = 0; j < N; j++) sum += left[i][j] * right[j][i];
    norms[i] = (REAL)sqrt(fabs((double)sum));
  }
}

static REAL a[N][N], b[N][N], c[N][N], result[N];

int main(void) {
  for (int i = 0; i < N * N; i++) {
    a[i / N][i % N] = sample(i, 1);
    b[i / N][i % N] = sample(2, i);
  }
  #pragma hmpp <chain> allocate
  #pragma hmpp <chain> first advancedload, args[left;right;product]
  #pragma hmpp <chain> first callsite, args[left;right;product].advancedload=true, asynchronous
  first(a, b, c);
  #pragma hmpp <chain> first synchronize
  #pragma hmpp <chain> second callsite, args[0-1].advancedload=true, asynchronous
  second(c, b, result);
  #pragma hmpp <chain> second synchronize
  #pragma hmpp <chain> second delegatedstore, args[norms]
  #pragma hmpp <chain> delegatedstore, args[first::product]
  #pragma hmpp <chain> release
  print("norms", N, result);
  print("c", N, c[N - 1]);
  return 0;
}
