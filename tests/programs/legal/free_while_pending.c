// Frees a type and a communicator that requests still use, then makes others in their place.
// expect: passed
// options: -n 2
#include "../program.h"

PROGRAM() {
  for (int round = 0; round < 3; round++) {
    int out[4], in[2][4] = {{0}}, shared[4];
    MPI_Comm copy, other_copy;
    MPI_Datatype type, other_type;
    MPI_Request requests[5];
    MPI_Status statuses[5];
    fill(out, 4, 10 * rank + round);
    fill(shared, 4, rank);
    MPI_Comm_dup(WORLD, &copy);
    MPI_Type_vector(2, 1, 3, MPI_INT, &type);
    MPI_Type_commit(&type);
    MPI_Irecv(in[0], 1, type, MPI_ANY_SOURCE, 0, copy, &requests[0]);
    MPI_Isend(out, 1, type, right, 0, copy, &requests[1]);
    MPI_Ibcast(shared, 1, type, 1, WORLD, &requests[2]);
    MPI_Recv_init(in[1], 1, type, left, 1, WORLD, &requests[3]);
    MPI_Send_init(out, 1, type, right, 1, WORLD, &requests[4]);
    MPI_Type_free(&type);
    MPI_Comm_free(&copy);
    CHECK(type == MPI_DATATYPE_NULL && copy == MPI_COMM_NULL);

    MPI_Type_contiguous(9, MPI_DOUBLE, &other_type);
    MPI_Comm_split(WORLD, rank, 0, &other_copy);
    MPI_Startall(2, &requests[3]);
    MPI_Waitall(5, requests, statuses);
    CHECK(describes(statuses, left, 0, 2) && shared[3] == 4);
    for (int i = 0; i < 2; i++) CHECK(in[i][1] == 0 && in[i][3] == 10 * left + round + 3);
    MPI_Request_free(&requests[3]);
    MPI_Request_free(&requests[4]);
    MPI_Type_free(&other_type);
    MPI_Comm_free(&other_copy);
  }
}
