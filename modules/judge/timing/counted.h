// One run of a case on the exact clock. It needs no second, since that would give the same.
#pragma once

#include "judge/run/job.h"

typedef struct {
  ppc_team team;
  double tick_seconds;
  ppc_wire_account *accounts;  // one for each rank; NULL unless the run gave the right answer
  double seconds;              // all four stages, on the slowest rank
  double busy;                 // These are explained at ppc_wire_account, and are of all ranks.
  double work;
  double span;
} ppc_counted;

void ppc_counted_clear(ppc_counted *run);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ppc_counted, ppc_counted_clear)

static inline double ppc_seconds_of(uint64_t picoseconds) { return (double)picoseconds / 1e12; }

// For what must not depend on the course's cluster.
extern const ppc_cluster ppc_free_network;

// Hosts of 3 GHz on that network, on which no run is stopped.
ppc_wire_cluster ppc_hosts_on(const ppc_cluster *network);

// Something that has been built for PPC_SIMULATED.
typedef struct {
  const ppc_workdir *workdir;
  const ppc_technology *technology;
  const ppc_object *object;
} ppc_program;

// If the program fails, that goes to `failure`.
bool ppc_count(ppc_program program, ppc_team team, const ppc_wire_cluster *hosts, ppc_case *test,
               ppc_counted *run, ppc_finding **failure, GError **error);
