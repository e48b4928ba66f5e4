/* Closest adjacent elements; the data is generated where it is used. */
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <mpi.h>

#define PER_RANK 250000

static void fill(double *x, int len, unsigned seed)
{
  srand(seed);
  while (len-- > 0)
    *x++ = 1e6 * rand() / RAND_MAX;
}

static int narrowest(const double *x, int len)
{
  int at = 0;
  for (int i = 1; i < len - 1; ++i)
    if (fabs(x[i] - x[i + 1]) < fabs(x[at] - x[at + 1]))
      at = i;
  return at;
}

int main(int argc, char *argv[])
{
  static double x[PER_RANK + 1];
  int me, np;
  MPI_Init(&argc, &argv);
  MPI_Comm_size(MPI_COMM_WORLD, &np);
  MPI_Comm_rank(MPI_COMM_WORLD, &me);
  fill(x, PER_RANK, 17u * me + 1);

  int prev = me == 0 ? MPI_PROC_NULL : me - 1;
  int next = me == np - 1 ? MPI_PROC_NULL : me + 1;
  MPI_Sendrecv(x, 1, MPI_DOUBLE, prev, 0, x + PER_RANK, 1, MPI_DOUBLE, next, 0,
               MPI_COMM_WORLD, MPI_STATUS_IGNORE);

  int at = narrowest(x, PER_RANK + (next != MPI_PROC_NULL));
  double gap = fabs(x[at] - x[at + 1]), least;
  MPI_Allreduce(&gap, &least, 1, MPI_DOUBLE, MPI_MIN, MPI_COMM_WORLD);

  int claim = gap == least ? me : np, winner;
  MPI_Allreduce(&claim, &winner, 1, MPI_INT, MPI_MIN, MPI_COMM_WORLD);
  if (me == winner)
    printf("position %ld: %.6f %.6f (gap %g)\n", (long)me * PER_RANK + at, x[at], x[at + 1], gap);

  MPI_Finalize();
  return 0;
}
