// Sends a string object, and not its characters.
// expect: type_mismatch
// message: `name` holds std::string
// message: pass its data()
// options: -n 2
#include <string>

#include "../program.h"

PROGRAM() {
  std::string name = "abc";
  MPI_Bcast(&name, 3, MPI_CHAR, 0, WORLD);  // here
}
