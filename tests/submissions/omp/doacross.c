// Correct uses of `ordered` with `depend`, of a flush, and of OpenMP's allocator.
// expect: passed
// options: --threads 2
#include <omp.h>
#include <sched.h>

#include "team.h"

enum { SIDE = 3, PARTS = SIDE * SIDE };

static int64_t by_chain(const ppc_input *in) {
  int64_t *sums = omp_calloc(PARTS + 1, sizeof *sums, omp_default_mem_alloc);
#pragma omp parallel for ordered(1) schedule(static, 1)
  for (int part = 0; part < PARTS; part++) {
    int64_t own = sum_of_part(in, part, PARTS);
#pragma omp ordered depend(sink : part - 1)
    sums[part + 1] = sums[part] + own;
#pragma omp ordered depend(source)
  }
  int64_t sum = sums[PARTS];
  omp_free(sums, omp_default_mem_alloc);
  return sum;
}

static int64_t by_wavefront(const ppc_input *in) {
  int64_t sums[SIDE + 1][SIDE + 1] = {0};
#pragma omp parallel for ordered(2) schedule(static, 1)
  for (int i = 1; i <= SIDE; i++) {
    for (int j = 1; j <= SIDE; j++) {
      int64_t own = sum_of_part(in, (i - 1) * SIDE + j - 1, PARTS);
#pragma omp ordered depend(sink : i - 1, j) depend(sink : i, j - 1)
      sums[i][j] = sums[i - 1][j] + sums[i][j - 1] - sums[i - 1][j - 1] + own;
#pragma omp ordered depend(source)
    }
  }
  return sums[SIDE][SIDE];
}

static int64_t by_flush(const ppc_input *in) {
  int64_t sum = 0;
  int turn = 0;
#pragma omp parallel
  {
    int64_t own = sum_of_part(in, omp_get_thread_num(), omp_get_num_threads());
    for (int seen = -1; seen != omp_get_thread_num(); sched_yield()) {
#pragma omp atomic read
      seen = turn;
    }
#pragma omp flush
    sum += own;
#pragma omp flush
#pragma omp atomic
    turn++;
  }
  return sum;
}

static bool run(ppc_task *task) {
  task->out->sum = by_chain(task->in);
  return by_wavefront(task->in) == task->out->sum && by_flush(task->in) == task->out->sum;
}

PPC_TASK(.validation = validation, .run = run);
