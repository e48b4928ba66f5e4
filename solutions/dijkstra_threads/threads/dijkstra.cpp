// std::thread. A step takes microseconds, so the threads last for the whole search, and meet once
// in each step.
#include <atomic>
#include <numeric>
#include <thread>
#include <vector>

#include "search.h"

// A barrier whose waiting threads stay awake. std::barrier puts them to sleep, and waking them
// takes longer than a step.
class meeting_point {
 public:
  explicit meeting_point(int threads) : expected(threads) {}

  // The last to arrive calls `conclude`, before any goes on.
  template <class function>
  void meet(const function &conclude) {
    const int current = round;
    if (++arrived == expected) {
      conclude();
      arrived = 0;
      round++;
    }
    while (round == current) std::this_thread::yield();
  }

 private:
  const int expected;
  std::atomic<int> arrived = 0;
  std::atomic<int> round = 0;
};

static bool run(ppc_task *task) {
  const int n = task->in->n;
  const int count = ppc_num_threads();
  const search s = new_search(task->in, task->out->distances);
  candidate winner = first_winner(task->in);
  std::vector<candidate> candidates(count);

  const auto choose = [&] {
    winner = std::accumulate(candidates.begin(), candidates.end(), no_candidate(), nearer);
  };
  meeting_point meeting(count);
  const auto search_block = [&](int t) {
    const int first = block_start(n, t, count);
    const int end = block_start(n, t + 1, count);
    while (winner.distance != UNREACHED) {
      candidates[t] = step(s, winner, first, end);
      meeting.meet(choose);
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
