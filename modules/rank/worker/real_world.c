// What all worlds of real processes share.
#include <dlfcn.h>
#include <time.h>

#include "rank/worker/world.h"

void *ppc_world_load(const char *path) { return dlopen(path, RTLD_NOW | RTLD_LOCAL); }

uint64_t ppc_world_now_ns(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

void ppc_world_rest(void) {}
