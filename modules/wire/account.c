#include "wire/account.h"

#include <stdio.h>

#define FORMAT "%d %la %la %la %la %la %la"

void ppc_cluster_write(const ppc_wire_cluster *cluster, char text[PPC_CLUSTER_LETTERS]) {
  snprintf(text, PPC_CLUSTER_LETTERS, FORMAT, cluster->ranks, cluster->unit_seconds,
           cluster->tick_seconds, cluster->latency_seconds, cluster->message_seconds,
           cluster->bytes_per_second, cluster->most_seconds);
}

bool ppc_cluster_read(const char *text, ppc_wire_cluster *cluster) {
  return sscanf(text, FORMAT, &cluster->ranks, &cluster->unit_seconds, &cluster->tick_seconds,
                &cluster->latency_seconds, &cluster->message_seconds, &cluster->bytes_per_second,
                &cluster->most_seconds) == 7;
}
