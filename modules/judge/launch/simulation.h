// The simulated cluster, as a worker and SimGrid are told of it.
#pragma once

#include "judge/launch/launch.h"

// The worker's arguments. The platform's description goes into `directory`.
bool ppc_simulation_add_words(GStrvBuilder *words, const ppc_launch *launch, const char *directory,
                              GError **error);

// For a real MPI of one rank, with no launcher.
char **ppc_simulation_environment(char **environment);
