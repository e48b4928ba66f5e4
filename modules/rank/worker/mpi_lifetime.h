#pragma once

// With `threads`, any thread may call MPI.
void ppc_mpi_start(int threads);
