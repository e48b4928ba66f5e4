// Correct uses of the parts of oneTBB that order threads inside its library.
// expect: passed
// options: --threads 4
#define TBB_PREVIEW_MEMORY_POOL 1
#include <oneapi/tbb/concurrent_queue.h>
#include <oneapi/tbb/flow_graph.h>
#include <oneapi/tbb/memory_pool.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/queuing_rw_mutex.h>
#include <oneapi/tbb/task.h>
#include <oneapi/tbb/task_scheduler_observer.h>

#include <memory>

#include "team.h"

constexpr int kParts = 16;

// The limit on tokens keeps a buffer from being filled while it is in use.
static int64_t by_pipeline(const ppc_input *in) {
  int64_t buffers[3];
  int next = 0;
  int64_t sum = 0;
  const auto fill = [&](tbb::flow_control &control) {
    if (next == kParts) control.stop();
    int64_t *buffer = &buffers[next % 3];
    *buffer = next++;
    return buffer;
  };
  const auto add = [&](int64_t *buffer) {
    return &(*buffer = sum_of_part(in, static_cast<int>(*buffer), kParts));
  };
  tbb::parallel_pipeline(3,
                         tbb::make_filter<void, int64_t *>(tbb::filter_mode::serial_in_order, fill),
                         tbb::make_filter<int64_t *, int64_t *>(tbb::filter_mode::parallel, add),
                         tbb::make_filter<int64_t *, void>(tbb::filter_mode::serial_in_order,
                                                           [&](int64_t *part) { sum += *part; }));
  return sum;
}

static int64_t by_graph(const ppc_input *in) {
  int64_t sum = 0;
  tbb::flow::graph graph;
  tbb::flow::function_node<int, int64_t> parts(
      graph, tbb::flow::unlimited, [&](int part) { return sum_of_part(in, part, kParts); });
  tbb::flow::function_node<int64_t, int64_t> total(
      graph, tbb::flow::serial, [&](int64_t part) { return sum += part; },
      tbb::flow::node_priority_t{1});
  tbb::flow::make_edge(parts, total);
  for (int part = 0; part < kParts; part++) parts.try_put(part);
  graph.wait_for_all();
  return sum;
}

static int64_t by_enqueue(const ppc_input *in) {
  static tbb::concurrent_bounded_queue<int64_t *> queue;
  int64_t parts[kParts];
  queue.set_capacity(2);
  tbb::task_group group;
  for (int part = 0; part < kParts; part++) {
    const auto job = [&, part] { queue.push(&(parts[part] = sum_of_part(in, part, kParts))); };
    part % 2 ? tbb::this_task_arena::enqueue(job) : tbb::this_task_arena::enqueue(group.defer(job));
  }
  int64_t sum = 0;
  for (int i = 0; i < kParts; i++) {
    int64_t *part = nullptr;
    queue.pop(part);
    sum += *part;
  }
  group.wait();
  return sum;
}

static int64_t by_lock(const ppc_input *in) {
  tbb::queuing_rw_mutex mutex;
  tbb::memory_pool<std::allocator<char>> pool;
  auto *sum = new (scalable_malloc(sizeof(int64_t))) int64_t{0};
  tbb::parallel_for(0, kParts, [&](int part) {
    auto *own = new (pool.malloc(sizeof(int64_t))) int64_t{sum_of_part(in, part, kParts)};
    tbb::queuing_rw_mutex::scoped_lock lock;
    if (!lock.try_acquire(mutex, false)) lock.acquire(mutex, false);
    int64_t before = *sum;
    if (!lock.upgrade_to_writer()) before = *sum;
    scalable_free(std::exchange(sum, new (scalable_malloc(sizeof *sum)) int64_t{before + *own}));
    lock.downgrade_to_reader();
    *own = *sum;
    lock.release();
    pool.free(own);
  });
  return *std::unique_ptr<int64_t, void (*)(void *)>(sum, scalable_free);
}

static int64_t by_suspension(const ppc_input *in) {
  int64_t parts[kParts];
  std::atomic<int64_t> sum = 0;
  tbb::parallel_for(0, kParts, [&](int part) {
    tbb::task::suspend([&](tbb::task::suspend_point point) {
      tbb::this_task_arena::enqueue([&, part, point] {
        parts[part] = sum_of_part(in, part, kParts);
        tbb::task::resume(point);
      });
    });
    sum.fetch_add(parts[part], std::memory_order_relaxed);
  });
  return sum;
}

struct Visits : tbb::task_scheduler_observer {
  void on_scheduler_entry(bool) override { count.fetch_add(step, std::memory_order_relaxed); }
  int step = 1;
  std::atomic<int> count = 0;
};

static bool run(ppc_task *task) {
  Visits visits;
  visits.observe(true);
  task->out->sum = by_pipeline(task->in);
  visits.observe(false);
  for (const auto way : {by_graph, by_enqueue, by_lock, by_suspension}) {
    if (way(task->in) != task->out->sum) return false;
  }
  return visits.count > 0;
}

PPC_TASK(.validation = validation, .run = run);
