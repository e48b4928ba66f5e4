#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

#include "rank/monitor/monitor.h"
#include "rank/monitor/spoil.h"
#include "rank/monitor/start.h"
#include "rank/worker/world.h"

void ppc_world_start(int threads, int *rank, int *ranks) {
  ppc_start_mpi(NULL, NULL, threads ? MPI_THREAD_MULTIPLE : MPI_THREAD_SINGLE, &(int){0});
  ppc_monitor_start();
  ppc_monitor_close_buffers();
  if (threads) ppc_monitor_expect_threads();
  PMPI_Comm_rank(MPI_COMM_WORLD, rank);
  PMPI_Comm_size(MPI_COMM_WORLD, ranks);
}

// The generators and the peak of memory start again, as in a new process.
void ppc_world_narrow(int ranks) {
  ppc_monitor_narrow_world(ranks);
  srandom(1);
  seed48((unsigned short[3]){0});
  FILE *counters = fopen("/proc/self/clear_refs", "we");
  if (!counters) return;
  fputs("5", counters);
  fclose(counters);
}

bool ppc_world_agree(bool mine) { return ppc_monitor_meet(mine); }

void ppc_world_begin(const ppc_wire_case *header) { ppc_spoil_start(header ? header->spoil : 0); }

void ppc_world_finish(ppc_wire_done *done) { ppc_monitor_finish(); }
