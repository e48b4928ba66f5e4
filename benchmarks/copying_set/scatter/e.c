/* Two levels: the root feeds the leader of every group, the leaders feed their groups. */
#include <mpi.h>
#include <stdlib.h>

#include <ppc/problems/scatter.h>

enum { TO_LEADER = 100, TO_MEMBER };

static int group_width(int ranks) {
  int w = 1;
  while (w * w < ranks) w++;
  return w;
}

static int members(int leader, int width, int ranks) {
  return leader + width <= ranks ? width : ranks - leader;
}

static bool Check(ppc_task *task) {
  if (task->in->ranks < 1 || task->in->count < 0) return false;
  return (unsigned)task->in->root < (unsigned)task->in->ranks;
}

static bool Deliver(ppc_task *task) {
  const int ranks = task->in->ranks, count = task->in->count;
  const int width = group_width(ranks);
  const size_t step = ppc_type_size(task->in->type) * count;
  MPI_Datatype elem = ppc_mpi_type(task->in->type);
  int rank;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  const int leader = rank - rank % width;

  MPI_Request *reqs = malloc((2 * width + 1) * sizeof(MPI_Request));
  int pending = 0;
  MPI_Irecv(task->out->recv, count, elem, leader, TO_MEMBER, MPI_COMM_WORLD, &reqs[pending++]);

  if (rank == task->in->root) {
    const char *all = task->in->send;
    for (int l = 0; l < ranks; l += width) {
      MPI_Isend(all + l * step, members(l, width, ranks) * count, elem, l, TO_LEADER,
                MPI_COMM_WORLD, &reqs[pending++]);
    }
  }

  char *stock = NULL;
  if (rank == leader) {
    const int crew = members(leader, width, ranks);
    stock = malloc(crew * step + 1);
    MPI_Recv(stock, crew * count, elem, task->in->root, TO_LEADER, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
    for (int i = 0; i < crew; i++) {
      MPI_Isend(stock + i * step, count, elem, leader + i, TO_MEMBER, MPI_COMM_WORLD,
                &reqs[pending++]);
    }
  }

  const int code = MPI_Waitall(pending, reqs, MPI_STATUSES_IGNORE);
  free(stock);
  free(reqs);
  return code == MPI_SUCCESS;
}

PPC_TASK(.validation = Check, .run = Deliver);
