// Packs more than there is room for.
// expect: invalid_argument
// message: MPI_Pack: 32 bytes from position 0 on do not fit into 8
// options: -n 2
#include "../program.h"

PROGRAM() {
  int values[8] = {0}, position = 0;
  char packed[64];
  MPI_Pack(values, 8, MPI_INT, packed, 8, &position, WORLD);  // here
}
