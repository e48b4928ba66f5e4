#include <mpi.h>

#include "wire/fault.h"
#include "worker/world.h"

// The worker's own traffic stays out of the task's sight.
static MPI_Comm private_world;

static void on_mpi_error(MPI_Comm *comm, int *code, ...) {
  char text[MPI_MAX_ERROR_STRING] = "";
  int length = 0;
  PMPI_Error_string(*code, text, &length);
  ppc_fault_report(PPC_FAULT_MPI_ERROR, *code, NULL, text);
}

void ppc_world_start(int *rank, int *ranks) {
  PMPI_Init(NULL, NULL);
  MPI_Errhandler handler;
  PMPI_Comm_create_errhandler(on_mpi_error, &handler);
  PMPI_Comm_set_errhandler(MPI_COMM_WORLD, handler);
  PMPI_Comm_set_errhandler(MPI_COMM_SELF, handler);
  PMPI_Comm_dup(MPI_COMM_WORLD, &private_world);
  PMPI_Comm_rank(MPI_COMM_WORLD, rank);
  PMPI_Comm_size(MPI_COMM_WORLD, ranks);
}

bool ppc_world_agree(bool mine) {
  int vote = mine;
  int all = 0;
  PMPI_Allreduce(&vote, &all, 1, MPI_INT, MPI_LAND, private_world);
  return all;
}

void ppc_world_finish(void) { PMPI_Barrier(private_world); }

void ppc_world_spoil(int direction) {}
