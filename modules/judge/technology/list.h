// Each entry is a directory in judge/backends, which defines ppc_NAME_backend.
#pragma once

#define PPC_BACKENDS(ENTRY) \
  ENTRY(seq) ENTRY(mpi) ENTRY(omp) ENTRY(threads) ENTRY(tbb) ENTRY(all) ENTRY(acc) ENTRY(hmpp)
