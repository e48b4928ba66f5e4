// Mixes wildcards with specific receives, and relies on messages not overtaking each other.
// expect: passed
// options: -n 4
#include "../program.h"

static void in_order_from_each(void) {
  int expected[4] = {0}, in;
  MPI_Status status;
  for (int i = 0; rank != 0 && i < 20; i++) MPI_Send(&i, 1, MPI_INT, 0, 20 - i, WORLD);
  for (int i = 0; rank == 0 && i < 60; i++) {
    MPI_Recv(&in, 1, MPI_INT, i < 10 && i % 2 ? 3 : MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &status);
    CHECK(in == expected[status.MPI_SOURCE]++ && status.MPI_TAG == 20 - in);
  }
}

// The order of posting decides the match, not the order of waiting. The types differ to show it.
static void in_order_of_posting(void) {
  int number = rank;
  double real = rank;
  char letter = (char)rank;
  long last = rank;
  MPI_Request requests[3];
  if (rank == 1) {
    MPI_Send(&number, 1, MPI_INT, 0, 7, WORLD);
    MPI_Send(&real, 1, MPI_DOUBLE, 0, 7, WORLD);
    MPI_Send(&letter, 1, MPI_CHAR, 0, 7, WORLD);
    MPI_Send(&last, 1, MPI_LONG, 0, 7, WORLD);
  } else if (rank == 0) {
    MPI_Irecv(&number, 1, MPI_INT, MPI_ANY_SOURCE, 7, WORLD, &requests[0]);
    MPI_Irecv(&real, 1, MPI_DOUBLE, 1, 7, WORLD, &requests[1]);
    MPI_Irecv(&letter, 1, MPI_CHAR, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &requests[2]);
    MPI_Recv(&last, 1, MPI_LONG, 1, MPI_ANY_TAG, WORLD, MPI_STATUS_IGNORE);
    for (int i = 2; i >= 0; i--) MPI_Wait(&requests[i], MPI_STATUS_IGNORE);
    CHECK(number == 1 && real == 1 && letter == 1 && last == 1);
  }
}

// A pending wildcard must match while its rank is in a barrier, and only on its communicator.
static void behind_a_barrier(void) {
  MPI_Comm copy;
  MPI_Request requests[2];
  int in[2], *largest, flag;
  MPI_Status statuses[2];
  MPI_Comm_get_attr(WORLD, MPI_TAG_UB, &largest, &flag);
  MPI_Comm_dup(WORLD, &copy);
  MPI_Irecv(&in[0], 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &requests[0]);
  MPI_Irecv(&in[1], 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, copy, &requests[1]);
  for (int sender = 0; sender < size; sender++) {
    if (rank == sender) {
      MPI_Ssend(&rank, 1, MPI_INT, left, *largest, copy);
      MPI_Ssend(&rank, 1, MPI_INT, right, 0, WORLD);
    }
    MPI_Barrier(WORLD);
  }
  MPI_Waitall(2, requests, statuses);
  CHECK(in[0] == left && in[1] == right && describes(&statuses[1], right, *largest, 1));
  MPI_Comm_free(&copy);
}

PROGRAM() {
  in_order_from_each();
  MPI_Barrier(WORLD);
  in_order_of_posting();
  MPI_Barrier(WORLD);
  behind_a_barrier();
}
