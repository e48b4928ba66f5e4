// A resident table, a region, buffers shared by name, and an argument that is not updated.
#include "bench.h"

// clang-format off
#pragma hmpp <g> group, target=CUDA
#pragma hmpp <g> mapbyname, work

#pragma hmpp <g> resident, args[::weights].io=in
REAL weights[N];

#pragma hmpp <g> fill codelet, args[work].io=out
static void fill(REAL offset, REAL work[N]) {
  for (int i = 0; i < N; i++) work[i] = weights[i] + offset;
}

#pragma hmpp <g> square codelet, args[*].io=inout
static void square(REAL work[N]) {
  for (int i = N - 1; i >= 0; i--) work[i] *= work[i] * weights[i];
}

int main(void) {
  REAL work[N];
  REAL doubled[N];
  for (int i = 0; i < N; i++) weights[i] = sample(i, 3);
  #pragma hmpp <g> allocate
  #pragma hmpp <g> advancedload, args[::weights]
  #pragma hmpp <g> fill callsite, args[work].noupdate=true
  fill(2, work);
  #pragma hmpp <g> square callsite, args[work].advancedload=true
  square(work);
  #pragma hmpp <g> release
  int factor = 2;
  #pragma hmpp twice region, target=CUDA, args[work].io=in, args[doubled].io=out
  {
    for (int i = 0; i < N; i++) doubled[i] = (REAL)factor * work[i];
  }
  print("doubled", N, doubled);
  return 0;
}
