// Starts MPI as PMPI_Init_thread does, or with a negative level as PMPI_Init.
//
// MPICH's ranks spin at its first barriers without calling anything. With more ranks than cores,
// that was half of a launch. So a timer looks for such a loop, and puts it to sleep.
#pragma once

int ppc_start_mpi(int *argc, char ***argv, int required, int *provided);
