#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <mpi.h>

typedef struct {
  double value;
  int pos;
} MinLoc;

MinLoc find_min(const double *vec, int len, int shift) {
  MinLoc m;
  m.value = INFINITY;
  m.pos = 0;
  for (int i = 1; i < len; ++i) {
    if (fabs(vec[i] - vec[i - 1]) < m.value) {
      m.value = fabs(vec[i] - vec[i - 1]);
      m.pos = shift + i - 1;
    }
  }
  return m;
}

int main(int argc, char *argv[]) {
  int rank, size, n = argc - 1;
  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  if (n < 2 || n < size) {
    if (rank == 0) printf("Give more numbers as arguments\n");
    MPI_Finalize();
    return 1;
  }

  double *vec = calloc(n, sizeof(double));
  double *buf = calloc(n + 1, sizeof(double));
  int *counts = calloc(size, sizeof(int));
  int *displs = calloc(size, sizeof(int));
  for (int i = 0; rank == 0 && i < n; ++i) vec[i] = atof(argv[i + 1]);
  for (int i = 0; i < size; ++i) {
    displs[i] = i * (n / size);
    counts[i] = (i == size - 1) ? n - displs[i] : n / size;
  }
  int len = counts[rank];
  MPI_Scatterv(vec, counts, displs, MPI_DOUBLE, buf, len, MPI_DOUBLE, 0, MPI_COMM_WORLD);

  if (rank != 0) MPI_Send(&buf[0], 1, MPI_DOUBLE, rank - 1, 0, MPI_COMM_WORLD);
  if (rank != size - 1) {
    MPI_Recv(&buf[len], 1, MPI_DOUBLE, rank + 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    len++;
  }

  MinLoc local = find_min(buf, len, displs[rank]);
  MinLoc global;
  MPI_Reduce(&local, &global, 1, MPI_DOUBLE_INT, MPI_MINLOC, 0, MPI_COMM_WORLD);
  if (rank == 0) printf("min |a[i+1]-a[i]| = %g, i = %d\n", global.value, global.pos);

  free(vec); free(buf); free(counts); free(displs);
  MPI_Finalize();
  return 0;
}
