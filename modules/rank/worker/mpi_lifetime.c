// MPI's lifetime is the worker's. These are caught when called, not by their symbols, since a call
// guarded by MPI_Initialized does no harm.
#include "rank/worker/mpi_lifetime.h"

#include <mpi.h>
#include <stddef.h>

#include "rank/link/fault.h"

void ppc_mpi_start(int threads) {
  PMPI_Init_thread(NULL, NULL, threads ? MPI_THREAD_MULTIPLE : MPI_THREAD_SINGLE, &(int){0});
}

static void on_mpi_error(MPI_Comm *comm, int *code, ...) {
  char text[MPI_MAX_ERROR_STRING] = "";
  int length = 0;
  PMPI_Error_string(*code, text, &length);
  ppc_fault_report(PPC_FAULT_MPI_ERROR, *code, NULL, text);
}

void ppc_mpi_report_errors(void) {
  MPI_Errhandler handler;
  PMPI_Comm_create_errhandler(on_mpi_error, &handler);
  PMPI_Comm_set_errhandler(MPI_COMM_WORLD, handler);
  PMPI_Comm_set_errhandler(MPI_COMM_SELF, handler);
}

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
