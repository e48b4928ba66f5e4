// Makes a communicator in every way, and talks on it in its own ranks.
// expect: passed
// options: -n 4
#include "../program.h"

static void use_and_free(MPI_Comm *comm, int expected_size) {
  CHECK((*comm == MPI_COMM_NULL) == (expected_size == 0));
  if (expected_size == 0) return;
  int me, count, members[4], in;
  MPI_Status status;
  MPI_Comm_rank(*comm, &me);
  MPI_Comm_size(*comm, &count);
  CHECK(count == expected_size);
  MPI_Allgather(&rank, 1, MPI_INT, members, 1, MPI_INT, *comm);
  MPI_Sendrecv(&rank, 1, MPI_INT, (me + 1) % count, 0, &in, 1, MPI_INT, MPI_ANY_SOURCE, 0, *comm,
               &status);
  CHECK((status.MPI_SOURCE + 1) % count == me && in == members[status.MPI_SOURCE]);
  MPI_Comm_free(comm);
}

PROGRAM() {
  MPI_Comm comm, parent;
  MPI_Group world, half;
  MPI_Request request;
  MPI_Comm_dup(MPI_COMM_SELF, &comm);
  use_and_free(&comm, 1);
  MPI_Comm_dup_with_info(WORLD, MPI_INFO_NULL, &comm);
  use_and_free(&comm, 4);
  MPI_Comm_idup(WORLD, &comm, &request);
  MPI_Wait(&request, MPI_STATUS_IGNORE);
  use_and_free(&comm, 4);
  MPI_Comm_split(WORLD, rank == 1 ? MPI_UNDEFINED : 5, -rank, &comm);
  use_and_free(&comm, rank == 1 ? 0 : 3);
  MPI_Comm_split_type(WORLD, rank ? MPI_COMM_TYPE_SHARED : MPI_UNDEFINED, 0, MPI_INFO_NULL, &comm);
  use_and_free(&comm, rank ? 3 : 0);

  // The halves make different numbers of communicators, and call different collectives.
  MPI_Comm_split(WORLD, rank % 2, -rank, &parent);
  for (int i = 0; i < 2 * (rank % 2); i++) {
    MPI_Comm_dup(parent, &comm);
    use_and_free(&comm, 2);
  }
  use_and_free(&parent, 2);

  MPI_Comm_group(WORLD, &world);
  MPI_Group_incl(world, 2, (int[]){rank % 2 + 2, rank % 2}, &half);
  MPI_Comm_create(WORLD, half, &comm);
  use_and_free(&comm, 2);
  MPI_Comm_create(WORLD, rank % 2 ? half : MPI_GROUP_EMPTY, &comm);
  use_and_free(&comm, rank % 2 ? 2 : 0);
  if (rank % 2 == 0) {
    MPI_Comm_create_group(WORLD, half, 3, &comm);
    use_and_free(&comm, 2);
  }
  MPI_Group_free(&half);
  MPI_Group_free(&world);

  int dims[2] = {0, 0};
  MPI_Dims_create(size, 2, dims);
  MPI_Cart_create(WORLD, 2, dims, (int[]){1, 0}, 1, &parent);
  MPI_Cart_sub(parent, (int[]){1, 0}, &comm);
  use_and_free(&parent, 4);
  use_and_free(&comm, 2);
  MPI_Cart_create(WORLD, 1, (int[]){3}, (int[]){1}, 0, &comm);
  use_and_free(&comm, rank < 3 ? 3 : 0);
  MPI_Graph_create(WORLD, 2, (int[]){1, 2}, (int[]){1, 0}, 0, &comm);
  use_and_free(&comm, rank < 2 ? 2 : 0);
  MPI_Barrier(MPI_Comm_f2c(MPI_Comm_c2f(WORLD)));
}
