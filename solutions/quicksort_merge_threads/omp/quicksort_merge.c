// OpenMP tasks. One half of the blocks becomes a task, and the thread goes on with the other.
#include "sorting.h"

static void sort_blocks(int32_t *values, int32_t *spare, int count, int blocks) {
  if (blocks == 1) {
    quicksort(values, count);
    return;
  }
  int half = blocks / 2;
  int split = block_start(count, half, blocks);
#pragma omp task
  sort_blocks(values, spare, split, half);
  sort_blocks(values + split, spare + split, count - split, blocks - half);
#pragma omp taskwait
  merge(values, spare, split, count);
}

static bool run(ppc_task *task) {
  int n = task->in->n;
  int32_t *spare = new_values(n);
  copy_values(task->out->values, task->in->values, n);
  // One thread starts the recursion. The others take tasks while they wait for it.
#pragma omp parallel
#pragma omp single
  sort_blocks(task->out->values, spare, n, ppc_num_threads());
  free(spare);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
