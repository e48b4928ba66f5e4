// MPICH's module mpi_f08 calls PMPI_ functions, and so would go around the monitor and the cluster.
#pragma once

// Sends those calls to the MPI_ names, if the bindings are loaded.
void ppc_redirect_fortran_calls(void);
