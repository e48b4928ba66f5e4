// Each rank gets a band of rows, and fetches the row above and the row below from its neighbours.
#include <mpi.h>
#include <ppc/problems/sobel.h>

#include "kernels/filter_bands.h"
#include "pixel.h"

static bool validation(ppc_task *task) { return size_is_valid(task->in); }

// `band` has a spare row at each end. At the image's border, the neighbour is MPI_PROC_NULL.
static void exchange_halos(uint8_t *band, int rows, int width, int above, int below) {
  uint8_t *first = band + width;
  uint8_t *last = band + rows * width;
  MPI_Request requests[4];
  MPI_Status statuses[4];
  MPI_Irecv(band, width, MPI_UINT8_T, above, 0, MPI_COMM_WORLD, &requests[0]);
  MPI_Irecv(last + width, width, MPI_UINT8_T, below, 0, MPI_COMM_WORLD, &requests[1]);
  MPI_Isend(first, width, MPI_UINT8_T, above, 0, MPI_COMM_WORLD, &requests[2]);
  MPI_Isend(last, width, MPI_UINT8_T, below, 0, MPI_COMM_WORLD, &requests[3]);
  MPI_Waitall(4, requests, statuses);
}

static bool run(ppc_task *task) {
  filter_in_bands(task, exchange_halos);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
