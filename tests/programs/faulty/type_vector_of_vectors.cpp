// Takes a vector of rows for one block.
// expect: type_mismatch
// message: `rows` holds std::vector
// options: -n 2
#include <vector>

#include "../program.h"

struct matrix {
  std::vector<std::vector<int>> rows{2, std::vector<int>(2)};
  void share() {
    MPI_Bcast(rows.data(), 4, MPI_INT, 0, WORLD);  // here
  }
};

PROGRAM() { matrix().share(); }
