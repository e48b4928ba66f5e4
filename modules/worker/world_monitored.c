#include <mpi.h>

#include "monitor/monitor.h"
#include "monitor/spoil.h"
#include "worker/world.h"

void ppc_world_start(int *rank, int *ranks) {
  PMPI_Init(NULL, NULL);
  ppc_monitor_start();
  PMPI_Comm_rank(MPI_COMM_WORLD, rank);
  PMPI_Comm_size(MPI_COMM_WORLD, ranks);
}

bool ppc_world_agree(bool mine) { return ppc_monitor_meet(mine); }

void ppc_world_finish(void) { ppc_monitor_finish(); }

void ppc_world_spoil(int direction) { ppc_spoil_start(direction); }
