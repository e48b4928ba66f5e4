#include "worker/world.h"

void ppc_world_start(int threads, int *rank, int *ranks) {
  *rank = 0;
  *ranks = 1;
}

void ppc_world_begin(const ppc_wire_case *header) {}

void ppc_world_finish(ppc_wire_done *done) {}

bool ppc_world_agree(bool mine) { return mine; }
