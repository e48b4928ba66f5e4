#include "compile/toolchains.h"

#include "base/config.h"
#include "base/files.h"

static bool exists(const char *path) { return g_file_test(path, G_FILE_TEST_EXISTS); }

static bool was_built(const char *name) {
  g_autofree char *path = ppc_installed_path("lib/ppc/%s", name);
  return exists(path);
}

const char *ppc_missing_for_tbb(void) {
  if (!was_built("libppc_tbb.so"))
    return "ppc was built without oneTBB; install libtbb-dev, and run scripts/setup";
  return exists(PPC_TBB_HEADER) ? NULL : "oneTBB is missing; install libtbb-dev";
}

const char *ppc_missing_for_races(void) {
  if (was_built("worker-serial-race")) return NULL;
  return "ppc was built without Clang's ThreadSanitizer; install clang and libclang-rt-dev, and "
         "run scripts/setup";
}

const char *ppc_missing_for_openmp_races(void) {
  if (ppc_missing_for_races()) return ppc_missing_for_races();
  if (!g_path_is_absolute(PPC_LIBOMP) || !g_path_is_absolute(PPC_ARCHER))
    return "ppc was built without LLVM's OpenMP; install libomp-dev, and run scripts/setup";
  if (exists(PPC_CLANG) && exists(PPC_LIBOMP) && exists(PPC_ARCHER)) return NULL;
  return "Clang or its OpenMP is missing; install clang and libomp-dev";
}
