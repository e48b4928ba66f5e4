#include "worker/world.h"

void ppc_world_start(int *rank, int *ranks) {
  *rank = 0;
  *ranks = 1;
}

bool ppc_world_agree(bool mine) { return mine; }

void ppc_world_finish(void) {}

void ppc_world_spoil(int direction) {}
