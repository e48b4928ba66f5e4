// Receives into a vector that is only reserved.
// expect: memory
// message: `values` has room for 0
// message: Call resize, not reserve
// options: -n 2
#include <vector>

#include "../program.h"

PROGRAM() {
  std::vector<int> values;
  if (rank == 0) values.resize(8);
  if (rank == 1) values.reserve(8);
  MPI_Bcast(values.data(), 8, MPI_INT, 0, WORLD);  // here
}
