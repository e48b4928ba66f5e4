// std::thread. A step takes microseconds, so the threads last for the whole search, and meet once
// in each step at a std::barrier.
#include <barrier>
#include <numeric>
#include <thread>
#include <vector>

#include "search.h"

static bool run(ppc_task *task) {
  const int n = task->in->n;
  const int count = ppc_num_threads();
  const search s = new_search(task->in, task->out->distances);
  candidate winner = first_winner(task->in);
  std::vector<candidate> candidates(count);

  // One thread calls this when all have arrived, and before any goes on.
  const auto choose = [&]() noexcept {
    winner = std::accumulate(candidates.begin(), candidates.end(), no_candidate(), nearer);
  };
  std::barrier meeting(count, choose);
  const auto search_block = [&](int t) {
    const int first = block_start(n, t, count);
    const int end = block_start(n, t + 1, count);
    while (winner.distance != UNREACHED) {
      candidates[t] = step(s, winner, first, end);
      meeting.arrive_and_wait();
    }
  };

  std::vector<std::thread> threads;
  for (int t = 1; t < count; t++) threads.emplace_back(search_block, t);
  search_block(0);  // The caller is one of the threads.
  for (std::thread &thread : threads) thread.join();
  free(s.settled);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
