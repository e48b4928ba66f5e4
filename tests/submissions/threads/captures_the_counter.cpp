// The lambda sees the loop's counter change.
// expect: race
// message: two threads use the same memory
// message: It is a local variable
// message: Give each thread its own argument
#include <numeric>
#include <thread>
#include <vector>

#include "team.h"

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  std::vector<int64_t> parts(MOST_THREADS + 1);
  std::vector<std::thread> threads(ppc_num_threads());
  for (int i = 0; i < ppc_num_threads(); i++) {
    threads[i] = std::thread([&] {
      const int own = i % ppc_num_threads();
      parts[own] = sum_of_part(in, own, ppc_num_threads());
    });
  }
  for (auto &thread : threads) thread.join();
  task->out->sum = std::reduce(parts.begin(), parts.end());
  return true;
}

PPC_TASK(.validation = validation, .run = run);
