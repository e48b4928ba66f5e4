// Each rank gets a band of the columns of b and all of a, and returns the same band of c.
// A band's starts travel as they are, and whoever receives them shifts them to their new place.
#include <mpi.h>

#include "sparse.h"

// Band r is the `sizes[r]` columns from `firsts[r]` on. It may be empty.
typedef struct {
  int rank;
  int ranks;
  int *sizes;
  int *firsts;
} bands;

static bool validation(ppc_task *task) { return sizes_are_valid(task->in); }

static matrix scatter_b(const ppc_input *in, const bands *split) {
  int counts[split->ranks];
  int offsets[split->ranks];
  for (int r = 0; split->rank == 0 && r < split->ranks; r++) {
    offsets[r] = in->b_starts[split->firsts[r]];
    counts[r] = in->b_starts[split->firsts[r] + split->sizes[r]] - offsets[r];
  }
  int count = 0;
  MPI_Scatter(counts, 1, MPI_INT, &count, 1, MPI_INT, 0, MPI_COMM_WORLD);

  matrix band = new_matrix(split->sizes[split->rank], count);
  MPI_Scatterv(in->b_starts, split->sizes, split->firsts, MPI_INT, band.starts, band.columns,
               MPI_INT, 0, MPI_COMM_WORLD);
  MPI_Scatterv(in->b_indices, counts, offsets, MPI_INT, band.rows, count, MPI_INT, 0,
               MPI_COMM_WORLD);
  MPI_Scatterv(in->b_values, counts, offsets, MPI_C_DOUBLE_COMPLEX, band.values, count,
               MPI_C_DOUBLE_COMPLEX, 0, MPI_COMM_WORLD);
  // Backwards, so that the first start is the last to change.
  for (int j = band.columns - 1; j >= 0; j--) band.starts[j] -= band.starts[0];
  band.starts[band.columns] = count;
  return band;
}

// The root of a broadcast only reads its buffer, so the input itself can serve.
static matrix broadcast_a(const ppc_input *in, int rank) {
  matrix a = rank == 0 ? input_a(in) : new_matrix(in->k, in->a_count);
  MPI_Bcast(a.starts, in->k + 1, MPI_INT, 0, MPI_COMM_WORLD);
  MPI_Bcast(a.rows, in->a_count, MPI_INT, 0, MPI_COMM_WORLD);
  MPI_Bcast(a.values, in->a_count, MPI_C_DOUBLE_COMPLEX, 0, MPI_COMM_WORLD);
  return a;
}

static void gather_c(ppc_task *task, const bands *split, matrix band) {
  ppc_output *out = task->out;
  int count = entry_count(band);
  int counts[split->ranks];
  int offsets[split->ranks];
  MPI_Gather(&count, 1, MPI_INT, counts, 1, MPI_INT, 0, MPI_COMM_WORLD);
  MPI_Gatherv(band.starts, band.columns, MPI_INT, out->c_starts, split->sizes, split->firsts,
              MPI_INT, 0, MPI_COMM_WORLD);
  if (split->rank == 0) {
    int total = 0;
    for (int r = 0; r < split->ranks; r++) {
      offsets[r] = total;
      for (int j = 0; j < split->sizes[r]; j++) out->c_starts[split->firsts[r] + j] += total;
      total += counts[r];
    }
    out->c_starts[task->in->n] = total;
    out->c_indices = ppc_output_alloc(task, (size_t)total, sizeof(int));
    out->c_values = ppc_output_alloc(task, (size_t)total, sizeof(double complex));
  }
  MPI_Gatherv(band.rows, count, MPI_INT, out->c_indices, counts, offsets, MPI_INT, 0,
              MPI_COMM_WORLD);
  MPI_Gatherv(band.values, count, MPI_C_DOUBLE_COMPLEX, out->c_values, counts, offsets,
              MPI_C_DOUBLE_COMPLEX, 0, MPI_COMM_WORLD);
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  int sizes[ranks];
  int firsts[ranks];
  for (int r = 0, first = 0; r < ranks; first += sizes[r++]) {
    sizes[r] = in->n / ranks + (r < in->n % ranks);
    firsts[r] = first;
  }
  bands split = {rank, ranks, sizes, firsts};

  matrix b = scatter_b(in, &split);
  matrix a = broadcast_a(in, rank);
  matrix c = new_product(a, b, in->m);
  gather_c(task, &split, c);

  free_matrix(b);
  if (rank != 0) free_matrix(a);
  free_matrix(c);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
