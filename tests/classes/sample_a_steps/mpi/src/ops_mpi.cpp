#include "sample_a_steps/mpi/include/ops_mpi.hpp"

#include <mpi.h>

namespace sample_a_steps {

StepsMPI::StepsMPI(const InType &in) {
  SetTypeOfTask(GetStaticTypeOfTask());
  GetInput() = in;
}

bool StepsMPI::ValidationImpl() { return GetInput() >= 0; }

bool StepsMPI::PreProcessingImpl() {
  GetOutput().bound = GetInput();
  return true;
}

bool StepsMPI::RunImpl() {
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  long own = 0;
  for (int i = rank * GetInput() / ranks; i < (rank + 1) * GetInput() / ranks; i++) {
    own += StepsOf(i);
  }
  MPI_Allreduce(&own, GetOutput().sums.data(), 1, MPI_LONG, MPI_SUM, MPI_COMM_WORLD);
  return true;
}

bool StepsMPI::PostProcessingImpl() { return true; }

}  // namespace sample_a_steps
