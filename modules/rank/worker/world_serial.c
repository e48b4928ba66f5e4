#include "rank/worker/world.h"

void ppc_world_start(int threads, int *rank, int *ranks) {
  *rank = 0;
  *ranks = 1;
}

void ppc_world_begin(const ppc_wire_case *header) {}

// One process shares its cores with no other rank.
void ppc_world_finish(ppc_wire_done *done) {
  if (done) done->has_own_core = true;
}

bool ppc_world_agree(bool mine) { return mine; }
