// Each rank labels a band of rows, and rank 0 joins the pieces that touch across the cuts.
#include <mpi.h>
#include <ppc/problems/component_labels.h>
#include <stdlib.h>

#include "kernels/band_labels.h"

static bool validation(ppc_task *task) { return size_is_valid(task->in); }

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int width = in->width;
  if (in->height == 0 || width == 0) return true;  // Every rank sees this, so none is left waiting.
  int32_t *labels = label_own_band(in);
  int32_t *all = task->out->labels;
  gather_parts(labels, all, in->height, width, MPI_INT32_T);
  free(labels);
  if (own_rank() == 0) {
    int ranks = rank_count();
    int counts[ranks];
    int starts[ranks];
    locate_parts(in->height, width, ranks, counts, starts);
    // The forest remembers every join, so one visit to each cut does however a component winds.
    for (int below = 1; below < ranks && counts[below] > 0; below++) {
      join_rows(all, all + starts[below], all + starts[below] - width, width);
    }
    flatten(all, in->height * width);
  }
  return true;
}

PPC_TASK(.validation = validation, .run = run);
