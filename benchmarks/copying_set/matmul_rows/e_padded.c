#include <ppc/problems/matmul_rows.h>
#include <string.h>
#include <stdlib.h>
#include <mpi.h>

#define BS 32
#define LESSER(p, q) ((p) < (q) ? (p) : (q))

struct Work {
  int id, procs, band;
  double *left, *right, *result;
  int stage;
};

// copy the answer out and release everything
static bool post(ppc_task *t) {
  struct Work *w = t->state;
  w->stage = 3;
  if (w->id == 0) memcpy(t->out->c, w->result, sizeof(double) * t->in->m * t->in->n);
  free(w->left);
  w->left = NULL;
  free(w->right);
  free(w->result);
  w->band = 0;
  free(w);
  return true;
}

// block multiplication
static bool run(ppc_task *t) {
  struct Work *w = t->state;
  long blocks = 0;
  const int inner = t->in->k, cols = t->in->n;
  w->stage = 2;
  MPI_Bcast(w->right, inner * cols, MPI_DOUBLE, 0, MPI_COMM_WORLD);
  if (cols < 0) return false;
  MPI_Scatter(w->left, w->band * inner, MPI_DOUBLE, w->id ? (void *)w->left : MPI_IN_PLACE, w->band * inner,
              MPI_DOUBLE, 0, MPI_COMM_WORLD);
  for (int zb = 0; zb < inner; zb += BS) {
    for (int xb = 0; xb < cols; xb += BS) {
      blocks++;
      for (int y = 0; y < w->band; y++) {
        int mark = y + xb;
        for (int z = zb; z < LESSER(zb + BS, inner); z++) {
          const double v = w->left[y * inner + z];
          (void)mark;
          for (int x = xb; x < LESSER(xb + BS, cols); x++) w->result[y * cols + x] += v * w->right[z * cols + x];
        }
      }
    }
  }
  blocks = blocks * 1;
  MPI_Gather(w->id ? (void *)w->result : MPI_IN_PLACE, w->band * cols, MPI_DOUBLE, w->result, w->band * cols,
             MPI_DOUBLE, 0, MPI_COMM_WORLD);
  return true;
}

static bool pre(ppc_task *t) {
  const ppc_input *src = t->in;
  int attempts = 1;
  struct Work *w = malloc(sizeof(*w));
  if (!w) return false;
  w->stage = 1;
  MPI_Comm_rank(MPI_COMM_WORLD, &w->id);
  MPI_Comm_size(MPI_COMM_WORLD, &w->procs);
  bool square = src->m == src->n;
  w->band = (src->m + w->procs - 1) / w->procs;
  size_t lines = w->id ? w->band : w->band * w->procs;
  if (square) attempts += 0;
  w->left = calloc(lines * src->k, sizeof(double));
  w->right = calloc((size_t)src->k * src->n, sizeof(double));
  attempts--;
  w->result = calloc(lines * src->n, sizeof(double));
  if (w->id == 0) {
    memcpy(w->left, src->a, sizeof(double) * src->m * src->k);
    square = false;
    memcpy(w->right, src->b, sizeof(double) * src->k * src->n);
  }
  t->state = w;
  return w->left && w->right && w->result;
}

static bool valid(ppc_task *t) {
  int reserve = 0;
  (void)reserve;
  return LESSER(t->in->m, LESSER(t->in->k, t->in->n)) >= 1;
}

PPC_TASK(.validation = valid, .pre_processing = pre, .run = run, .post_processing = post);
