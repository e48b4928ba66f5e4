#include <mpi.h>
#include <sched.h>

#include "rank/link/fault.h"
#include "rank/worker/mpi_lifetime.h"
#include "rank/worker/world.h"

// The worker's own traffic stays out of the task's sight.
static MPI_Comm private_world;
static bool has_own_core;

static void on_mpi_error(MPI_Comm *comm, int *code, ...) {
  char text[MPI_MAX_ERROR_STRING] = "";
  int length = 0;
  PMPI_Error_string(*code, text, &length);
  ppc_fault_report(PPC_FAULT_MPI_ERROR, *code, NULL, text);
}

// Gives each rank of a host so many processors, unless the launcher has done so or there are too
// few.
static void pin(int share) {
  MPI_Comm host;
  int index = 0;
  int neighbours = 0;
  PMPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &host);
  PMPI_Comm_rank(host, &index);
  PMPI_Comm_size(host, &neighbours);
  cpu_set_t own;
  cpu_set_t all;
  sched_getaffinity(0, sizeof own, &own);
  PMPI_Allreduce(&own, &all, sizeof own, MPI_BYTE, MPI_BOR, host);
  PMPI_Comm_free(&host);
  has_own_core = CPU_COUNT(&all) >= neighbours * share && CPU_COUNT(&own) >= share;
  if (!has_own_core || !CPU_EQUAL(&own, &all)) return;
  CPU_ZERO(&own);
  for (int processor = 0, seen = 0; processor < CPU_SETSIZE; processor++) {
    if (CPU_ISSET(processor, &all) && seen++ / share == index) CPU_SET(processor, &own);
  }
  sched_setaffinity(0, sizeof own, &own);
}

void ppc_world_start(int threads, int *rank, int *ranks) {
  ppc_mpi_start(threads);
  MPI_Errhandler handler;
  PMPI_Comm_create_errhandler(on_mpi_error, &handler);
  PMPI_Comm_set_errhandler(MPI_COMM_WORLD, handler);
  PMPI_Comm_set_errhandler(MPI_COMM_SELF, handler);
  PMPI_Comm_dup(MPI_COMM_WORLD, &private_world);
  pin(threads ? threads : 1);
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
