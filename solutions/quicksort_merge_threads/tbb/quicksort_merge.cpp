// A task_group offers one half of the blocks to idle threads, while this one sorts the other.
#include <oneapi/tbb/task_group.h>

#include "sorting.h"

static void sort_blocks(int32_t *values, int32_t *spare, int count, int blocks) {
  if (blocks == 1) {
    quicksort(values, count);
    return;
  }
  const int half = blocks / 2;
  const int split = block_start(count, half, blocks);
  tbb::task_group left;
  left.run([=] { sort_blocks(values, spare, split, half); });
  sort_blocks(values + split, spare + split, count - split, blocks - half);
  left.wait();
  merge(values, spare, split, count);
}

static bool run(ppc_task *task) {
  const int n = task->in->n;
  int32_t *spare = new_values(n);
  copy_values(task->out->values, task->in->values, n);
  sort_blocks(task->out->values, spare, n, ppc_num_threads());
  free(spare);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
