// Binomial tree over ranks renumbered so that the root is 0.
#include <mpi.h>
#include <ppc/problems/scatter.h>
#include <stdlib.h>
#include <string.h>

static int min_int(int a, int b) { return a < b ? a : b; }

static char *rotated_copy(const char *src, int root, int size, size_t portion) {
  char *copy = malloc(size * portion);
  const size_t tail = (size - root) * portion;
  memcpy(copy, src + root * portion, tail);
  memcpy(copy + tail, src, root * portion);
  return copy;
}

static bool validation(ppc_task *task) {
  const ppc_input *in = task->in;
  return in->ranks > 0 && in->count >= 0 && in->root >= 0 && in->root < in->ranks;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  if (in->count == 0) return true;

  int rank, size;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  const size_t portion = in->count * ppc_type_size(in->type);
  const MPI_Datatype type = ppc_mpi_type(in->type);
  const int vrank = (rank - in->root + size) % size;

  char *buf = NULL;
  int mask = 1;
  while (mask < size) {
    if (vrank & mask) {
      const int parent = (vrank - mask + in->root) % size;
      const int blocks = min_int(mask, size - vrank);
      buf = malloc(blocks * portion);
      MPI_Recv(buf, blocks * in->count, type, parent, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      break;
    }
    mask <<= 1;
  }
  if (vrank == 0) buf = rotated_copy(in->send, in->root, size, portion);

  for (mask >>= 1; mask > 0; mask >>= 1) {
    if (vrank + mask >= size) continue;
    const int child = (vrank + mask + in->root) % size;
    const int blocks = min_int(mask, size - vrank - mask);
    MPI_Send(buf + mask * portion, blocks * in->count, type, child, 0, MPI_COMM_WORLD);
  }

  memcpy(task->out->recv, buf, portion);
  free(buf);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
