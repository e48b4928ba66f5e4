#include <time.h>
#include <stdlib.h>
#include <stdio.h>
#include <mpi.h>

#define LEN 900000

static int pick(int old, int cand, int *v);

/* the main process looks at the joints, the answers and the tail */
static int combine(int *v, int *answers, int pos, int np, int piece)
{
  int w = 1, t = np * piece - 1;
  while (np > w)
  {
    pos = pick(pos, piece * w - 1, v);
    pos = pick(pos, answers[w], v);
    ++w;
  }
  while (t < LEN - 1)
    pos = pick(pos, t++, v);
  return pos;
}

int main(int argc, char **argv)
{
  int *answers = NULL, *v = NULL, *mine;
  int me, np, piece, t, pos = 0, looked = 0;
  double t0;

  MPI_Init(&argc, &argv);
  MPI_Comm_rank(MPI_COMM_WORLD, &me);
  MPI_Comm_size(MPI_COMM_WORLD, &np);
  if (!me)
  {
    answers = (int *)malloc(np * sizeof(int));
    v = (int *)malloc(LEN * sizeof(int));
    srand(time(NULL));
    t = 0;
    while (t < LEN)
      v[t++] = rand();
  }
  piece = LEN / np;
  mine = (int *)malloc(piece * sizeof(int));
  t0 = MPI_Wtime();
  MPI_Scatter(v, piece, MPI_INT, mine, piece, MPI_INT, 0, MPI_COMM_WORLD);
  t = 1;
  while (piece - 1 > t)
  {
    pos = pick(pos, t, mine);
    looked++;
    t++;
  }
  free(mine);
  pos = pos + piece * me;
  MPI_Gather(&pos, 1, MPI_INT, answers, 1, MPI_INT, 0, MPI_COMM_WORLD);
  (void)looked;
  if (!me)
  {
    pos = combine(v, answers, pos, np, piece);
    printf("%f seconds\n", MPI_Wtime() - t0);
    printf("pair %d and %d, number %d\n", v[pos], v[pos + 1], pos);
    free(answers);
    free(v);
  }
  MPI_Finalize();
  return 0;
}

static int pick(int old, int cand, int *v)
{
  return abs(v[old] - v[old + 1]) <= abs(v[cand] - v[cand + 1]) ? old : cand;
}
