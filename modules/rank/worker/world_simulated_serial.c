#include "rank/worker/simulated.h"

int ppc_simulated_world_start(const ppc_wire_cluster *cluster, char **network, int threads) {
  return 0;
}

void ppc_simulated_world_report(ppc_wire_account *account) {}
