#include "judge/compile/toolchains.h"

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

const char *ppc_missing_for_openacc(void) {
  return was_built("libppc_emulator.so") ? NULL
                                         : "ppc was not built with GCC 12; build it with that";
}

const char *ppc_missing_for_gpu(void) {
  if (exists(PPC_COMPILER_HEADERS "/../accel/nvptx-none/mkoffload")) return NULL;
  return "GCC cannot compile for the GPU; install gcc-12-offload-nvptx";
}

const char *ppc_missing_for_fortran(bool uses_mpi) {
  if (uses_mpi && strcmp(PPC_MPI_NAME, "mpich") != 0)
    return "Open MPI's Fortran calls go around the monitor; build ppc for MPICH";
  return exists(PPC_FORTRAN_COMPILER) ? NULL : "the Fortran compiler is missing; install gfortran";
}

bool ppc_has_gpu(void) {
  const char *wish = g_getenv("PPC_GPU");
  return wish && *wish ? strcmp(wish, "0") != 0 : exists("/dev/nvidiactl");
}
