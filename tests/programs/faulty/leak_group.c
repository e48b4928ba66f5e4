// Never frees a group.
// expect: warning leak
// message: the group made here is never freed
// message: Call MPI_Group_free
// options: -n 2
#include "../program.h"

PROGRAM() {
  MPI_Group group;
  MPI_Comm_group(WORLD, &group);  // here
}
