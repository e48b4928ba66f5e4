// Correct uses of the ways in which OpenMP orders threads.
// expect: passed
#include <omp.h>

#include "team.h"

static int64_t by_reduction(const ppc_input *in) {
  int64_t sum = 0;
#pragma omp parallel for reduction(+ : sum) schedule(dynamic, 1000)
  for (int i = 0; i < in->n; i++) sum += in->values[i];
  return sum;
}

static int64_t by_array_reduction(const ppc_input *in) {
  int64_t sums[2] = {0};
#pragma omp parallel for reduction(+ : sums[:2]) schedule(guided)
  for (int part = 0; part < 16; part++) sums[part % 2] += sum_of_part(in, part, 16);
  return sums[0] + sums[1];
}

static int64_t by_atomic(const ppc_input *in) {
  int64_t sum = 0;
#pragma omp parallel
  {
    int64_t own = sum_of_part(in, omp_get_thread_num(), omp_get_num_threads());
#pragma omp atomic
    sum += own;
  }
  return sum;
}

static int64_t by_critical(const ppc_input *in) {
  int64_t sum = 0;
#pragma omp parallel
  {
    int64_t own = sum_of_part(in, omp_get_thread_num(), omp_get_num_threads());
#pragma omp critical
    sum += own;
  }
  return sum;
}

static int64_t by_locks(const ppc_input *in) {
  int64_t sum = 0;
  int64_t nested = 0;
  omp_lock_t lock;
  omp_nest_lock_t nest;
  omp_init_lock(&lock);
  omp_init_nest_lock(&nest);
#pragma omp parallel
  {
    int64_t own = sum_of_part(in, omp_get_thread_num(), omp_get_num_threads());
    if (!omp_test_lock(&lock)) omp_set_lock(&lock);
    sum += own;
    omp_unset_lock(&lock);
    omp_set_nest_lock(&nest);
    nested += own;
    omp_unset_nest_lock(&nest);
  }
  omp_destroy_lock(&lock);
  omp_destroy_nest_lock(&nest);
  return 2 * sum - nested;
}

static int64_t by_barrier(const ppc_input *in) {
  int64_t parts[MOST_THREADS];
  int64_t sum = 0;
#pragma omp parallel
  {
    parts[omp_get_thread_num()] = sum_of_part(in, omp_get_thread_num(), omp_get_num_threads());
#pragma omp barrier
#pragma omp single nowait
    for (int i = 0; i < omp_get_num_threads(); i++) sum += parts[i];
  }
  return sum;
}

static int64_t by_order(const ppc_input *in) {
  int64_t sum = 0;
#pragma omp parallel for ordered schedule(static, 1)
  for (int part = 0; part < 9; part++) {
    int64_t own = sum_of_part(in, part, 9);
#pragma omp ordered
    sum += own;
  }
  return sum;
}

static int64_t by_sections(const ppc_input *in) {
  int64_t low = 0;
  int64_t high = 0;
#pragma omp parallel sections
  {
#pragma omp section
    low = sum_of_part(in, 0, 2);
#pragma omp section
    high = sum_of_part(in, 1, 2);
  }
  return low + high;
}

static int64_t by_copyprivate(const ppc_input *in) {
  int64_t sum = 0;
#pragma omp parallel reduction(+ : sum)
  {
    int parts = 0;
#pragma omp single copyprivate(parts)
    parts = omp_get_num_threads();
    sum += sum_of_part(in, omp_get_thread_num(), parts);
  }
  return sum;
}

static int64_t by_inner_reduction(const ppc_input *in) {
  int64_t sum = 0;
  int64_t seen = 0;
#pragma omp parallel
  {
#pragma omp for reduction(+ : sum)
    for (int part = 0; part < 9; part++) sum += sum_of_part(in, part, 9);
#pragma omp master
    seen = sum;
  }
  return seen;
}

static bool run(ppc_task *task) {
  int64_t (*const ways[])(const ppc_input *) = {
      by_reduction, by_array_reduction, by_atomic,   by_critical,    by_locks,
      by_barrier,   by_order,           by_sections, by_copyprivate, by_inner_reduction};
  task->out->sum = ways[0](task->in);
  for (size_t i = 1; i < sizeof ways / sizeof *ways; i++) {
    if (ways[i](task->in) != task->out->sum) return false;
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
