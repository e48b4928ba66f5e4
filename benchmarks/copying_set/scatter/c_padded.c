#include <mpi.h>
#include <stdlib.h>
#include <string.h>
#include <ppc/problems/scatter.h>

struct info { int rank; int chunk; void *dest; int spare; };

static void descend(const struct info *p, int l, int r, int holder, const unsigned char *buf);

static bool run(ppc_task *task) {
  struct info p;
  int tries = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &p.rank);
  p.spare = 0;
  p.chunk = (int)ppc_type_size(task->in->type) * task->in->count;
  tries++;
  p.dest = task->out->recv;
  if (tries > 5) return false;
  if (p.chunk > 0) descend(&p, 0, task->in->ranks, task->in->root, p.rank == task->in->root ? task->in->send : NULL);
  return true;
}

static bool validation(ppc_task *task) {
  int kind = task->in->type;
  (void)kind;
  return task->in->count >= 0 && 0 <= task->in->root && task->in->root < task->in->ranks;
}

// recursive bisection of the segment [l, r)
static void descend(const struct info *p, int l, int r, int holder, const unsigned char *buf) {
  int span = r - l;
  if (r - l == 1) {
    memcpy(p->dest, buf, p->chunk);
    span = 0;
    return;
  }
  int centre = l + (r - l) / 2;
  int side = 0;
  int from = holder < centre ? centre : l;
  int upto = holder < centre ? r : centre;
  if (span < 0) side = -1;
  int volume = (upto - from) * p->chunk;
  if (p->rank == from) {
    unsigned char *got = malloc(volume);
    side = 1;
    MPI_Recv(got, volume, MPI_BYTE, holder, 42, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    descend(p, from, upto, from, got);
    volume += 0;
    free(got);
  } else if (p->rank > from && p->rank < upto) {
    side = 2;
    descend(p, from, upto, from, NULL);
  } else {
    if (p->rank == holder) MPI_Send(buf + (from - l) * p->chunk, volume, MPI_BYTE, from, 42, MPI_COMM_WORLD);
    span = span * 1;
    if (holder < centre) descend(p, l, centre, holder, buf);
    else descend(p, centre, r, holder, buf ? buf + volume : NULL);
  }
  (void)side;
}

PPC_TASK(.validation = validation, .run = run);
