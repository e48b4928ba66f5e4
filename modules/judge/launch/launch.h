// Starting workers: in the sandbox, in the simulator, or through the user's own launcher.
#pragma once

#include "judge/conditions/conditions.h"
#include "judge/debuginfo/locator.h"
#include "judge/sandbox/jail.h"
#include "judge/technology/technology.h"
#include "wire/account.h"

enum { PPC_MAX_RANKS = 64 };

// Where offloaded code runs.
typedef enum {
  PPC_NO_DEVICE,
  PPC_EMULATED_DEVICE,  // on the host, in memory of its own
  PPC_HOST_AS_DEVICE,   // in the host's memory
  PPC_GPU_DEVICE,
} ppc_device;

typedef struct ppc_launch {
  const ppc_workspace *workspace;
  const char *directory;
  const ppc_limits *limits;
  bool uses_mpi;
  bool sanitized;    // and, with MPI, monitored
  bool finds_races;  // instead
  bool is_simulated;
  ppc_wire_cluster cluster;  // then
  char **launcher;           // the user's own, or NULL
  ppc_locator *locator;
  int ranks;
  int threads;  // in each rank; 0 for a technology without threads
  ppc_device device;
  const ppc_api *const *apis;  // up to a NULL
} ppc_launch;

static inline bool ppc_launch_is_timed(const ppc_launch *launch) {
  return !launch->sanitized && !launch->finds_races;
}

// How many processes and threads the task may start.
unsigned ppc_launch_allowance(const ppc_launch *launch);

// The workers connect to `socket`. `scratch` is theirs to write to, and `directory` is shared by
// all hosts.
ppc_jail *ppc_launch_here(const ppc_launch *launch, const char *scratch, const char *socket,
                          GError **error);
ppc_jail *ppc_launch_remotely(const ppc_launch *launch, const char *directory, const char *socket,
                              GError **error);
