// Correct uses of the ways in which C++ orders threads.
// expect: passed
#include <atomic>
#include <barrier>
#include <condition_variable>
#include <future>
#include <latch>
#include <mutex>
#include <numeric>
#include <semaphore>
#include <thread>
#include <vector>

#include "team.h"

template <typename Work>
static void on_each_thread(Work work) {
  std::vector<std::jthread> threads;
  threads.reserve(ppc_num_threads());
  for (int i = 0; i < ppc_num_threads(); i++) threads.emplace_back(work, i);
}

static int64_t by_atomic(const ppc_input *in) {
  std::atomic<int64_t> sum = 0;
  on_each_thread([&](int i) {
    sum.fetch_add(sum_of_part(in, i, ppc_num_threads()), std::memory_order_relaxed);
  });
  return sum;
}

static int64_t by_futures(const ppc_input *in) {
  std::vector<std::future<int64_t>> parts(ppc_num_threads());
  for (int i = 0; i < ppc_num_threads(); i++)
    parts[i] = std::async(std::launch::async, sum_of_part, in, i, ppc_num_threads());
  int64_t sum = 0;
  for (auto &part : parts) sum += part.get();
  return sum;
}

static int64_t by_barrier(const ppc_input *in) {
  std::vector<int64_t> parts(ppc_num_threads());
  int64_t sum = 0;
  std::barrier barrier(ppc_num_threads(),
                       [&]() noexcept { sum = std::reduce(parts.begin(), parts.end()); });
  on_each_thread([&](int i) {
    parts[i] = sum_of_part(in, i, ppc_num_threads());
    barrier.arrive_and_wait();
  });
  return sum;
}

static int64_t by_latch(const ppc_input *in) {
  std::vector<int64_t> parts(ppc_num_threads());
  int64_t sum = 0;
  std::latch latch(ppc_num_threads());
  on_each_thread([&](int i) {
    parts[i] = sum_of_part(in, i, ppc_num_threads());
    latch.arrive_and_wait();
    if (i == 0) sum = std::reduce(parts.begin(), parts.end());
  });
  return sum;
}

static int64_t by_turns(const ppc_input *in) {
  std::mutex mutex;
  std::condition_variable changed;
  int turn = 0;
  int64_t sum = 0;
  on_each_thread([&](int i) {
    const int64_t own = sum_of_part(in, i, ppc_num_threads());
    std::unique_lock lock(mutex);
    while (turn != i) changed.wait_for(lock, std::chrono::seconds(1));
    sum += own;
    turn++;
    changed.notify_all();
  });
  return sum;
}

static int64_t by_scoped_lock(const ppc_input *in) {
  std::mutex mutexes[2];
  int64_t sum = 0;
  on_each_thread([&](int i) {
    const int64_t own = sum_of_part(in, i, ppc_num_threads());
    const std::scoped_lock lock(mutexes[i % 2], mutexes[1 - i % 2]);
    sum += own;
  });
  return sum;
}

static bool run(ppc_task *task) {
  int64_t (*const ways[])(const ppc_input *) = {by_atomic, by_futures, by_barrier,
                                                by_latch,  by_turns,   by_scoped_lock};
  task->out->sum = ways[0](task->in);
  for (size_t i = 1; i < sizeof ways / sizeof *ways; i++) {
    if (ways[i](task->in) != task->out->sum) return false;
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
