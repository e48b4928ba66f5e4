#include "rank/worker/arena.h"

#include <dlfcn.h>

#include "rank/worker/tbb_arena.h"

static __typeof__(ppc_run_in_arena) *run_in_arena;

void ppc_adopt_arena(void *library) {
  *(void **)&run_in_arena = dlsym(library, "ppc_run_in_arena");
}

bool ppc_run_stage_in_arena(ppc_stage stage, ppc_task *task) {
  return run_in_arena ? run_in_arena(stage, task) : stage(task);
}
