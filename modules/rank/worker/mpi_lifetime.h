// MPI's lifetime is the worker's. A task must leave it alone, and a whole program is shown one of
// its own.
#pragma once

// With `threads`, any thread may call MPI.
void ppc_mpi_start(int threads);

// As faults. The monitor has its own way.
void ppc_mpi_report_errors(void);

// These go around a program, which must call MPI_Init and MPI_Finalize in between. A worker without
// MPI lacks them.
__attribute__((weak)) void ppc_mpi_lend(void);
__attribute__((weak)) void ppc_mpi_take_back(void);
