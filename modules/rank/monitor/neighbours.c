#include "rank/monitor/neighbours.h"

#include <stdlib.h>

static int *of_grid(MPI_Comm comm, int *count) {
  int dimensions = 0;
  PMPI_Cartdim_get(comm, &dimensions);
  *count = 2 * dimensions;
  int *ranks = calloc(*count + 1, sizeof *ranks);
  for (int i = 0; i < dimensions; i++)
    PMPI_Cart_shift(comm, i, 1, &ranks[2 * i], &ranks[2 * i + 1]);
  return ranks;
}

static int *of_graph(MPI_Comm comm, int *count) {
  int rank = 0;
  PMPI_Comm_rank(comm, &rank);
  PMPI_Graph_neighbors_count(comm, rank, count);
  int *ranks = calloc(*count + 1, sizeof *ranks);
  PMPI_Graph_neighbors(comm, rank, *count, ranks);
  return ranks;
}

static int *of_distributed_graph(MPI_Comm comm, bool sources, int *count) {
  int in = 0;
  int out = 0;
  PMPI_Dist_graph_neighbors_count(comm, &in, &out, &(int){0});
  *count = sources ? in : out;
  int room = in + out + 1;
  int *ranks = calloc(3 * (size_t)room, sizeof *ranks);
  int *others = ranks + room;
  int *weights = others + room;
  PMPI_Dist_graph_neighbors(comm, in, sources ? ranks : others, weights, out,
                            sources ? others : ranks, weights + in);
  return ranks;
}

int *ppc_neighbours(MPI_Comm comm, bool sources, int *count) {
  int topology = MPI_UNDEFINED;
  PMPI_Topo_test(comm, &topology);
  *count = 0;
  if (topology == MPI_CART) return of_grid(comm, count);
  if (topology == MPI_GRAPH) return of_graph(comm, count);
  return topology == MPI_DIST_GRAPH ? of_distributed_graph(comm, sources, count) : NULL;
}
