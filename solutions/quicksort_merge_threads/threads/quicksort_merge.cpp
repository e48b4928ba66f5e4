// std::thread. A new thread takes one half of the blocks, so in the end each block has its own.
#include <thread>

#include "sorting.h"

static void sort_blocks(int32_t *values, int32_t *spare, int count, int blocks) {
  if (blocks == 1) {
    quicksort(values, count);
    return;
  }
  const int half = blocks / 2;
  const int split = block_start(count, half, blocks);
  std::thread left(sort_blocks, values, spare, split, half);
  sort_blocks(values + split, spare + split, count - split, blocks - half);
  left.join();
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
