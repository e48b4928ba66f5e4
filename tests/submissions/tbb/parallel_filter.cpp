// The filter that adds must be serial. A lock for reading keeps no other reader out.
// expect: race
// message: It was allocated at tbb/parallel_filter.cpp:12
// options: --threads 4
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/queuing_rw_mutex.h>
#include <oneapi/tbb/scalable_allocator.h>

#include "team.h"

static bool run(ppc_task *task) {
  auto *sum = static_cast<int64_t *>(scalable_calloc(1, sizeof(int64_t)));
  tbb::queuing_rw_mutex mutex;
  constexpr int kParts = 16;
  int next = 0;
  const auto count = [&](tbb::flow_control &control) {
    if (next == kParts) control.stop();
    return next++;
  };
  const auto add = [&](int part) {
    const int64_t own = sum_of_part(task->in, part, kParts);
    const tbb::queuing_rw_mutex::scoped_lock lock(mutex, false);
    *sum += own;  // here
  };
  tbb::parallel_pipeline(8, tbb::make_filter(tbb::filter_mode::serial_in_order, count),
                         tbb::make_filter(tbb::filter_mode::parallel, add));
  task->out->sum = *sum;
  scalable_free(sum);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
