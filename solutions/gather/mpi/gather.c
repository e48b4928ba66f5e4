// A binomial tree. Number the ranks from the root, so that the root is node 0. Node v collects the
// portions of the nodes from v up to v + span, where span is the lowest set bit of v: one from node
// v + 1, two from v + 2, four from v + 4, and so on. It sends them all to node v - span.
#include <mpi.h>
#include <stdlib.h>
#include <string.h>

#include "arguments.h"

static bool validation(ppc_task *task) { return is_valid(task->in); }

static int rank_of(const ppc_input *in, int node) { return (node + in->root) % in->ranks; }

// A subtree is cut short by the last node.
static int subtree_size(const ppc_input *in, int node, int span) {
  return node + span <= in->ranks ? span : in->ranks - node;
}

// The order of the nodes starts at the root, and that of the ranks at rank 0.
static void put_in_rank_order(const ppc_input *in, const char *portions, char *recv) {
  size_t before_root = (size_t)in->root * portion_bytes(in);
  size_t from_root = (size_t)(in->ranks - in->root) * portion_bytes(in);
  memcpy(recv + before_root, portions, from_root);
  memcpy(recv, portions + from_root, before_root);
}

static bool run(ppc_task *task) {
  const ppc_input *in = task->in;
  MPI_Datatype type = ppc_mpi_type(in->type);
  size_t portion = portion_bytes(in);
  int rank = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  int node = (rank - in->root + in->ranks) % in->ranks;
  int span = 1;
  while (span < in->ranks && (node & span) == 0) span *= 2;
  int nodes = subtree_size(in, node, span);

  char *portions = malloc((size_t)nodes * portion + 1);
  memcpy(portions, in->send, portion);
  for (int step = 1; step < nodes; step *= 2) {
    MPI_Recv(portions + (size_t)step * portion, subtree_size(in, node + step, step) * in->count,
             type, rank_of(in, node + step), 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
  }
  if (node == 0) {
    put_in_rank_order(in, portions, task->out->recv);
  } else {
    MPI_Send(portions, nodes * in->count, type, rank_of(in, node - span), 0, MPI_COMM_WORLD);
  }
  free(portions);
  return true;
}

PPC_TASK(.validation = validation, .run = run);
