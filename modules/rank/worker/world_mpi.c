#include <mpi.h>

#include "rank/worker/binding.h"
#include "rank/worker/mpi_lifetime.h"
#include "rank/worker/world.h"

// The worker's own traffic stays out of the task's sight.
static MPI_Comm private_world;
static bool has_own_core;

static void bind_rank(int share) {
  if (!PPC_IS_TIMED) return;
  MPI_Comm host;
  int index = 0;
  int neighbours = 0;
  PMPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
  PMPI_Comm_rank(host, &index);
  PMPI_Comm_size(host, &neighbours);
  cpu_set_t of_host = ppc_own_processors();
  PMPI_Allreduce(MPI_IN_PLACE, &of_host, sizeof of_host, MPI_BYTE, MPI_BOR, host);
  PMPI_Comm_free(&host);
  has_own_core = ppc_bind_rank(&of_host, index, neighbours, share);
}

void ppc_world_start(int threads, int *rank, int *ranks) {
  ppc_mpi_start(threads);
  ppc_mpi_report_errors();
  PMPI_Comm_dup(MPI_COMM_WORLD, &private_world);
  bind_rank(threads ? threads : 1);
  PMPI_Comm_rank(MPI_COMM_WORLD, rank);
  PMPI_Comm_size(MPI_COMM_WORLD, ranks);
}

bool ppc_world_agree(bool mine) {
  int vote = mine;
  int all = 0;
  PMPI_Allreduce(&vote, &all, 1, MPI_INT, MPI_LAND, private_world);
  return all;
}

void ppc_world_begin(const ppc_wire_case *header) { PMPI_Barrier(private_world); }

void ppc_world_finish(ppc_wire_done *done) {
  PMPI_Barrier(private_world);
  if (done) done->has_own_core = has_own_core;
}
