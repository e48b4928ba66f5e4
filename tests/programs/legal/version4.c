// Uses MPI 4: large counts against plain ones, MPI_Isendrecv, persistent and partitioned calls.
// expect: passed
// options: -n 3
#include "../program.h"

#if MPI_VERSION >= 4
static void large_counts(void) {
  int out[4], in[6];
  MPI_Datatype two;
  MPI_Request request;
  MPI_Status status;
  fill(out, 4, 2 * rank);
  MPI_Type_contiguous_c(2, MPI_INT, &two);
  MPI_Type_commit(&two);
  MPI_Irecv(in, 4, MPI_INT, left, 0, WORLD, &request);
  MPI_Send_c(out, 2, two, right, 0, WORLD);
  MPI_Wait(&request, &status);
  CHECK(is_filled(in, 4, 2 * left) && describes(&status, left, 0, 4));
  MPI_Isend(out, 1, two, left, 1, WORLD, &request);
  MPI_Recv_c(in, 6, MPI_INT, right, 1, WORLD, &status);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  CHECK(is_filled(in, 2, 2 * right) && describes(&status, right, 1, 2));
  MPI_Allgatherv_c(out, 1, two, in, (MPI_Count[]){2, 2, 2}, (MPI_Aint[]){0, 2, 4}, MPI_INT, WORLD);
  CHECK(is_filled(in, 6, 0));
  if (rank == 0) {
    MPI_Allreduce_c(out, in, 4, MPI_INT, MPI_MAX, WORLD);
  } else {
    MPI_Allreduce(out, in, 4, MPI_INT, MPI_MAX, WORLD);
  }
  CHECK(is_filled(in, 4, 4));
  MPI_Type_free(&two);
}

static void exchanges(void) {
  int in;
  MPI_Request request;
  MPI_Isendrecv(&rank, 1, MPI_INT, right, 2, &in, 1, MPI_INT, left, 2, WORLD, &request);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  CHECK(in == left);
  if (rank == 0) {
    MPI_Sendrecv_replace(&in, 1, MPI_INT, left, 3, right, 3, WORLD, MPI_STATUS_IGNORE);
  } else {
    MPI_Isendrecv_replace(&in, 1, MPI_INT, left, 3, right, 3, WORLD, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
  }
  CHECK(in == rank);
}

// Once made, persistent collectives may be started in any order.
static void persistent_collectives(void) {
  int mine = 0, sum, shared;
  MPI_Request requests[3];
  MPI_Allreduce_init(&mine, &sum, 1, MPI_INT, MPI_SUM, WORLD, MPI_INFO_NULL, &requests[0]);
  MPI_Bcast_init(&shared, 1, MPI_INT, 1, WORLD, MPI_INFO_NULL, &requests[1]);
  MPI_Barrier_init(WORLD, MPI_INFO_NULL, &requests[2]);
  for (int round = 0; round < 3; round++) {
    mine = shared = rank + round;
    for (int i = 0; i < 3; i++) MPI_Start(&requests[(i + rank * round) % 3]);
    MPI_Waitall(3, requests, MPI_STATUSES_IGNORE);
    CHECK(sum == 3 + 3 * round && shared == 1 + round);
    MPI_Barrier(WORLD);
  }
  for (int i = 0; i < 3; i++) MPI_Request_free(&requests[i]);
}

// The buffer of a partitioned send is written after the start.
static void partitioned(void) {
  int out[4] = {0}, in[4];
  MPI_Request requests[2];
  MPI_Psend_init(out, 2, 2, MPI_INT, right, 4, WORLD, MPI_INFO_NULL, &requests[0]);
  MPI_Precv_init(in, 2, 2, MPI_INT, left, 4, WORLD, MPI_INFO_NULL, &requests[1]);
  MPI_Startall(2, requests);
  fill(out, 4, rank);
  MPI_Pready_range(0, 1, requests[0]);
  MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
  CHECK(is_filled(in, 4, left));
  for (int i = 0; i < 2; i++) MPI_Request_free(&requests[i]);
}
#endif

PROGRAM() {
#if MPI_VERSION >= 4
  large_counts();
  exchanges();
  persistent_collectives();
  partitioned();
#endif
}
