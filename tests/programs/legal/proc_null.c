// Uses MPI_PROC_NULL as the partner in every kind of point-to-point call.
// expect: passed
// options: -n 3
#include "../program.h"

// Libraries disagree on the source in the status of a nonblocking call.
static bool got_nothing(const MPI_Status *status) {
  int count;
  MPI_Get_count(status, MPI_INT, &count);
  return count == 0;
}

PROGRAM() {
  const int nobody = MPI_PROC_NULL;
  int value = 5, in = -1, flag;
  MPI_Request requests[6];
  MPI_Status statuses[6];
  MPI_Message message;
  MPI_Send(&value, 1, MPI_INT, nobody, 0, WORLD);
  MPI_Ssend(&value, 1, MPI_INT, nobody, 0, WORLD);
  MPI_Rsend(&value, 1, MPI_INT, nobody, 0, WORLD);
  MPI_Bsend(&value, 1, MPI_INT, nobody, 0, WORLD);
  MPI_Recv(&value, 1, MPI_INT, nobody, 0, WORLD, statuses);
  CHECK(value == 5 && describes(statuses, nobody, MPI_ANY_TAG, 0));
  MPI_Probe(nobody, 0, WORLD, statuses);
  CHECK(describes(statuses, nobody, MPI_ANY_TAG, 0));
  MPI_Iprobe(nobody, 0, WORLD, &flag, statuses);
  CHECK(flag);
  MPI_Mprobe(nobody, 0, WORLD, &message, statuses);
  CHECK(message == MPI_MESSAGE_NO_PROC);
  MPI_Mrecv(&value, 1, MPI_INT, &message, statuses);
  CHECK(message == MPI_MESSAGE_NULL && got_nothing(statuses));

  // A library may give all of these one handle. None touches the buffer, so they may share it.
  MPI_Irecv(&value, 1, MPI_INT, nobody, 0, WORLD, &requests[0]);
  MPI_Irecv(&value, 1, MPI_INT, nobody, 0, WORLD, &requests[1]);
  MPI_Isend(&value, 1, MPI_INT, nobody, 0, WORLD, &requests[2]);
  MPI_Issend(&value, 1, MPI_INT, nobody, 0, WORLD, &requests[3]);
  MPI_Send_init(&value, 1, MPI_INT, nobody, 0, WORLD, &requests[4]);
  MPI_Recv_init(&value, 1, MPI_INT, nobody, 0, WORLD, &requests[5]);
  MPI_Startall(2, &requests[4]);
  MPI_Waitall(6, requests, statuses);
  CHECK(value == 5 && got_nothing(statuses));
  MPI_Request_free(&requests[4]);
  MPI_Request_free(&requests[5]);

  const int below = rank == 0 ? nobody : left, above = rank == size - 1 ? nobody : right;
  MPI_Sendrecv(&rank, 1, MPI_INT, above, 0, &in, 1, MPI_INT, below, 0, WORLD, statuses);
  CHECK(in == rank - 1 && statuses[0].MPI_SOURCE == below);
  MPI_Sendrecv_replace(&in, 1, MPI_INT, below, 0, above, 0, WORLD, statuses);
  CHECK(in == (above == nobody ? rank - 1 : rank));
}
