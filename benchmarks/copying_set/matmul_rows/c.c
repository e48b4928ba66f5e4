#include <mpi.h>
#include <ppc/problems/matmul_rows.h>
#include <stdlib.h>

static MPI_Datatype RowType(int length) {
  MPI_Datatype type;
  MPI_Type_contiguous(length, MPI_DOUBLE, &type);
  MPI_Type_commit(&type);
  return type;
}

static double Dot(const double *restrict x, const double *restrict y, int length) {
  double even = 0.0, odd = 0.0;
  int i = 0;
  for (; i + 1 < length; i += 2) {
    even += x[i] * y[i];
    odd += x[i + 1] * y[i + 1];
  }
  if (i < length) even += x[i] * y[i];
  return even + odd;
}

static bool Validation(ppc_task *task) {
  const ppc_input *in = task->in;
  return in->m > 0 && in->n > 0 && in->k > 0;
}

static bool Run(ppc_task *task) {
  const ppc_input *in = task->in;
  int size, rank;
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);

  // Counted in rows, so the same arrays serve for A and for C.
  int counts[size], displs[size + 1];
  for (int p = 0; p <= size; ++p) displs[p] = (int)((int64_t)in->m * p / size);
  for (int p = 0; p < size; ++p) counts[p] = displs[p + 1] - displs[p];
  MPI_Datatype a_row = RowType(in->k), c_row = RowType(in->n);

  // B travels transposed: both factors are then read contiguously.
  double(*bt)[in->k] = malloc(in->n * sizeof *bt);
  if (rank == 0) {
    const double *src = in->b;
    for (int l = 0; l < in->k; ++l)
      for (int j = 0; j < in->n; ++j) bt[j][l] = *src++;
  }
  double(*a)[in->k] = malloc(counts[rank] * sizeof *a);
  double(*c)[in->n] = malloc(counts[rank] * sizeof *c);

  MPI_Scatterv(in->a, counts, displs, a_row, a, counts[rank], a_row, 0, MPI_COMM_WORLD);
  MPI_Bcast(bt, in->n, a_row, 0, MPI_COMM_WORLD);
  for (int i = 0; i < counts[rank]; ++i)
    for (int j = 0; j < in->n; ++j) c[i][j] = Dot(a[i], bt[j], in->k);
  MPI_Gatherv(c, counts[rank], c_row, task->out->c, counts, displs, c_row, 0, MPI_COMM_WORLD);

  MPI_Type_free(&a_row);
  MPI_Type_free(&c_row);
  free(c);
  free(a);
  free(bt);
  return true;
}

PPC_TASK(.validation = Validation, .run = Run);
