// Runs the neighbourhood collectives on each kind of topology.
// expect: passed
// options: -n 4
#include "../program.h"

// A neighbour that is MPI_PROC_NULL leaves its slot alone.
static void expect(int *in, int count, const int *sources) {
  for (int i = 0; i < count; i++) {
    CHECK(in[i] == (sources[i] == MPI_PROC_NULL ? -1 : sources[i]));
    in[i] = -1;
  }
}

static void exchange(MPI_Comm *handle, int count, const int *sources) {
  const int out[] = {rank, rank, rank, rank}, ones[] = {1, 1, 1, 1}, places[] = {0, 1, 2, 3};
  const MPI_Aint bytes[] = {0, sizeof(int), 2 * sizeof(int), 3 * sizeof(int)};
  const MPI_Datatype types[] = {MPI_INT, MPI_INT, MPI_INT, MPI_INT};
  int in[10][4];
  MPI_Request r[5];
  MPI_Comm comm;  // A copy keeps the topology.
  MPI_Comm_dup(*handle, &comm);
  MPI_Comm_free(handle);
  memset(in, -1, sizeof in);
  MPI_Neighbor_allgather(out, 1, MPI_INT, in[0], 1, MPI_INT, comm);
  MPI_Neighbor_allgatherv(out, 1, MPI_INT, in[1], ones, places, MPI_INT, comm);
  MPI_Neighbor_alltoall(out, 1, MPI_INT, in[2], 1, MPI_INT, comm);
  MPI_Neighbor_alltoallv(out, ones, places, MPI_INT, in[3], ones, places, MPI_INT, comm);
  MPI_Neighbor_alltoallw(out, ones, bytes, types, in[4], ones, bytes, types, comm);
  MPI_Ineighbor_allgather(out, 1, MPI_INT, in[5], 1, MPI_INT, comm, &r[0]);
  MPI_Ineighbor_allgatherv(out, 1, MPI_INT, in[6], ones, places, MPI_INT, comm, &r[1]);
  MPI_Ineighbor_alltoall(out, 1, MPI_INT, in[7], 1, MPI_INT, comm, &r[2]);
  MPI_Ineighbor_alltoallv(out, ones, places, MPI_INT, in[8], ones, places, MPI_INT, comm, &r[3]);
  MPI_Ineighbor_alltoallw(out, ones, bytes, types, in[9], ones, bytes, types, comm, &r[4]);
  MPI_Waitall(5, r, MPI_STATUSES_IGNORE);
  for (int i = 0; i < 10; i++) expect(in[i], count, sources);
  MPI_Comm_free(&comm);
}

PROGRAM() {
  MPI_Comm comm;
  int sources[4], out[4], in[4];
  MPI_Cart_create(WORLD, 2, (int[]){2, 2}, (int[]){0, 1}, 0, &comm);
  MPI_Cart_shift(comm, 0, 1, &sources[0], &sources[1]);
  MPI_Cart_shift(comm, 1, 1, &sources[2], &sources[3]);
  exchange(&comm, 4, sources);

  MPI_Graph_create(WORLD, 4, (int[]){3, 4, 5, 6}, (int[]){1, 2, 3, 0, 0, 0}, 0, &comm);
  exchange(&comm, rank == 0 ? 3 : 1, rank == 0 ? (int[]){1, 2, 3} : (int[]){0});

  MPI_Dist_graph_create(WORLD, 1, &rank, (int[]){1}, &right, MPI_UNWEIGHTED, MPI_INFO_NULL, 0,
                        &comm);
  exchange(&comm, 1, &left);

  // On a one-way ring, only the two ends of an edge have to agree on a count. Open MPI 4.1
  // refuses such counts in the call without the v.
  MPI_Dist_graph_create_adjacent(WORLD, 1, &left, MPI_UNWEIGHTED, 1, &right, MPI_UNWEIGHTED,
                                 MPI_INFO_NULL, 0, &comm);
  fill(out, 4, rank);
  MPI_Neighbor_alltoallv(out, (int[]){rank + 1}, (int[]){0}, MPI_INT, in, (int[]){left + 1},
                         (int[]){0}, MPI_INT, comm);
  CHECK(is_filled(in, left + 1, left));
  exchange(&comm, 1, &left);
}
