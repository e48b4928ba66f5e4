// The rules let ordinary C through.
// expect: passed
#include <assert.h>
#include <complex.h>
#include <ctype.h>
#include <errno.h>
#include <fenv.h>
#include <locale.h>
#include <setjmp.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <tgmath.h>
#include <time.h>
#ifdef __SSE2__
#include <immintrin.h>
#endif

#include "team.h"

typedef struct {
  int64_t target, section, optimize;
} __attribute__((aligned(8))) triple;

static _Thread_local jmp_buf back;
static _Atomic triple shared;

__attribute__((always_inline)) static inline int64_t add(int64_t sum, int syscall) {
#ifdef __SSE2__
  return _mm_cvtsi128_si64(_mm_add_epi64(_mm_set1_epi64x(sum), _mm_set1_epi64x(syscall)));
#else
  return sum + syscall;
#endif
}

static void at_the_end(void) {}

static bool library_works(int n) {
  char text[64];
  snprintf(text, sizeof text, "%d asm(\"nop\")", n);
  errno = 0;
  struct timeval now;
  gettimeofday(&now, NULL);
  atexit(at_the_end);
  if (!setjmp(back)) longjmp(back, 1);
  double complex z = cexp(I * n) * cexp(-I * n);
  return strtol(text, NULL, 10) == n && !errno && isdigit(text[0]) && clock() >= 0 && fabs(z) < 2 &&
         sqrt((long double)n) >= 0 && ((__int128)n << 70) / (n + 1) >= 0 &&
         fegetround() == FE_TONEAREST && localeconv() && fflush(stderr) == 0;
}

static bool run(ppc_task *task) {
  assert(task->in->n >= 0);
  triple total = {0};
#pragma GCC unroll 4
  for (int i = 0; i < task->in->n; i++) total.target = add(total.target, task->in->values[i]);
  __asm__ volatile("" ::: "memory");
  atomic_store(&shared, total);
  total = atomic_load(&shared);
  task->out->sum = total.target;
  return library_works(task->in->n);
}

PPC_TASK(.validation = validation, .run = run);
