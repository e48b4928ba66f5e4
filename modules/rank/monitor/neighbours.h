// A rank's neighbours in a communicator's topology.
#pragma once

#include <mpi.h>
#include <stdbool.h>

// In the order of the blocks of a neighbourhood collective. The caller frees them.
int *ppc_neighbours(MPI_Comm comm, bool sources, int *count);
