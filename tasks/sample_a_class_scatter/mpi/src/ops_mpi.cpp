#include "sample_a_class_scatter/mpi/include/ops_mpi.hpp"

#include <mpi.h>

#include <algorithm>

namespace sample_a_class_scatter {

ScatterMPI::ScatterMPI(const InType &in) {
  SetTypeOfTask(GetStaticTypeOfTask());
  GetInput() = in;
}

bool ScatterMPI::ValidationImpl() { return GetInput().count >= 0 && GetInput().root >= 0; }

bool ScatterMPI::PreProcessingImpl() {
  GetOutput().resize(GetInput().count);
  return true;
}

bool ScatterMPI::RunImpl() {
  const InType &in = GetInput();
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  if (rank != in.root) {
    MPI_Recv(GetOutput().data(), in.count, MPI_DOUBLE, in.root, 0, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
    return true;
  }

  // A blocking send to oneself can wait for ever, so the root copies its own portion.
  std::copy_n(PortionOf(in, rank), in.count, GetOutput().data());
  for (int other = 0; other < ranks; other++) {
    if (other == rank) continue;
    MPI_Send(PortionOf(in, other), in.count, MPI_DOUBLE, other, 0, MPI_COMM_WORLD);
  }
  return true;
}

bool ScatterMPI::PostProcessingImpl() { return true; }

}  // namespace sample_a_class_scatter
