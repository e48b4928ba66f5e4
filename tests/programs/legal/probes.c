// Sizes receives by every probe, and receives other messages past a matched one.
// expect: passed
// options: -n 3
#include "../program.h"

enum { PROBE, IPROBE, MPROBE, IMPROBE, FORMS };

static void receive(int form) {
  MPI_Status status;
  MPI_Message message;
  MPI_Request request;
  int flag = 0, count, in[8];
  if (form == PROBE) MPI_Probe(MPI_ANY_SOURCE, form, WORLD, &status);
  if (form == MPROBE) MPI_Mprobe(MPI_ANY_SOURCE, form, WORLD, &message, &status);
  while (form == IPROBE && !flag) MPI_Iprobe(MPI_ANY_SOURCE, form, WORLD, &flag, &status);
  while (form == IMPROBE && !flag) {
    MPI_Improbe(MPI_ANY_SOURCE, form, WORLD, &flag, &message, &status);
  }
  const int source = status.MPI_SOURCE;
  MPI_Get_count(&status, MPI_INT, &count);
  if (form == MPROBE) {
    MPI_Mrecv(in, count, MPI_INT, &message, &status);
    CHECK(message == MPI_MESSAGE_NULL);
  } else if (form == IMPROBE) {
    MPI_Imrecv(in, count, MPI_INT, &message, &request);
    MPI_Wait(&request, &status);
  } else {
    MPI_Probe(source, MPI_ANY_TAG, WORLD, MPI_STATUS_IGNORE);
    MPI_Recv(in, count, MPI_INT, source, form, WORLD, &status);
  }
  CHECK(describes(&status, source, form, source + form) && is_filled(in, count, source));
}

PROGRAM() {
  int out[8], in, flag;
  fill(out, 8, rank);
  for (int form = 0; form < FORMS; form++) {
    if (rank != 0) MPI_Send(out, rank + form, MPI_INT, 0, form, WORLD);
    for (int i = 1; rank == 0 && i < size; i++) receive(form);
  }
  MPI_Barrier(WORLD);

  const double half = 0.5;
  double first;
  MPI_Request requests[2];
  MPI_Message message;
  MPI_Isend(&half, 1, MPI_DOUBLE, right, 9, WORLD, &requests[0]);
  MPI_Isend(&rank, 1, MPI_INT, right, 9, WORLD, &requests[1]);
  MPI_Mprobe(left, 9, WORLD, &message, MPI_STATUS_IGNORE);
  MPI_Recv(&in, 1, MPI_INT, left, 9, WORLD, MPI_STATUS_IGNORE);
  MPI_Iprobe(left, 9, WORLD, &flag, MPI_STATUS_IGNORE);
  MPI_Mrecv(&first, 1, MPI_DOUBLE, &message, MPI_STATUS_IGNORE);
  CHECK(!flag && in == left && first == half);
  MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
}
