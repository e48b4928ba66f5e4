/* Rank 0 hands out chunks of rows on demand. */
#include <ppc/problems/matmul_rows.h>
#include <mpi.h>
#include <stdlib.h>

#define CHUNK 8

static void product(const ppc_input *in, int h, const double *a, const double *b, double *c)
{
  for (int e = 0; e < h * in->n; e++) {
    const double *left = a + e / in->n * in->k, *top = b + e % in->n;
    c[e] = 0;
    for (int t = 0; t < in->k; t++)
      c[e] += left[t] * top[t * in->n];
  }
}

static int give(const ppc_input *in, int worker, int *next, int *owned)
{
  int h = in->m - *next < CHUNK ? in->m - *next : CHUNK;
  owned[worker] = *next;
  MPI_Send(in->a + *next * in->k, h * in->k, MPI_DOUBLE, worker, h, MPI_COMM_WORLD);
  *next += h;
  return h > 0;
}

static void coordinator(const ppc_input *in, double *c, int size)
{
  int owned[size], next = 0, busy = 0;
  MPI_Bcast((void *)in->b, in->k * in->n, MPI_DOUBLE, 0, MPI_COMM_WORLD);
  for (int w = 1; w < size; w++)
    busy += give(in, w, &next, owned);
  while (busy > 0) {
    MPI_Status st;
    MPI_Probe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &st);
    MPI_Recv(c + owned[st.MPI_SOURCE] * in->n, st.MPI_TAG * in->n, MPI_DOUBLE, st.MPI_SOURCE,
             st.MPI_TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    if (!give(in, st.MPI_SOURCE, &next, owned))
      busy--;
  }
}

static void labourer(const ppc_input *in)
{
  double *b = malloc(sizeof(double) * (in->k * in->n + CHUNK * (in->k + in->n)));
  double *a = b + in->k * in->n, *c = a + CHUNK * in->k;
  MPI_Bcast(b, in->k * in->n, MPI_DOUBLE, 0, MPI_COMM_WORLD);
  for (;;) {
    MPI_Status st;
    MPI_Recv(a, CHUNK * in->k, MPI_DOUBLE, 0, MPI_ANY_TAG, MPI_COMM_WORLD, &st);
    if (st.MPI_TAG == 0) /* the tag is the number of rows */
      break;
    product(in, st.MPI_TAG, a, b, c);
    MPI_Send(c, st.MPI_TAG * in->n, MPI_DOUBLE, 0, st.MPI_TAG, MPI_COMM_WORLD);
  }
  free(b);
}

static bool sizes_ok(ppc_task *t)
{
  return !(t->in->m < 1 || t->in->n < 1 || t->in->k < 1);
}

static bool go(ppc_task *t)
{
  int rank, size;
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  if (size == 1)
    product(t->in, t->in->m, t->in->a, t->in->b, t->out->c);
  else if (rank == 0)
    coordinator(t->in, t->out->c, size);
  else
    labourer(t->in);
  return true;
}

PPC_TASK(.validation = sizes_ok, .run = go);
