// Nobody receives a buffered message.
// expect: unmatched_message
// message: rank 1 never receives it
// message: MPI_Bsend to rank 1, tag 0: 1 x MPI_INT
// options: -n 2
#include "../program.h"

static char room[sizeof(int) + MPI_BSEND_OVERHEAD];

PROGRAM() {
  MPI_Buffer_attach(room, sizeof room);
  if (rank == 0) MPI_Bsend(&rank, 1, MPI_INT, 1, 0, WORLD);  // here
}
