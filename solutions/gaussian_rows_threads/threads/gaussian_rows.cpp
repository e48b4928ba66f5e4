// std::thread, with a band of rows for each. The rows around a band are read where they are.
#include <thread>
#include <vector>

#include "filter.h"

static bool run(ppc_task *task) {
  const image from = input_image(task->in);
  const int count = ppc_num_threads();
  const auto filter_band = [&](int t) {
    const int first = block_start(from.height, t, count);
    const int end = block_start(from.height, t + 1, count);
    filter_rows(from, first, end, task->out->result);
  };

  std::vector<std::thread> threads;
  // t is passed by value, since the loop goes on while the thread starts.
  for (int t = 1; t < count; t++) threads.emplace_back(filter_band, t);
  filter_band(0);  // The caller is one of the threads.
  for (std::thread &thread : threads) thread.join();
  return true;
}

PPC_TASK(.validation = validation, .run = run);
