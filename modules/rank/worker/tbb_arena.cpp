#include "rank/worker/tbb_arena.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/task_arena.h>

bool ppc_run_in_arena(ppc_stage stage, ppc_task *task) {
  static const tbb::global_control limit(tbb::global_control::max_allowed_parallelism,
                                         ppc_num_threads());
  static tbb::task_arena arena(ppc_num_threads());
  return arena.execute([&] { return stage(task); });
}
