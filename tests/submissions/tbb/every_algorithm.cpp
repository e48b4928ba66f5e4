// Correct uses of oneTBB.
// expect: passed
#include <oneapi/tbb.h>
#include <oneapi/tbb/mutex.h>
#include <numeric>

#include "team.h"

static int64_t by_reduce(const ppc_input *in) {
  return tbb::parallel_reduce(
      tbb::blocked_range<int>(0, in->n), int64_t{0},
      [&](const tbb::blocked_range<int> &range, int64_t sum) {
        return sum + sum_between(in, range.begin(), range.end());
      },
      std::plus<>());
}

static int64_t by_combinable(const ppc_input *in) {
  tbb::combinable<int64_t> sums([] { return 0; });
  tbb::parallel_for(
      0, 16, [&](int part) { sums.local() += sum_of_part(in, part, 16); },
      tbb::static_partitioner());
  return sums.combine(std::plus<>());
}

static int64_t by_mutexes(const ppc_input *in) {
  int64_t sums[2] = {0};
  tbb::spin_mutex spin;
  tbb::mutex mutex;
  tbb::parallel_for(0, 16, [&](int part) {
    const int64_t own = sum_of_part(in, part, 16);
    {
      const tbb::spin_mutex::scoped_lock lock(spin);
      sums[0] += own;
    }
    const tbb::mutex::scoped_lock lock(mutex);
    sums[1] += own;
  });
  return 2 * sums[0] - sums[1];
}

static int64_t by_group(const ppc_input *in) {
  tbb::concurrent_vector<int64_t> parts;
  tbb::task_arena arena(ppc_num_threads());
  arena.execute([&] {
    tbb::task_group group;
    for (int part = 0; part < 16; part++)
      group.run([&, part] { parts.push_back(sum_of_part(in, part, 16)); });
    group.wait();
  });
  return std::reduce(parts.begin(), parts.end());
}

static int64_t by_invoke(const ppc_input *in) {
  int64_t parts[3] = {0};
  const auto job = [&](int part) { return [&, part] { parts[part] = sum_of_part(in, part, 3); }; };
  tbb::parallel_invoke(job(0), job(1), job(2));
  return parts[0] + parts[1] + parts[2];
}

static int64_t by_scan(const ppc_input *in) {
  return tbb::parallel_scan(
      tbb::blocked_range<int>(0, in->n), int64_t{0},
      [&](const tbb::blocked_range<int> &range, int64_t sum, bool) {
        return sum + sum_between(in, range.begin(), range.end());
      },
      std::plus<>());
}

static int64_t by_each(const ppc_input *in) {
  std::vector<int64_t> parts(16);
  std::iota(parts.begin(), parts.end(), 0);
  tbb::parallel_for_each(parts, [&](int64_t &part) { part = sum_of_part(in, (int)part, 16); });
  return std::reduce(parts.begin(), parts.end());
}

static bool run(ppc_task *task) {
  int64_t (*const ways[])(const ppc_input *) = {by_reduce, by_combinable, by_mutexes, by_group,
                                                by_invoke, by_scan,       by_each};
  task->out->sum = ways[0](task->in);
  for (size_t i = 1; i < sizeof ways / sizeof *ways; i++) {
    if (ways[i](task->in) != task->out->sum) return false;
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
