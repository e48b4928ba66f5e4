#include <mpi.h>

#include "rank/monitor/monitor.h"
#include "rank/monitor/spoil.h"
#include "rank/worker/mpi_lifetime.h"
#include "rank/worker/world.h"

void ppc_world_start(int threads, int *rank, int *ranks) {
  ppc_mpi_start(threads);
  ppc_monitor_start();
  ppc_monitor_close_buffers();
  if (threads) ppc_monitor_expect_threads();
  PMPI_Comm_rank(MPI_COMM_WORLD, rank);
  PMPI_Comm_size(MPI_COMM_WORLD, ranks);
}

bool ppc_world_agree(bool mine) { return ppc_monitor_meet(mine); }

void ppc_world_begin(const ppc_wire_case *header) { ppc_spoil_start(header ? header->spoil : 0); }

void ppc_world_finish(ppc_wire_done *done) { ppc_monitor_finish(); }
