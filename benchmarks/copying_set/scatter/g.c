// Pipeline in both directions from the root. The farthest portion leaves first.
#include <mpi.h>
#include <string.h>
#include <ppc/problems/scatter.h>

#define TRY(call) do { if ((call) != MPI_SUCCESS) return false; } while (0)

static bool source(const ppc_input *in, void *own, MPI_Datatype portion) {
  MPI_Aint lb, extent;
  TRY(MPI_Type_get_extent(portion, &lb, &extent));
  const char *base = in->send;
  int low = 0, high = in->ranks - 1;
  while (low < in->root || high > in->root) {
    if (low < in->root)
      TRY(MPI_Send(base + extent * low++, 1, portion, in->root - 1, 0, MPI_COMM_WORLD));
    if (high > in->root)
      TRY(MPI_Send(base + extent * high--, 1, portion, in->root + 1, 0, MPI_COMM_WORLD));
  }
  memmove(own, base + extent * in->root, extent);
  return true;
}

// Whatever stays in the slot at the end is ours.
static bool relay(void *slot, MPI_Datatype portion, int from, int to, int behind) {
  for (;;) {
    TRY(MPI_Recv(slot, 1, portion, from, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE));
    if (behind-- == 0) return true;
    TRY(MPI_Send(slot, 1, portion, to, 0, MPI_COMM_WORLD));
  }
}

static bool sane(ppc_task *task) {
  const ppc_input *in = task->in;
  switch (in->type) {
    case PPC_INT:
    case PPC_FLOAT:
    case PPC_DOUBLE:
      return !(in->count < 0 || in->root < 0 || in->ranks <= in->root);
  }
  return false;
}

static bool pipeline(ppc_task *task) {
  const ppc_input *in = task->in;
  if (!in->count) return true;
  int me;
  MPI_Datatype portion;
  TRY(MPI_Comm_rank(MPI_COMM_WORLD, &me));
  TRY(MPI_Type_contiguous(in->count, ppc_mpi_type(in->type), &portion));
  TRY(MPI_Type_commit(&portion));
  bool good = me < in->root   ? relay(task->out->recv, portion, me + 1, me - 1, me)
              : me > in->root ? relay(task->out->recv, portion, me - 1, me + 1, in->ranks - 1 - me)
                              : source(in, task->out->recv, portion);
  MPI_Type_free(&portion);
  return good;
}

PPC_TASK(.validation = sane, .run = pipeline);
