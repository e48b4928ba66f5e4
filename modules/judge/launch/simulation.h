// Starting the worker on a simulated cluster.
#pragma once

#include "judge/conditions/conditions.h"
#include "judge/sandbox/workspace.h"

// Adds the whole command. Its description of the cluster is written into `directory`.
bool ppc_simulation_add_words(GStrvBuilder *words, const ppc_workspace *workspace,
                              const ppc_cluster *cluster, int ranks, const char *directory,
                              GError **error);
