#include <ppc/problems/matmul_rows.h>

#include <mpi.h>
#include <stdlib.h>

static void mat_mul(double* A, double* B, double* C, int rows, int inner, int cols) {
  for (int i = 0; i < rows; ++i)
    for (int p = 0; p < inner; ++p)
      for (int j = 0; j < cols; ++j)
        C[i * cols + j] += A[i * inner + p] * B[p * cols + j];
}

// every process tells how much it has, the root makes the offsets
static void exchange_sizes(int mine, int* counts, int* displs, int size) {
  MPI_Allgather(&mine, 1, MPI_INT, counts, 1, MPI_INT, MPI_COMM_WORLD);
  displs[0] = 0;
  for (int i = 1; i < size; ++i)
    displs[i] = displs[i - 1] + counts[i - 1];
}

static bool run(ppc_task* task) {
  const int m = task->in->m;
  const int n = task->in->n;
  const int k = task->in->k;
  int rank = 0, size = 0;
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);

  int my_rows = m / size;
  if (rank == size - 1)
    my_rows += m % size;

  int* counts = (int*)calloc(size, sizeof(int));
  int* displs = (int*)calloc(size, sizeof(int));
  double* A = (double*)calloc(my_rows * k + 1, sizeof(double));
  double* B = (double*)calloc(k * n, sizeof(double));
  double* C = (double*)calloc(my_rows * n + 1, sizeof(double));

  exchange_sizes(my_rows * k, counts, displs, size);
  MPI_Scatterv(task->in->a, counts, displs, MPI_DOUBLE,
               A, my_rows * k, MPI_DOUBLE, 0, MPI_COMM_WORLD);

  if (rank == 0) {
    for (int i = 0; i < k * n; ++i)
      B[i] = task->in->b[i];
  }
  MPI_Bcast(B, k * n, MPI_DOUBLE, 0, MPI_COMM_WORLD);

  mat_mul(A, B, C, my_rows, k, n);

  exchange_sizes(my_rows * n, counts, displs, size);
  MPI_Gatherv(C, my_rows * n, MPI_DOUBLE,
              task->out->c, counts, displs, MPI_DOUBLE, 0, MPI_COMM_WORLD);

  free(counts); free(displs);
  free(A); free(B); free(C);
  return true;
}

static bool validation(ppc_task* task) {
  return (task->in->m > 0) && (task->in->n > 0) && (task->in->k > 0);
}

PPC_TASK(.validation = validation, .run = run);
