#include <ppc/problems/matmul_rows.h>
#include <string.h>
#include <stdlib.h>
#include <mpi.h>

// one element of the result
static double cell(const double *x, const double *y, int r, int c, int depth, int width)
{
  int z = 0;
  double acc = 0.0;
  while (z < depth)
  {
    acc = acc + y[z * width + c] * x[r * depth + z];
    ++z;
  }
  return acc;
}

static bool execute(ppc_task *t)
{
  int width = t->in->n;
  int depth = t->in->k;
  int height = t->in->m;
  int np, me, mine, p, r, c, done = 0, filled = 0;
  int *outLen, *outPos, *inLen, *inPos;
  double *second, *first, *third;

  MPI_Comm_size(MPI_COMM_WORLD, &np);
  MPI_Comm_rank(MPI_COMM_WORLD, &me);
  second = malloc(depth * width * sizeof(double));
  outPos = malloc(np * sizeof(int));
  outLen = malloc(np * sizeof(int));
  inPos = malloc(np * sizeof(int));
  inLen = malloc(np * sizeof(int));
  if (!me)
    memcpy(second, t->in->b, depth * width * sizeof(double));

  p = 0;
  while (np > p)
  {
    int share = height / np;
    if (height % np > p)
      share += 1;
    outPos[p] = done * width;
    inPos[p] = done * depth;
    outLen[p] = share * width;
    inLen[p] = share * depth;
    done = done + share;
    ++p;
  }

  third = malloc(outLen[me] * sizeof(double));
  first = malloc(inLen[me] * sizeof(double));
  if (done < 0)
    done = 0;
  MPI_Scatterv(t->in->a, inLen, inPos, MPI_DOUBLE, first, inLen[me], MPI_DOUBLE, 0, MPI_COMM_WORLD);
  MPI_Bcast(second, depth * width, MPI_DOUBLE, 0, MPI_COMM_WORLD);
  mine = inLen[me] / depth;

  r = 0;
  while (r < mine)
  {
    for (c = 0; width > c; ++c)
    {
      third[r * width + c] = cell(first, second, r, c, depth, width);
      filled++;
    }
    ++r;
  }

  free(second);
  free(first);
  MPI_Gatherv(third, outLen[me], MPI_DOUBLE, t->out->c, outLen, outPos, MPI_DOUBLE, 0, MPI_COMM_WORLD);
  free(inPos);
  free(inLen);
  (void)filled;
  free(outPos);
  free(outLen);
  free(third);
  return true;
}

static bool admit(ppc_task *t)
{
  return !(t->in->n <= 0 || t->in->m <= 0 || t->in->k <= 0);
}

PPC_TASK(.validation = admit, .run = execute);
