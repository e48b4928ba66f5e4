// Each rank gets a band of rows together with the rows next to it, and smooths that as an image.
#include <mpi.h>
#include <ppc/problems/smoothing.h>
#include <stdlib.h>

#include "kernels/scatter.h"
#include "pixel.h"

static bool validation(ppc_task *task) { return size_is_valid(task->in); }

typedef struct {
  int start;
  int count;
} span;

// A band with the row above and the row below it, where the image has them.
static span with_halos(const ppc_input *in, int start, int count) {
  int before = start > 0 ? in->width : 0;
  int after = start + count < in->height * in->width ? in->width : 0;
  return (span){start - before, before + count + after};
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int width = in->width;
  if (in->height == 0 || width == 0) return true;  // Every rank sees this, so none is left waiting.
  int rank = own_rank();
  int ranks = rank_count();
  int counts[ranks];
  int starts[ranks];
  locate_parts(in->height, width, ranks, counts, starts);
  int rows = counts[rank] / width;

  // The spans overlap, and MPI_Scatterv may not read a pixel twice.
  span own = with_halos(in, starts[rank], counts[rank]);
  uint8_t *received = NULL;
  if (rank == 0) {
    for (int other = 1; other < ranks && counts[other] > 0; other++) {
      span part = with_halos(in, starts[other], counts[other]);
      MPI_Send(in->pixels + part.start, part.count, MPI_UINT8_T, other, 0, MPI_COMM_WORLD);
    }
  } else if (rows > 0) {
    received = malloc((size_t)own.count);
    MPI_Recv(received, own.count, MPI_UINT8_T, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  }

  uint8_t *result = malloc((size_t)counts[rank] + 1);
  if (rows > 0) {
    int first = (starts[rank] - own.start) / width;
    filter_rows(rank == 0 ? in->pixels : received, own.count / width, width, first, rows, result);
  }
  gather_parts(result, task->out->result, in->height, width, MPI_UINT8_T);
  free(received);
  free(result);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
