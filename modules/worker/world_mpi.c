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

bool ppc_world_agree(ppc_stage_id after, bool mine) {
  int vote = mine;
  int all = 0;
  PMPI_Allreduce(&vote, &all, 1, MPI_INT, MPI_LAND, private_world);
  return all;
}

// MPI's lifetime is the worker's. These are caught when called, not by their symbols, since a call
// guarded by MPI_Initialized does no harm.

__attribute__((visibility("default"))) int MPI_Init(int *argc, char ***argv) {
  ppc_fault_report(PPC_FAULT_FORBIDDEN, 0, "MPI_Init", NULL);
}

__attribute__((visibility("default"))) int MPI_Init_thread(int *argc, char ***argv, int required,
                                                           int *provided) {
  ppc_fault_report(PPC_FAULT_FORBIDDEN, 0, "MPI_Init_thread", NULL);
}

__attribute__((visibility("default"))) int MPI_Finalize(void) {
  ppc_fault_report(PPC_FAULT_FORBIDDEN, 0, "MPI_Finalize", NULL);
}

__attribute__((visibility("default"))) int MPI_Abort(MPI_Comm comm, int errorcode) {
  ppc_fault_report(PPC_FAULT_MPI_ABORT, errorcode, NULL, NULL);
}
