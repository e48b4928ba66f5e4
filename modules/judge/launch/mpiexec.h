// Starting ranks with MPICH or Open MPI on this one machine.
#pragma once

#include "base/error.h"

// The launcher that belongs to the library, unless PPC_MPIEXEC names another.
char *ppc_mpiexec_path(GError **error);

// Adds the launcher and its options, up to where the program follows.
bool ppc_mpiexec_add_words(GStrvBuilder *words, int ranks, GError **error);

// Adds the variables that the launcher and the ranks need, where they are not set yet. `scratch`
// is a directory that they may write to.
char **ppc_mpiexec_environment(char **environment, int ranks, const char *scratch);

// The error for ranks that found themselves in a world of another size.
bool ppc_mpiexec_wrong_world(GError **error, int asked, int found);
