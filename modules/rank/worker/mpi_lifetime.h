#pragma once

// With `threads`, any thread may call MPI.
void ppc_mpi_start(int threads);

// As faults. The monitor has its own way.
void ppc_mpi_report_errors(void);
