// Talks between a group of one and a group of three.
// expect: passed
// options: -n 4
#include "../program.h"

static bool alone;
static int me;

static void point_to_point(MPI_Comm inter) {
  int in;
  MPI_Status status;
  if (!alone) {
    MPI_Sendrecv(&me, 1, MPI_INT, 0, 0, &in, 1, MPI_INT, 0, 1, inter, &status);
    CHECK(in == me && describes(&status, 0, 1, 1));
  }
  for (int i = 0; alone && i < 3; i++) {
    MPI_Recv(&in, 1, MPI_INT, MPI_ANY_SOURCE, 0, inter, &status);
    MPI_Send(&in, 1, MPI_INT, status.MPI_SOURCE, 1, inter);
  }
}

static void rooted(MPI_Comm inter) {
  const int single = alone ? MPI_ROOT : 0;
  const int third = alone ? 2 : me == 2 ? MPI_ROOT : MPI_PROC_NULL;
  int value = rank, all[3] = {0};
  MPI_Bcast(&value, 1, MPI_INT, third, inter);
  CHECK(value == (alone ? 3 : rank));
  MPI_Reduce(&size, &value, 1, MPI_INT, MPI_SUM, third, inter);
  CHECK(third != MPI_ROOT || value == 4);
  if (alone) {
    MPI_Gather(NULL, 0, MPI_DATATYPE_NULL, all, 1, MPI_INT, single, inter);
    CHECK(is_filled(all, 3, 1));
    MPI_Scatterv(all, (int[]){1, 1, 1}, (int[]){2, 1, 0}, MPI_INT, NULL, 0, MPI_INT, single, inter);
    MPI_Gather(&size, 1, MPI_INT, NULL, 0, MPI_INT, third, inter);
  } else {
    MPI_Gather(&rank, 1, MPI_INT, NULL, 0, MPI_DATATYPE_NULL, single, inter);
    MPI_Scatterv(NULL, NULL, NULL, MPI_INT, &value, 1, MPI_INT, single, inter);
    MPI_Gather(NULL, 0, MPI_INT, me == 2 ? all : NULL, me == 2, MPI_INT, third, inter);
    CHECK(value == 3 - me && all[0] == (me == 2 ? 4 : 0));
  }
}

// The two directions need not carry the same amount.
static void both_ways(MPI_Comm inter) {
  int out[6], in[3];
  MPI_Request request;
  fill(out, 6, rank);
  MPI_Barrier(inter);
  MPI_Iallreduce(out, in, 1, MPI_INT, MPI_SUM, inter, &request);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  CHECK(in[0] == (alone ? 6 : 0));
  MPI_Allgather(out, alone ? 2 : 1, MPI_INT, in, alone ? 1 : 2, MPI_INT, inter);
  CHECK(alone ? is_filled(in, 3, 1) : is_filled(in, 2, 0));
  MPI_Alltoall(out, alone ? 2 : 1, MPI_INT, in, alone ? 1 : 2, MPI_INT, inter);
  CHECK(alone ? is_filled(in, 3, 1) : is_filled(in, 2, 2 * me));
  MPI_Reduce_scatter(out, in, alone ? (int[]){3} : (int[]){1, 1, 1}, MPI_INT, MPI_MAX, inter);
  CHECK(alone ? is_filled(in, 3, 3) : in[0] == me);
}

PROGRAM() {
  MPI_Comm local, inter, copy, merged;
  MPI_Group remote;
  int count;
  alone = rank == 0;
  MPI_Comm_split(WORLD, alone, 0, &local);
  MPI_Comm_rank(local, &me);
  MPI_Intercomm_create(local, 0, WORLD, alone ? 1 : 0, 9, &inter);
  MPI_Comm_remote_group(inter, &remote);
  MPI_Group_size(remote, &count);
  CHECK(count == (alone ? 3 : 1));
  MPI_Group_free(&remote);
  point_to_point(inter);
  rooted(inter);
  MPI_Comm_dup(inter, &copy);
  both_ways(copy);
  MPI_Comm_free(&copy);

  MPI_Comm_split(inter, 0, -rank, &copy);
  count = rank;
  MPI_Bcast(&count, 1, MPI_INT, alone ? 0 : rank == 3 ? MPI_ROOT : MPI_PROC_NULL, copy);
  CHECK(!alone || count == 3);
  MPI_Comm_free(&copy);

  MPI_Intercomm_merge(inter, alone, &merged);
  count = rank;
  MPI_Bcast(&count, 1, MPI_INT, 3, merged);
  CHECK(count == 0);
  MPI_Comm_free(&merged);
  MPI_Comm_free(&inter);
  MPI_Comm_free(&local);
}
