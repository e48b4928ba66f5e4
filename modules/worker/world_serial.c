#include "worker/world.h"

void ppc_world_start(int *rank, int *ranks) {
  *rank = 0;
  *ranks = 1;
}

bool ppc_world_agree(ppc_stage_id after, bool mine) { return mine; }
