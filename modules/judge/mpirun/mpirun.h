// Any MPI program under the monitor. It is the user's own, so it runs outside the sandbox, with the
// user's environment and standard streams.
#pragma once

#include "base/error.h"
#include "judge/result/result.h"

enum { PPC_MPIRUN_MAX_RANKS = 256 };

typedef struct {
  char **words;  // the program and its arguments
  int ranks;
  bool has_seed;
  uint64_t seed;
  double timeout_seconds;  // 0 for none
  bool traced;
} ppc_mpirun_request;

// Returns as ppc_judge does.
ppc_result *ppc_mpirun(const ppc_mpirun_request *request, GError **error);
