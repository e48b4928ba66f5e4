// Mirrored arrays that trade places, with pointers sized by a clause, and a condition.
#include "bench.h"

// clang-format off
#pragma hmpp smooth codelet, target=cuda, args[from,to].size={n}, args[from,to].mirror, &
#pragma hmpp & args[from,to].transfer=manual
static void smooth(int n, const REAL *from, REAL *to);

#pragma hmpp total codelet, target=CUDA, args[values].size={n}, args[sum].io=out, &
#pragma hmpp & cond="n > 4"
static void total(int n, const REAL *values, REAL *sum) {
  REAL partial = 0;
  #pragma hmppcg gridify(i), reduce(+:partial)
  for (int i = 0; i < n; i++) partial += values[i];
  *sum = partial;
}

int main(void) {
  REAL *even = calloc(N, sizeof *even);
  REAL *odd = calloc(N, sizeof *odd);
  for (int i = 0; i < N; i++) even[i] = sample(i, i);
  #pragma hmpp smooth advancedload, args[from].hostdata="even", args[from].size={N}
  for (int step = 0; step < 4; step++) {
    #pragma hmpp smooth callsite
    smooth(N, even, odd);
    REAL *latest = odd;
    odd = even;
    even = latest;
  }
  #pragma hmpp smooth delegatedstore, args[to].hostdata="even"
  #pragma hmpp smooth release
  print("even", N, even);
  for (int n = 2; n <= N; n *= 2) {
    REAL sum;
    #pragma hmpp total callsite
    total(n, even, &sum);
    print("sum", 1, &sum);
  }
  free(even);
  free(odd);
  return 0;
}

static REAL mean(REAL one, REAL other) { return (one + other) / 2; }

static void smooth(int n, const REAL *from, REAL *to) {
  to[0] = from[0];
  for (int i = 1; i < n; i++) to[i] = mean(from[i - 1], from[i]);
}
