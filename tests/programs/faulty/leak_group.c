// Never frees a group.
// expect: warning leak
// options: -n 2
#include "../program.h"

PROGRAM() {
  MPI_Group group;
  MPI_Comm_group(WORLD, &group);  // here
}
