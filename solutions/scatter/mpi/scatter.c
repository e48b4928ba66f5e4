// A binomial tree. Number the ranks from the root, so that the root is node 0. Node v is
// responsible for the nodes from v up to v + span, where span is the lowest set bit of v. It
// receives all their portions in one message, hands the upper half to node v + span / 2, half of
// the rest to v + span / 4, and so on. That takes log2(ranks) rounds instead of ranks - 1 sends.
#include <mpi.h>
#include <ppc/problems/scatter.h>
#include <stdlib.h>
#include <string.h>

static bool validation(ppc_task *task) {
  return task->in->count >= 0 && task->in->root >= 0 && task->in->root < task->in->ranks;
}

static int rank_of(const ppc_input *in, int node) { return (node + in->root) % in->ranks; }

// A subtree is cut short by the last node.
static int subtree_size(const ppc_input *in, int node, int span) {
  return node + span <= in->ranks ? span : in->ranks - node;
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  MPI_Datatype type = ppc_mpi_type(in->type);
  size_t portion = (size_t)in->count * ppc_type_size(in->type);
  int rank = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  int node = (rank - in->root + in->ranks) % in->ranks;
  int span = 1;
  while (span < in->ranks && (node & span) == 0) span *= 2;
  int nodes = subtree_size(in, node, span);

  // The portions of this subtree, in the order of the nodes.
  const char *portions = in->send;
  char *buffer = NULL;
  if (node != 0) {
    // A leaf has nothing to pass on, so it receives in place.
    if (nodes > 1) buffer = malloc((size_t)nodes * portion + 1);
    portions = nodes > 1 ? buffer : task->out->recv;
    MPI_Recv((void *)portions, nodes * in->count, type, rank_of(in, node - span), 0, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
  } else if (in->root != 0) {
    size_t before_root = (size_t)in->root * portion;
    size_t from_root = (size_t)(in->ranks - in->root) * portion;
    buffer = malloc(before_root + from_root + 1);
    memcpy(buffer, portions + before_root, from_root);
    memcpy(buffer + from_root, portions, before_root);
    portions = buffer;
  }

  for (int half = span / 2; half > 0; half /= 2) {
    if (half >= nodes) continue;
    MPI_Send(portions + (size_t)half * portion, subtree_size(in, node + half, half) * in->count,
             type, rank_of(in, node + half), 0, MPI_COMM_WORLD);
  }
  if (portions != task->out->recv) memcpy(task->out->recv, portions, portion);
  free(buffer);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
